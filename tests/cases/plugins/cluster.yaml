# Model-written. Each status here was written to its subresource before recording.
apiVersion: v1
kind: Namespace
metadata:
  name: ps0
  labels: {pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/enforce-version: v1.0, pod-security.kubernetes.io/audit: restricted,
    pod-security.kubernetes.io/warn-version: latest}
---
apiVersion: v1
kind: Namespace
metadata:
  name: ps1
  labels: {pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/enforce-version: v1.99, pod-security.kubernetes.io/audit: restricted,
    pod-security.kubernetes.io/audit-version: v1.22}
---
apiVersion: v1
kind: Namespace
metadata:
  name: ps2
  labels: {pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/audit-version: v1.23, pod-security.kubernetes.io/warn: baseline,
    pod-security.kubernetes.io/warn-version: v1.29}
---
apiVersion: v1
kind: Namespace
metadata:
  name: ps3
  labels: {pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/enforce-version: v1.7}
---
apiVersion: v1
kind: Namespace
metadata:
  name: warned
  labels: {pod-security.kubernetes.io/warn: baseline, pod-security.kubernetes.io/audit: restricted}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: -1
preemptionPolicy: Never
globalDefault: true
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: heavy}
handler: h
overhead:
  podFixed: {cpu: 250m, memory: 120Mi}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: gold
  annotations: {storageclass.beta.kubernetes.io/is-default-class: 'true'}
provisioner: a.b/c
allowVolumeExpansion: true
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: tin}
provisioner: a.b/c
---
apiVersion: v1
kind: LimitRange
metadata: {name: range, namespace: lr0}
spec:
  limits:
  - type: Container
    min: {memory: 1M}
  - type: Pod
    min: {memory: '0'}
    max: {memory: 1Gi}
  - type: PersistentVolumeClaim
    min: {storage: 1Gi}
    max: {storage: 10Gi}
---
apiVersion: v1
kind: LimitRange
metadata: {name: range, namespace: lr1}
spec:
  limits:
  - {type: Pod}
  - type: PersistentVolumeClaim
    min: {storage: 1Gi}
    max: {storage: 10Gi}
  - type: Container
    max: {memory: 1536Mi}
    defaultRequest:
      memory: '1e9'
    default: {memory: 1Gi}
---
apiVersion: v1
kind: LimitRange
metadata: {name: range, namespace: lr2}
spec:
  limits:
  - type: Container
    min: {cpu: 10m}
    max: {cpu: 250m}
    default: {cpu: 250m}
---
apiVersion: v1
kind: LimitRange
metadata: {name: range, namespace: lr3}
spec:
  limits:
  - type: Container
    min: {memory: 1M}
    max:
      memory: '1e9'
  - type: PersistentVolumeClaim
    min: {storage: 1Gi}
    max: {storage: 5G}
  - type: Pod
    max: {memory: 500M}
    maxLimitRequestRatio: {memory: 2500m}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: share, namespace: rq0}
spec:
  hard: {limits.cpu: 1500m, requests.hugepages-2Mi: 2Mi, services: '1', services.nodeports: '1', count/roles.rbac.authorization.k8s.io: '5',
    persistentvolumeclaims: '2', gpu.deviceclass.resource.k8s.io/devices: '1'}
status:
  hard: {limits.cpu: 1500m, requests.hugepages-2Mi: 2Mi, services: '1', services.nodeports: '1', count/roles.rbac.authorization.k8s.io: '5',
    persistentvolumeclaims: '2', gpu.deviceclass.resource.k8s.io/devices: '1'}
  used: {limits.cpu: '0', requests.hugepages-2Mi: '0', services: '1', services.nodeports: '0', count/roles.rbac.authorization.k8s.io: '0',
    persistentvolumeclaims: '0', gpu.deviceclass.resource.k8s.io/devices: '1'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: share, namespace: rq1}
spec:
  hard: {requests.cpu: 100m, limits.memory: 64Mi, count/pods: '5', requests.example.com/gpu: '0', hugepages-2Mi: 2Mi, requests.hugepages-2Mi: 2Mi,
    gold.storageclass.storage.k8s.io/requests.storage: 1Gi}
status:
  hard: {requests.cpu: 100m, limits.memory: 64Mi, count/pods: '5', requests.example.com/gpu: '0', hugepages-2Mi: 2Mi, requests.hugepages-2Mi: 2Mi,
    gold.storageclass.storage.k8s.io/requests.storage: 1Gi}
  used: {requests.cpu: '0', limits.memory: 64Mi, count/pods: '5', requests.example.com/gpu: '0', hugepages-2Mi: '0', requests.hugepages-2Mi: '0',
    gold.storageclass.storage.k8s.io/requests.storage: '0'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: share, namespace: rq2}
spec:
  hard: {memory: 125Mi}
  scopeSelector:
    matchExpressions:
    - {scopeName: PriorityClass, operator: DoesNotExist}
status:
  hard: {memory: 125Mi}
  used: {memory: '0'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: share, namespace: rq3}
