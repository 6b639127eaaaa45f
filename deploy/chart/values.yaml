image:
  # Build it from the Dockerfile, and push it where your cluster can pull it.
  repository: admit
  tag: "" # default: the chart's appVersion
  pullPolicy: IfNotPresent
  pullSecrets: []

replicas: 2
resources:
  requests: {cpu: 50m, memory: 32Mi}
  limits: {memory: 256Mi}
priorityClassName: system-cluster-critical
nodeSelector: {}
tolerations: []
podAnnotations: {}
extraArgs: []

# File names and their YAML, enforced as `-p`. Giving any also installs the mutating webhook.
policies: {}

certificates:
  # true: cert-manager issues and renews the certificate. false: Helm makes one that lasts ten years.
  certManager: false
  # Or bring your own kubernetes.io/tls Secret, and the PEM of the authority that signed it.
  existingSecret: ""
  caBundle: ""
  # The PEM of an authority. Only clients with a certificate from it may then send reviews.
  clientCA: ""

webhook:
  failurePolicy: Fail
  timeoutSeconds: 5
  # Never sent to admit, beside kube-system, kube-public, kube-node-lease and the release's own.
  # List the namespaces of whatever admit's Pods need in order to start, such as the network plugin.
  excludeNamespaces: []
  # What is sent. Narrow it to what your windows and policies cover.
  rules:
  - {apiGroups: ["*"], apiVersions: ["*"], resources: ["*/*"], operations: [CREATE, UPDATE, DELETE], scope: Namespaced}
  - {apiGroups: [""], apiVersions: [v1], resources: [nodes], operations: [CREATE, UPDATE, DELETE], scope: Cluster}

rbac:
  # What admit may `get` as the parent of a subresource, when a window's selector or message needs it.
  # Add your custom resources that have a scale subresource.
  parents:
  - {apiGroups: [""], resources: [pods, replicationcontrollers, serviceaccounts]}
  - {apiGroups: [apps], resources: [deployments, replicasets, statefulsets]}
  # The service accounts that ChangeWindows may run their actions as, each {namespace, name}. Whoever
  # can create a ChangeWindow can use their rights. Their namespaces must exist.
  executors: []
