# No rollouts in production from Friday 16:00 to Monday 08:00, except by whoever is on call.
apiVersion: addons.projectcapsule.dev/v1alpha1
kind: ChangeWindow
metadata:
  name: weekend-freeze
spec:
  namespaceSelectors:
  - matchLabels: {tier: production}
  schedules:
  - {name: weekend, cron: "0 16 * * FRI", timeZone: Europe/Berlin, duration: 64h}
  targets:
  - {name: deployments, apiVersion: apps, kind: Deployment}
  - {name: stateful-sets, apiVersion: apps, kind: StatefulSet}
  admission:
  - name: no-rollouts
    targets: [deployments, stateful-sets]
    operations: [CREATE, UPDATE, DELETE]
    audience:
      exclude:
      - {kind: Group, name: break-glass}
    message: >-
      {{ .target.metadata.name }} is frozen{{ with .window.end }} until {{ . }}{{ end }}.
      In an emergency, ask a member of break-glass.
