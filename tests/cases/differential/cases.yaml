# Model-written reductions of the differences that `make differential` found.
absent: [a/b]
cases:
- name: policies-see-webhook-configurations
  object: {apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: a, labels: {policy: hooks}}}
- name: mutation-skips-deletes
  operation: DELETE
  existing: {apiVersion: v1, kind: ConfigMap, metadata: {name: doomed, labels: {policy: never-on-delete}}}
- name: mutation-in-another-built-in-version
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a, labels: {policy: other-version}},
    spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}, maxReplicas: 3}}
- name: apply-configuration-on-exec
  operation: CONNECT
  subResource: exec
  existing: &pod {apiVersion: v1, kind: Pod, metadata: {name: web},
    spec: {containers: [{name: a, image: i}]}}
  object: {apiVersion: v1, kind: PodExecOptions, command: [sh], stdout: true}
- name: patch-leaves-unknown-kind
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {policy: unknown-kind}}}
- name: patch-leaves-unknown-version
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {policy: unknown-version}}}
- name: patch-leaves-unreadable-version
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {policy: unreadable-version}}}
- name: patch-leaves-bad-namespace
  object: {apiVersion: example.com/v1, kind: Gauge, metadata: {name: a, labels: {policy: bad-namespace}},
    spec: {}}
- name: patch-leaves-unknown-field
  operation: UPDATE
  existing: {apiVersion: example.com/v1, kind: Gauge, metadata: {name: b, labels: {policy: unknown-field}},
    spec: {replicas: 1}}
  patch: {}
- name: variable-named-twice
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {policy: twice}}}
- name: equal-lists-of-errors
  operation: UPDATE
  existing: {apiVersion: example.com/v1, kind: Gauge, metadata: {name: c},
    spec: {blobs: [ab+/]}}
  patch: {}
- name: optional-old-self-with-unknown-field
  operation: UPDATE
  existing: {apiVersion: example.com/v1, kind: Gauge, metadata: {name: d},
    spec: {open: {b: 1}}}
  patch: {}
- name: custom-scale-negative
  operation: UPDATE
  subResource: scale
  existing: {apiVersion: example.com/v1, kind: Gauge, metadata: {name: e},
    spec: {replicas: 1}}
  patch: {spec: {replicas: -1}}
- name: scale-metadata
  operation: UPDATE
  subResource: scale
  existing: &deployment {apiVersion: apps/v1, kind: Deployment, metadata: {name: web},
    spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: i}]}}}}
  object: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: web, labels: {a: '-'}},
    spec: {replicas: -1}}
- name: binding-target
  operation: CREATE
  subResource: binding
  existing: *pod
  object: {apiVersion: v1, kind: Binding, metadata: {name: web},
    target: {kind: Pod}}
- name: eviction-policy
  operation: CREATE
  subResource: eviction
  existing: *pod
  object: {apiVersion: policy/v1, kind: Eviction, metadata: {name: web},
    deleteOptions: {propagationPolicy: Some}}
- name: eviction-forced
  operation: CREATE
  subResource: eviction
  existing: *pod
  object: {apiVersion: policy/v1, kind: Eviction, metadata: {name: web},
    deleteOptions: {ignoreStoreReadErrorWithClusterBreakingPotential: true}}
- name: eviction-dry-run
  operation: CREATE
  subResource: eviction
  existing: *pod
  object: {apiVersion: policy/v1, kind: Eviction, metadata: {name: web},
    deleteOptions: {dryRun: [a, b]}}
- name: delete-policy
  operation: DELETE
  existing: *pod
  options: {propagationPolicy: Orphan, orphanDependents: true}
- name: prefix-unchecked-on-update
  operation: UPDATE
  existing: *deployment
  patch: {metadata: {generateName: A_b}}
- name: prefix-unchecked-on-status
  operation: UPDATE
  subResource: status
  existing: *pod
  patch: {metadata: {generateName: A_b}}
- name: prefix-checked-on-update
  operation: UPDATE
  existing: *pod
  patch: {metadata: {generateName: A_b}}
- name: resize-from-stated-class
  operation: UPDATE
  subResource: resize
  existing: {apiVersion: v1, kind: Pod, metadata: {name: qos},
    spec: {containers: [{name: a, image: i, resources: {limits: {cpu: 1}}}]}, status: {qosClass: BestEffort}}
  patch: {}
