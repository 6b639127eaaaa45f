{{- define "admit.selector" -}}
app.kubernetes.io/name: admit
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "admit.labels" -}}
{{ include "admit.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* Of an object that has the release's name and namespace. */}}
{{- define "admit.metadata" -}}
name: {{ .Release.Name | quote }}
namespace: {{ .Release.Namespace | quote }}
labels: {{- include "admit.labels" . | nindent 2 }}
{{- end }}

{{- define "admit.host" -}}
{{ .Release.Name }}.{{ .Release.Namespace }}.svc
{{- end }}

{{- define "admit.tlsSecret" -}}
{{ .Values.certificates.existingSecret | default (printf "%s-tls" .Release.Name) }}
{{- end }}

{{/* The metadata of a webhook configuration. */}}
{{- define "admit.webhookMetadata" -}}
name: {{ .Release.Name | quote }}
labels: {{- include "admit.labels" . | nindent 2 }}
{{- if .Values.certificates.certManager }}
annotations:
  cert-manager.io/inject-ca-from: {{ .Release.Namespace }}/{{ .Release.Name }}
{{- end }}
{{- end }}

{{/* How a webhook is called. Takes `root`, `path` and `caBundle`. */}}
{{- define "admit.webhookCall" -}}
admissionReviewVersions: [v1]
sideEffects: None
failurePolicy: {{ .root.Values.webhook.failurePolicy }}
timeoutSeconds: {{ .root.Values.webhook.timeoutSeconds }}
clientConfig:
  service:
    name: {{ .root.Release.Name | quote }}
    namespace: {{ .root.Release.Namespace | quote }}
    path: {{ .path }}
  {{- with .caBundle }}
  caBundle: {{ . }}
  {{- end }}
{{- end }}

{{/* What a webhook is sent. It leaves out all that a cluster needs to bring admit back. */}}
{{- define "admit.webhookScope" -}}
rules: {{- toYaml .Values.webhook.rules | nindent 0 }}
namespaceSelector:
  matchExpressions:
  - key: kubernetes.io/metadata.name
    operator: NotIn
    values: {{ concat (list "kube-system" "kube-public" "kube-node-lease" .Release.Namespace) .Values.webhook.excludeNamespaces | uniq | toJson }}
matchConditions:
- name: not-leases-events-or-access-reviews
  expression: >-
    !(request.resource.group in ['coordination.k8s.io', 'events.k8s.io', 'authorization.k8s.io']) &&
    !(request.resource.group == '' && request.resource.resource == 'events')
- name: not-the-system-managing-nodes
  expression: >-
    !(request.resource.group == '' && request.resource.resource == 'nodes' &&
      (request.userInfo.username == 'system:kube-controller-manager' ||
       request.userInfo.?groups.orValue([]).exists(g, g in ['system:nodes', 'system:serviceaccounts:kube-system'])))
{{- end }}
