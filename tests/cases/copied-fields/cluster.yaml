# Model-written.
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata:
  name: copy-affinity
spec:
  matchConstraints:
    resourceRules:
    - apiGroups:
      - '*'
      apiVersions:
      - '*'
      operations:
      - CREATE
      resources:
      - pods
  mutations:
  - applyConfiguration:
      expression: 'Object{spec: Object.spec{affinity: object.spec.affinity, priorityClassName:
        ''''}}'
    patchType: ApplyConfiguration
  reinvocationPolicy: Never
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: copy-affinity
spec:
  policyName: copy-affinity