- name: unusable-account-name
  object: {apiVersion: v1, kind: Pod, metadata: {name: a},
    spec: {serviceAccountName: a/b, containers: [{name: a, image: i}]}}
- name: unusable-class-name
  object: {apiVersion: v1, kind: Pod, metadata: {name: a},
    spec: {runtimeClassName: a/b, containers: [{name: a, image: i}]}}
- name: overhead-without-class
  object: {apiVersion: v1, kind: Pod, metadata: {name: a},
    spec: {overhead: {cpu: 1}, containers: [{name: a, image: i}]}}
- name: revision-data
  operation: UPDATE
  existing: {apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: a},
    revision: 1, data: {a: b}}
  patch: {data: {c: []}}
- name: ephemeral-empty-ports
  operation: UPDATE
  subResource: ephemeralcontainers
  existing: *pod
  patch: {spec: {ephemeralContainers: [{name: e, image: i, ports: [], resources: {limits: {}}}]}}
- name: patch-leaves-unknown-metadata
  object: {apiVersion: example.com/v1, kind: Gauge, metadata: {name: a, labels: {policy: unknown-metadata}},
    spec: {}}
- name: claim-source-empty-namespace
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a},
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}},
      dataSourceRef: {apiGroup: a, kind: A, name: a, namespace: ''}}}
- name: node-swap
  object: {apiVersion: v1, kind: Node, metadata: {name: a},
    status: {nodeInfo: {swap: {capacity: 0}}}}
- name: container-user
  operation: UPDATE
  subResource: status
  existing: *pod
  patch: {status: {containerStatuses: [{name: a, user: {linux: {uid: -1, gid: 0}}}]}}
- name: template-generation
  object: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: a, annotations: {deprecated.daemonset.template.generation: x}},
    spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: i}]}}}}
- name: job-times
  operation: UPDATE
  subResource: status
  existing: &job {apiVersion: batch/v1, kind: Job, metadata: {name: job},
    spec: {completions: 5, completionMode: Indexed, backoffLimitPerIndex: 1,
      template: {spec: {restartPolicy: Never, containers: [{name: a, image: i}]}}}}
  patch: {status: {startTime: '2021-01-01T00:00:00Z', completionTime: '2020-01-01T00:00:00Z', conditions: [
    {type: SuccessCriteriaMet, status: 'True'}, {type: Complete, status: 'True'}]}}
- name: job-uncounted-pods
  operation: UPDATE
  subResource: status
  existing: *job
  patch: {status: {uncountedTerminatedPods: {succeeded: [a, ''], failed: [a]}}}
- name: job-overlapping-indexes
  operation: UPDATE
  subResource: status
  existing: *job
  patch: {status: {completedIndexes: '0,2-3', failedIndexes: '1,3'}}
- name: claim-allocations
  operation: UPDATE
  subResource: status
  existing: &claim {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: claim},
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}},
      dataSourceRef: {apiGroup: a, kind: A, name: a}}}
  patch: {status: {allocatedResources: {memory: 1}, allocatedResourceStatuses: {storage: Late}}}
- name: claim-source-namespace
  operation: UPDATE
  existing: *claim
  patch: {spec: {dataSourceRef: {namespace: A}}}
- name: flex-volume-as-second-source
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: a},
    spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}, flexVolume: {driver: a}}}
- name: local-as-second-source
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: a},
    spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}, local: {path: /a}}}
- name: affinity-to-stable-label
  operation: UPDATE
  existing: &volume {apiVersion: v1, kind: PersistentVolume, metadata: {name: local},
    spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, local: {path: /a},
      nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os, operator: Exists}]}]}}}}
  patch: {spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/os, operator: Exists}]}]}}}}
- name: affinity-to-other-label
  operation: UPDATE
  existing: *volume
  patch: {spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/arch, operator: Exists}]}]}}}}
- name: headless-family-released
  operation: UPDATE
  existing: &headless {apiVersion: v1, kind: Service, metadata: {name: headless},
    spec: {clusterIP: None}}
  patch: {spec: {ipFamilies: [IPv4]}}
- name: headless-twice
  operation: UPDATE
  existing: *headless
  patch: {spec: {clusterIPs: [None, None]}}
