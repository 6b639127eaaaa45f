# Model-written.
cases:
- name: an-empty-map-within-a-copied-field
  object:
    apiVersion: v1
    kind: Pod
    metadata:
      name: a
    spec:
      affinity:
        nodeAffinity: {}
      containers:
      - image: a:1
        name: a
