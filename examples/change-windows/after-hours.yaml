# Scales development Deployments to zero overnight and at weekends, keeps them there, and brings each
# back to the size that it had. Let admit use the executor, in the chart's values:
#
#   rbac: {executors: [{namespace: default, name: after-hours}]}
apiVersion: addons.projectcapsule.dev/v1alpha1
kind: ChangeWindow
metadata: {name: after-hours}
spec:
  namespaceSelectors: [{matchLabels: {tier: development}}]
  schedules:
  - {name: nights, cron: "0 19 * * MON-THU", timeZone: Europe/Berlin, duration: 12h}
  - {name: weekends, cron: "0 19 * * FRI", timeZone: Europe/Berlin, duration: 60h}
  targets:
  - name: workloads
    apiVersion: apps/v1
    kind: Deployment
    selector:
      matchExpressions: [{key: stay-awake, operator: DoesNotExist}]
  serviceAccount: {namespace: default, name: after-hours}
  actions:
  - name: sleep
    targets: [workloads]
    capture:
      replicas: {subresource: scale, path: /spec/replicas}
    onStart: {apply: {subresource: scale, force: true, template: "spec: {replicas: 0}"}}
    onEnd: {apply: {subresource: scale, template: "spec: {replicas: {{ .captured.replicas }}}"}}
  admission:
  - name: stay-asleep
    targets: [workloads]
    operations: [UPDATE]
    subresources: ["", scale]
    matchConditions:
    - name: resizes
      expression: object.spec.?replicas.orValue(0) != oldObject.spec.?replicas.orValue(0)
    message: "{{ .target.metadata.name }} sleeps until {{ .window.end }}."
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: after-hours, namespace: default}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: after-hours}
rules:
- {apiGroups: [apps], resources: [deployments], verbs: [get, list]}
- {apiGroups: [apps], resources: [deployments/scale], verbs: [get, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: after-hours}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: after-hours}
subjects: [{kind: ServiceAccount, namespace: default, name: after-hours}]
