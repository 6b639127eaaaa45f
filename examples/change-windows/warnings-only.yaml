# Blocks nothing: tells whoever deploys around the monthly billing run to take care.
apiVersion: addons.projectcapsule.dev/v1alpha1
kind: ChangeWindow
metadata:
  name: billing-run
spec:
  namespaceSelectors: [{}]
  schedules:
  - {name: first-of-month, cron: "0 0 1 * *", timeZone: Europe/Berlin, duration: 48h}
  targets:
  - {name: workloads, apiVersion: apps, kind: "*"}
  config:
    admission:
      warnings:
      - name: soon
        when: BeforeStart
        within: 24h
        targets: [workloads]
        operations: [CREATE, UPDATE]
        message: The billing run starts in {{ .window.startsIn }}.
      - name: running
        targets: [workloads]
        operations: [CREATE, UPDATE]
        message: The billing run lasts until {{ .window.end }}. Deploy only what cannot wait.