- name: node-port-repeated
  operation: UPDATE
  existing: {apiVersion: v1, kind: Service, metadata: {name: ports},
    spec: {type: NodePort, ports: [{port: 80, nodePort: 31000}]}}
  patch: {spec: {ports: [{name: a, port: 80, nodePort: 31000}, {name: b, port: 81, nodePort: 31000}]}}
- name: health-check-port
  object: {apiVersion: v1, kind: Service, metadata: {name: a},
    spec: {type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 200000, ports: [{port: 80}]}}
- name: definition-root-default
  object: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: as.example.com},
    spec: {group: example.com, scope: Cluster, names: {kind: A, plural: as}, versions: [
      {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, default: {}}}}]}}
- name: definition-prefix
  object: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: as.example.com, generateName: a-},
    spec: {group: example.com, scope: Cluster, names: {kind: A, plural: as}, versions: [
      {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
- name: definition-empty-dependencies
  object: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: as.example.com},
    spec: {group: example.com, scope: Cluster, names: {kind: A, plural: as}, versions: [
      {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, dependencies: {}}}}]}}
- name: definition-additional-items
  object: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: as.example.com},
    spec: {group: example.com, scope: Cluster, names: {kind: A, plural: as}, versions: [
      {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, additionalItems: 1}}}]}}
- name: definition-repeated-storage-version
  object: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: as.example.com},
    spec: {group: example.com, scope: Cluster, names: {kind: A, plural: as}, versions: [
      {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}},
      {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
- name: definition-unknown-map-type
  object: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: as.example.com},
    spec: {group: example.com, scope: Cluster, names: {kind: A, plural: as}, versions: [
      {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-map-type: a,
        properties: {a: {type: integer, x-kubernetes-validations: [{rule: self == oldSelf}]}}}}}]}}
- name: binding-names-another-pod
  subResource: binding
  existing: &misnamed {apiVersion: v1, kind: Pod, metadata: {name: misnamed}, spec: {containers: [{name: a, image: i}]}}
  object: {apiVersion: v1, kind: Binding, metadata: {name: other}, target: {kind: Node, name: a}}
- name: eviction-names-another-pod
  subResource: eviction
  existing: *misnamed
  object: {apiVersion: policy/v1, kind: Eviction, metadata: {name: other}}
- name: token-names-another-account
  subResource: token
  existing: {apiVersion: v1, kind: ServiceAccount, metadata: {name: misnamed}}
  object: {apiVersion: authentication.k8s.io/v1, kind: TokenRequest, metadata: {name: other}, spec: {audiences: [a]}}
- name: patch-to-another-group
  object: {apiVersion: example.com/v1, kind: Gauge, metadata: {name: a, labels: {policy: other-type}, annotations: {to: a}}}
- name: patch-to-an-unknown-version
  object: {apiVersion: example.com/v1, kind: Gauge, metadata: {name: a, labels: {policy: other-type}, annotations: {to: example.com/v9}}}
- name: empty-claims-of-a-pod
  object: {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: i}], resources: {claims: []}}}
- name: empty-lists-in-a-claim-template
  object: {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: i}], volumes: [{name: v, ephemeral: {
    volumeClaimTemplate: {metadata: {managedFields: [], finalizers: [], ownerReferences: []},
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]}}
- name: set-of-numbers-with-a-whole-one
  object: {apiVersion: example.com/v1, kind: Set, metadata: {name: a}, numbers: [1, 2.5]}
- name: set-of-fractions
  object: {apiVersion: example.com/v1, kind: Set, metadata: {name: a}, numbers: [2.5]}
- name: set-of-times
  object: {apiVersion: example.com/v1, kind: Set, metadata: {name: a}, times: ['2020-01-01T00:00:00Z']}
- name: default-of-an-int-or-string-is-neither
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: bs.example.com}
    spec: {group: example.com, scope: Cluster, names: {kind: B, plural: bs}, versions: [
      {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object,
        properties: {a: {x-kubernetes-int-or-string: true, default: true}}}}}]}
- name: string-data-between-mutations
  object: {apiVersion: v1, kind: Secret, metadata: {name: a, labels: {policy: string-data}}}
- name: string-data-beside-data-between-mutations
  object: {apiVersion: v1, kind: Secret, metadata: {name: a, labels: {policy: string-data}}, stringData: {a: old}}
