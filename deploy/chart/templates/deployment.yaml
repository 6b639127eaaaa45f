{{- $hasFiles := or .Values.policies .Values.certificates.clientCA }}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "admit.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {{- include "admit.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "admit.labels" . | nindent 8 }}
      annotations: {{- toYaml .Values.podAnnotations | nindent 8 }}
    spec:
      serviceAccountName: {{ .Release.Name | quote }}
      priorityClassName: {{ .Values.priorityClassName | quote }}
      imagePullSecrets: {{ toJson .Values.image.pullSecrets }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels: {{- include "admit.selector" . | nindent 12 }}
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: admit
        image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion | toString) | quote }}
        imagePullPolicy: {{ .Values.image.pullPolicy }}
        args:
        - serve
        - --live
        - --listen=:8443
        - --tls-cert=/etc/admit/tls/tls.crt
        - --tls-key=/etc/admit/tls/tls.key
        - --namespace={{ .Release.Namespace }}
        - --drain-delay=5s
        {{- if .Values.policies }}
        - --policy=/etc/admit/files
        {{- end }}
        {{- if .Values.certificates.clientCA }}
        - --client-ca=/etc/admit/files/client-ca.crt
        {{- end }}
        {{- range .Values.extraArgs }}
        - {{ quote . }}
        {{- end }}
        ports:
        - {name: https, containerPort: 8443}
        readinessProbe:
          httpGet: {path: /readyz, port: https, scheme: HTTPS}
          periodSeconds: 2
        livenessProbe:
          httpGet: {path: /healthz, port: https, scheme: HTTPS}
          timeoutSeconds: 5
        resources: {{- toYaml .Values.resources | nindent 10 }}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        - {name: tls, mountPath: /etc/admit/tls, readOnly: true}
        {{- if $hasFiles }}
        - {name: files, mountPath: /etc/admit/files, readOnly: true}
        {{- end }}
      volumes:
      - {name: tls, secret: {secretName: {{ include "admit.tlsSecret" . }}}}
      {{- if $hasFiles }}
      - {name: files, configMap: {name: {{ .Release.Name | quote }}}}
      {{- end }}
---
apiVersion: v1
kind: Service
metadata: {{- include "admit.metadata" . | nindent 2 }}
spec:
  selector: {{- include "admit.selector" . | nindent 4 }}
  ports:
  - {name: https, port: 443, targetPort: https}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "admit.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "admit.selector" . | nindent 6 }}
