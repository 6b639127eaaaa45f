apiVersion: admit/v1
kind: Test
state: [.]
defaults:
  policy: safe-deployments
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: "web:1.4"}]
cases:
  - name: two replicas of a tagged image
    expect: {allowed: true}
  - name: replicas left to the default
    patch: {spec: {replicas: null}}
    expect:
      allowed: false
      message: production needs at least 2 replicas, not 1
  - name: no tag
    patch: [{op: replace, path: /spec/template/spec/containers/0/image, value: web}]
    expect: {allowed: false, messageContains: need a tag}
  - name: the tag latest
    patch: [{op: replace, path: /spec/template/spec/containers/0/image, value: "web:latest"}]
    expect: {allowed: false, messageContains: need a tag}
  - name: outside production
    patch: {metadata: {namespace: sandbox}, spec: {replicas: 1}}
    expect: {allowed: true, matched: false}