spec:
  hard:
    limits.cpu: '0.5'
    requests.memory: '1e9'
    hugepages-2Mi: 2Mi
    limits.ephemeral-storage: 500M
    count/roles.rbac.authorization.k8s.io: '0'
    persistentvolumeclaims: '2'
    requests.storage: 4Gi
    tin.storageclass.storage.k8s.io/persistentvolumeclaims: '2'
    gpu.deviceclass.resource.k8s.io/devices: '2'
status:
  hard:
    limits.cpu: '0.5'
    requests.memory: '1e9'
    hugepages-2Mi: 2Mi
    limits.ephemeral-storage: 500M
    count/roles.rbac.authorization.k8s.io: '0'
    persistentvolumeclaims: '2'
    requests.storage: 4Gi
    tin.storageclass.storage.k8s.io/persistentvolumeclaims: '2'
    gpu.deviceclass.resource.k8s.io/devices: '2'
  used:
    limits.cpu: '0'
    requests.memory: '1e9'
    limits.ephemeral-storage: '0'
    count/roles.rbac.authorization.k8s.io: '0'
    persistentvolumeclaims: '2'
    requests.storage: '0'
    tin.storageclass.storage.k8s.io/persistentvolumeclaims: '0'
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: share, namespace: gains-deadline}
spec:
  hard: {pods: '0'}
  scopes: [Terminating]
status:
  hard: {pods: '0'}
  used: {pods: '0'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: share, namespace: becomes-balanced}
spec:
  hard: {services.loadbalancers: '0'}
status:
  hard: {services.loadbalancers: '0'}
  used: {services.loadbalancers: '0'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: share, namespace: attributes}
spec:
  hard: {persistentvolumeclaims: '0'}
  scopeSelector:
    matchExpressions:
    - scopeName: VolumeAttributesClass
      operator: In
      values: [quick]
status:
  hard: {persistentvolumeclaims: '0'}
  used: {persistentvolumeclaims: '0'}
---
apiVersion: v1
kind: LimitRange
metadata: {name: range, namespace: resized}
spec:
  limits:
  - type: Container
    max: {cpu: '2'}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: rc0}
handler: h
scheduling:
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoSchedule}
  - key: a
    operator: ''
    effect: NoSchedule
    value: 'y'
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: rc1}
handler: h
scheduling:
  tolerations:
  - {key: b, operator: Equal, effect: '', value: ''}
  - {key: a, operator: '', effect: '', value: x}
  nodeSelector: {k: v}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: rc2}
handler: h
scheduling:
  tolerations:
  - {key: '', operator: Exists, effect: NoExecute}
  - {key: b, operator: Equal, effect: NoSchedule, value: ''}
  nodeSelector: {k: v}
overhead:
  podFixed: {cpu: '1'}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: rc3}
handler: h
scheduling:
  tolerations:
  - {key: b, operator: '', effect: NoSchedule, value: x}
  - {key: b, operator: Equal, effect: NoSchedule, value: x}
overhead:
  podFixed: {cpu: '1'}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: strict
  annotations: {kubernetes.io/enforce-mountable-secrets: T}
  namespace: default
secrets:
- {name: ok}
imagePullSecrets:
- {name: ok}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: quiet, namespace: default}
automountServiceAccountToken: false
---
apiVersion: v1
kind: Namespace
metadata: {name: leaving}
status: {phase: Terminating}
---
apiVersion: v1
kind: LimitRange
metadata: {name: range, namespace: again}
spec:
  limits:
  - type: Container
    default: {cpu: '1'}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: puller, namespace: again}
imagePullSecrets:
- {name: pull}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: sidecar}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    objectSelector:
      matchLabels: {change: sidecar}
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [pods]
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: ''add'', path: ''/spec/containers/-'', value: {''name'': ''side'', ''image'':
        ''i''}}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: sidecar}
spec: {policyName: sidecar}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: account}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    objectSelector:
      matchLabels: {change: account}
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [pods]
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: ''add'', path: ''/spec/serviceAccountName'', value: ''puller''}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: account}
spec: {policyName: account}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: no-account}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    objectSelector:
      matchLabels: {change: no-account}
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [pods]
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: ''remove'', path: ''/spec/serviceAccountName''}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: no-account}
spec: {policyName: no-account}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: priority}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    objectSelector:
      matchLabels: {change: priority}
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [pods]
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: ''add'', path: ''/spec/priorityClassName'', value: ''high''}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: priority}
spec: {policyName: priority}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: runtime}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    objectSelector:
      matchLabels: {change: runtime}
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [pods]
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: ''add'', path: ''/spec/runtimeClassName'', value: ''heavy''}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: runtime}
spec: {policyName: runtime}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: intolerant}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    objectSelector:
      matchLabels: {change: intolerant}
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [pods]
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: ''remove'', path: ''/spec/tolerations''}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: intolerant}
spec: {policyName: intolerant}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: no-volumes}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    objectSelector:
      matchLabels: {change: no-volumes}
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [pods]
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: ''remove'', path: ''/spec/volumes''}, JSONPatch{op: ''remove'', path: ''/spec/containers/0/volumeMounts''}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: no-volumes}
spec: {policyName: no-volumes}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: label}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    objectSelector:
      matchLabels: {change: label}
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [pods]
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: ''add'', path: ''/metadata/labels/more'', value: ''x''}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: label}
spec: {policyName: label}
