# Model-written. What matters here is the policies' status.typeChecking.
typeCheck: true
cases:
- {name: unbound, object: {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}}
