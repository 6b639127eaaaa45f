{{- if .Values.certificates.certManager }}
# A long-lived authority signs the short-lived certificate, so a renewal leaves the caBundle alone.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: {{ .Release.Name }}-root
  namespace: {{ .Release.Namespace | quote }}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: {{ .Release.Name }}-authority
  namespace: {{ .Release.Namespace | quote }}
spec:
  isCA: true
  commonName: {{ .Release.Name }}-authority
  duration: 87600h
  secretName: {{ .Release.Name }}-authority
  privateKey: {algorithm: ECDSA, rotationPolicy: Never}
  issuerRef: {name: {{ .Release.Name }}-root}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {{- include "admit.metadata" . | nindent 2 }}
spec:
  ca: {secretName: {{ .Release.Name }}-authority}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {{- include "admit.metadata" . | nindent 2 }}
spec:
  dnsNames: [{{ include "admit.host" . }}]
  secretName: {{ include "admit.tlsSecret" . }}
  privateKey: {algorithm: ECDSA, rotationPolicy: Always}
  issuerRef: {name: {{ .Release.Name | quote }}}
{{- end }}
