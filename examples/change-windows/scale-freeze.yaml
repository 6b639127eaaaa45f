# During the nightly load test, replica counts stay as they are. Rollouts go on.
apiVersion: addons.projectcapsule.dev/v1alpha1
kind: ChangeWindow
metadata:
  name: scale-freeze
spec:
  namespaceSelectors: [{}]
  schedules:
  - {name: load-test, cron: "0 1 * * *", duration: 3h}
  targets:
  - name: under-test
    apiVersion: apps/v1
    kind: Deployment
    selector:
      matchLabels: {load-test: "true"}
  admission:
  - name: no-scaling
    targets: [under-test]
    operations: [UPDATE]
    # kubectl scale and autoscalers use /scale; kubectl apply writes the Deployment itself.
    subresources: ["", scale]
    matchConditions:
    - name: replicas-change
      expression: object.spec.?replicas.orValue(0) != oldObject.spec.?replicas.orValue(0)
    message: "{{ .target.metadata.name }} keeps its size until {{ .window.end }}."
