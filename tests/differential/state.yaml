# What the cluster always holds.
always:
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: testers},
   roleRef: {kind: ClusterRole, name: cluster-admin}, subjects: [{kind: Group, name: testers}]}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000, preemptionPolicy: Never}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: sandbox}, handler: a, overhead: {podFixed: {cpu: 100m}},
   scheduling: {nodeSelector: {a: b}, tolerations: [{key: a, operator: Exists}]}}

# What it may hold.
sometimes:
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: ordinary}, value: 100, globalDefault: true}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: a, allowVolumeExpansion: true,
   metadata: {name: a, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}}
- {apiVersion: networking.k8s.io/v1, kind: IngressClass, spec: {controller: a.b/c},
   metadata: {name: a, annotations: {ingressclass.kubernetes.io/is-default-class: 'true'}}}

# What each namespace holds.
namespaced:
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: robot}, imagePullSecrets: [{name: a}]}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {settings: 'yes'}}, data: {word: a}}

# What some hold, changed a little.
limits:
  {apiVersion: v1, kind: LimitRange, metadata: {name: limits}, spec: {limits: [
    {type: Container, min: {cpu: 100m}, max: {cpu: '2'}, default: {cpu: '1', memory: 1Gi}, maxLimitRequestRatio: {cpu: '4'}},
    {type: Pod, max: {memory: 2Gi}}, {type: PersistentVolumeClaim, max: {storage: 1500Mi}}]}}
