{{- $certificates := .Values.certificates }}
{{- $caBundle := "" }}
{{- if $certificates.certManager }}
{{- else if $certificates.existingSecret }}
{{- $caBundle = required "certificates.existingSecret needs certificates.caBundle" $certificates.caBundle | b64enc }}
{{- else }}
{{- /* The Secret is made here, because the webhooks must name the same random authority. */}}
{{- $data := (lookup "v1" "Secret" .Release.Namespace (include "admit.tlsSecret" .)).data }}
{{- if not $data }}
{{- $host := include "admit.host" . }}
{{- $authority := genCA (printf "%s-authority" .Release.Name) 3650 }}
{{- $issued := genSignedCert .Release.Name nil (list $host) 3650 $authority }}
{{- $data = dict "ca.crt" (b64enc $authority.Cert) "tls.crt" (b64enc $issued.Cert) "tls.key" (b64enc $issued.Key) }}
{{- end }}
{{- $caBundle = index $data "ca.crt" }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "admit.tlsSecret" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "admit.labels" . | nindent 4 }}
type: kubernetes.io/tls
data: {{- toYaml $data | nindent 2 }}
{{- end }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {{- include "admit.webhookMetadata" . | nindent 2 }}
webhooks:
- name: validate.admit.local
  {{- include "admit.webhookCall" (dict "root" . "path" "/validate" "caBundle" $caBundle) | nindent 2 }}
  {{- include "admit.webhookScope" . | nindent 2 }}
# DELETE is not sent, so a ChangeWindow can be deleted even while admit is down.
- name: changewindows.admit.local
  {{- include "admit.webhookCall" (dict "root" . "path" "/validate" "caBundle" $caBundle) | nindent 2 }}
  rules:
  - {apiGroups: [addons.projectcapsule.dev], apiVersions: [v1alpha1], resources: [changewindows], operations: [CREATE, UPDATE]}
  matchConditions:
  - name: spec-changes
    expression: oldObject == null || object.?spec != oldObject.?spec
{{- if .Values.policies }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {{- include "admit.webhookMetadata" . | nindent 2 }}
webhooks:
- name: mutate.admit.local
  {{- include "admit.webhookCall" (dict "root" . "path" "/mutate" "caBundle" $caBundle) | nindent 2 }}
  {{- include "admit.webhookScope" . | nindent 2 }}
{{- end }}
