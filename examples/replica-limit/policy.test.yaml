apiVersion: admit/v1
kind: Test
state: [policy.yaml]
defaults:
  policy: replica-limit
  object: admit-fixtures/deployment.yaml
cases:
  - name: at the limit
    expect: {allowed: true}

  - name: over the limit
    patch: {spec: {replicas: 6}}
    expect:
      allowed: false
      message: at most 5 replicas are allowed here

  - name: kubectl scale is no way around it
    subResource: scale
    patch: {spec: {replicas: 6}}
    expect: {allowed: false}

  - name: one that is too large may shrink
    oldPatch: {spec: {replicas: 9}}
    patch: {spec: {replicas: 8}}
    expect: {allowed: true}

  - name: the limit comes from the ConfigMap
    given:
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: limits, namespace: shop}
        data: {maxReplicas: "3"}
    expect:
      allowed: false
      message: at most 3 replicas are allowed here

  - name: a namespace without the ConfigMap has no limit
    patch: {metadata: {namespace: sandbox}, spec: {replicas: 50}}
    expect: {allowed: true, matched: false}

  - name: whoever is on call may go over it
    user: {username: dev, groups: [on-call]}
    patch: {spec: {replicas: 50}}
    expect: {allowed: true, matched: false}
