# People change the payment services' configuration only while colleagues are there to help.
apiVersion: addons.projectcapsule.dev/v1alpha1
kind: ChangeWindow
metadata:
  name: office-hours
spec:
  namespaceSelectors:
  - matchLabels: {kubernetes.io/metadata.name: payments}
  schedules:
  - {name: weekdays, cron: "0 9 * * MON-FRI", timeZone: Europe/Berlin, duration: 8h}
  targets:
  - {name: config, kind: ConfigMap}
  - {name: secrets, kind: Secret}
  admission:
  - name: not-after-hours
    when: Inactive
    targets: [config, secrets]
    operations: [CREATE, UPDATE, DELETE]
    audience:
      exclude:
      - {kind: Group, name: "system:serviceaccounts:kube-system"}
      - {kind: User, name: "system:kube-controller-manager"}
    message: The office is closed. It opens in {{ .window.startsIn }}.
