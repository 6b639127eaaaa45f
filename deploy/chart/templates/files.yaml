{{- if or .Values.policies .Values.certificates.clientCA }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "admit.metadata" . | nindent 2 }}
data:
  {{- with .Values.policies }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
  {{- with .Values.certificates.clientCA }}
  client-ca.crt: {{ quote . }}
  {{- end }}
{{- end }}
