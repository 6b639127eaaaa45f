apiVersion: admit/v1
kind: Test
state: [weekend-freeze.yaml]
defaults:
  policy: weekend-freeze
  object: admit-fixtures/deployment.yaml
  given:
    - {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: production}}}
cases:
  - name: a minute before the weekend
    at: 2030-01-04T15:59:00+01:00
    expect: {allowed: true}
  - name: on Saturday
    at: 2030-01-05T12:00:00+01:00
    expect: {allowed: false, messageContains: "web is frozen until 2030-01-07T07:00:00Z"}
  - name: on Saturday, in an emergency
    at: 2030-01-05T12:00:00+01:00
    user: {groups: [break-glass]}
    expect: {allowed: true}
---
apiVersion: admit/v1
kind: Test
state: [office-hours.yaml]
defaults:
  policy: office-hours
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: rates, namespace: payments}}
cases:
  - name: on Wednesday morning
    at: 2030-01-02T10:00:00+01:00
    expect: {allowed: true}
  - name: a deletion on Wednesday night
    at: 2030-01-02T23:00:00+01:00
    operation: DELETE
    expect: {allowed: false, message: The office is closed. It opens in 10h0m0s.}
---
apiVersion: admit/v1
kind: Test
state: [scale-freeze.yaml]
defaults:
  policy: scale-freeze
  object: admit-fixtures/deployment.yaml
  operation: UPDATE
  at: 2030-01-02T02:00:00Z
cases:
  - name: scaling during the load test
    subResource: scale
    patch: {spec: {replicas: 9}}
    expect: {allowed: false, message: "web keeps its size until 2030-01-02T04:00:00Z."}
  - name: a rollout during the load test
    patch: [{op: replace, path: /spec/template/spec/containers/0/image, value: "web:1.5"}]
    expect: {allowed: true}
---
apiVersion: admit/v1
kind: Test
state: [node-pool.yaml]
defaults:
  policy: node-pool
  object: {apiVersion: v1, kind: Node, metadata: {name: db-1, labels: {pool: database}}}
  operation: UPDATE
  at: 2030-01-02T12:00:00Z
cases:
  - name: cordoning on Wednesday
    patch: {spec: {unschedulable: true}}
    expect: {allowed: false, message: "db-1 stays in service until 2030-01-06T07:00:00Z."}
  - name: deleting on Wednesday
    operation: DELETE
    expect: {allowed: false}
  - name: labelling on Wednesday
    patch: {metadata: {labels: {disk: ssd}}}
    expect: {allowed: true}
  - name: cordoning in the slot
    at: 2030-01-06T03:00:00-05:00
    patch: {spec: {unschedulable: true}}
    expect: {allowed: true}
---
apiVersion: admit/v1
kind: Test
state: [warnings-only.yaml]
defaults:
  policy: billing-run
  object: admit-fixtures/deployment.yaml
cases:
  - name: the evening before
    at: 2030-01-31T18:00:00+01:00
    expect: {allowed: true, warnings: [The billing run starts in 6h0m0s.]}
  - name: during the run
    at: 2030-02-01T12:00:00+01:00
    expect:
      allowed: true
      warnings:
        - The billing run lasts until 2030-02-02T23:00:00Z. Deploy only what cannot wait.
  - name: in the middle of the month
    at: 2030-01-15T12:00:00+01:00
    expect: {allowed: true, warnings: []}
---
apiVersion: admit/v1
kind: Test
state: [after-hours.yaml]
defaults:
  policy: after-hours
  given:
    - {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: development}}}
  object: admit-fixtures/deployment.yaml
  operation: UPDATE
  at: 2030-01-02T23:00:00+01:00
cases:
  - name: scaling at night
    subResource: scale
    patch: {spec: {replicas: 9}}
    expect: {allowed: false, message: "web sleeps until 2030-01-03T06:00:00Z."}
  - name: a rollout at night
    patch: [{op: replace, path: /spec/template/spec/containers/0/image, value: "web:1.5"}]
    expect: {allowed: true}
