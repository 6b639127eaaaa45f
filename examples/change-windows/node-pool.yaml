# Nodes of the database pool are cordoned or deleted only in the Sunday maintenance slot.
apiVersion: addons.projectcapsule.dev/v1alpha1
kind: ChangeWindow
metadata:
  name: node-pool
spec:
  schedules:
  - {name: maintenance, cron: "0 2 * * SUN", timeZone: America/New_York, duration: 4h}
  targets:
  - name: database-nodes
    apiVersion: v1
    kind: Node
    selector:
      matchLabels: {pool: database}
  admission:
  - name: no-draining
    when: Inactive
    targets: [database-nodes]
    operations: [UPDATE, DELETE]
    matchConditions:
    - name: leaves-service
      expression: >-
        object == null ||
        (object.?spec.unschedulable.orValue(false) && !oldObject.?spec.unschedulable.orValue(false))
    message: "{{ .target.metadata.name }} stays in service until {{ .window.start }}."
