apiVersion: v1
kind: ServiceAccount
metadata: {{- include "admit.metadata" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ .Release.Name | quote }}
  labels: {{- include "admit.labels" . | nindent 4 }}
rules:
- {apiGroups: [addons.projectcapsule.dev], resources: [changewindows], verbs: [list, watch, patch]}
- {apiGroups: [addons.projectcapsule.dev], resources: [changewindows/status], verbs: [update]}
- {apiGroups: [""], resources: [namespaces], verbs: [get, list, watch]}
{{- range .Values.rbac.parents }}
- {apiGroups: {{ toJson .apiGroups }}, resources: {{ toJson .resources }}, verbs: [get]}
{{- end }}
{{- if .Values.rbac.executors }}
- {apiGroups: [authentication.k8s.io], resources: [userextras/addons.projectcapsule.dev/execution], verbs: [impersonate]}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ .Release.Name | quote }}
  labels: {{- include "admit.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ .Release.Name | quote }}}
subjects:
- {kind: ServiceAccount, name: {{ .Release.Name | quote }}, namespace: {{ .Release.Namespace | quote }}}
{{- /* A Role in one namespace, bound to admit's account. */}}
{{- define "admit.grant" }}
{{- $release := .root.Release }}
{{- $name := printf "%s-%s" $release.Name .name }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote $name }}
  namespace: {{ quote .namespace }}
  labels: {{- include "admit.labels" .root | nindent 4 }}
rules: {{- toYaml .rules | nindent 0 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ quote $name }}
  namespace: {{ quote .namespace }}
  labels: {{- include "admit.labels" .root | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ quote $name }}}
subjects:
- {kind: ServiceAccount, name: {{ quote $release.Name }}, namespace: {{ quote $release.Namespace }}}
{{- end }}
{{- define "admit.ownRules" }}
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
- {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [admit-actions], verbs: [get, update]}
- {apiGroups: [""], resources: [secrets], verbs: [list, create, update, patch, delete]}
{{- end }}
{{- include "admit.grant" (dict "root" . "name" "journals" "namespace" .Release.Namespace "rules" (include "admit.ownRules" . | fromYamlArray)) }}
{{- /* Kubernetes keeps the Events of cluster-scoped objects in `default`. */}}
{{- $rule := dict "apiGroups" (list "") "resources" (list "events") "verbs" (list "create") }}
{{- include "admit.grant" (dict "root" . "name" "events" "namespace" "default" "rules" (list $rule)) }}
{{- range .Values.rbac.executors }}
{{- $name := required "each of rbac.executors needs a name" .name }}
{{- $namespace := required "each of rbac.executors needs a namespace" .namespace }}
{{- $rule := dict "apiGroups" (list "") "resources" (list "serviceaccounts") "resourceNames" (list $name) "verbs" (list "impersonate") }}
{{- include "admit.grant" (dict "root" $ "name" (printf "as-%s" $name) "namespace" $namespace "rules" (list $rule)) }}
{{- end }}
