apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gauges.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Gauge, plural: gauges}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              replicas: {type: integer}
              blobs:
                type: array
                maxItems: 2
                items: {type: string, format: byte, maxLength: 8}
                x-kubernetes-validations: [{rule: self == oldSelf}]
              open:
                type: object
                properties: {a: {type: string}}
                x-kubernetes-preserve-unknown-fields: true
                x-kubernetes-validations: [{rule: '!oldSelf.hasValue() || oldSelf.value() == self', optionalOldSelf: true}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: hooks}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: hooks}}
    resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: [mutatingwebhookconfigurations]}]
  validations: [{expression: 'false'}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: hooks}
spec: {policyName: hooks, validationActions: [Deny]}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: never-on-delete}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: never-on-delete}}
    resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: [configmaps]}]
  reinvocationPolicy: Never
  matchConditions: [{name: a, expression: object.data.a == 'b'}]
  mutations:
  - patchType: ApplyConfiguration
    applyConfiguration: {expression: 'Object{}'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: never-on-delete}
spec: {policyName: never-on-delete}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: other-version}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: other-version}}
    resourceRules: [{apiGroups: ['*'], apiVersions: [v1], operations: ['*'], resources: [horizontalpodautoscalers]}]
  reinvocationPolicy: Never
  mutations:
  - patchType: ApplyConfiguration
    applyConfiguration: {expression: 'Object{}'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: other-version}
spec: {policyName: other-version}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: exec}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: [pods/exec]}]
  reinvocationPolicy: Never
  mutations:
  - patchType: ApplyConfiguration
    applyConfiguration: {expression: 'Object{}'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: exec}
spec: {policyName: exec}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: unknown-kind}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: unknown-kind}}
    resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: [configmaps]}]
  reinvocationPolicy: Never
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: "replace", path: "/kind", value: "None"}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: unknown-kind}
spec: {policyName: unknown-kind}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: unknown-version}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: unknown-version}}
    resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: [configmaps]}]
  reinvocationPolicy: Never
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: "replace", path: "/apiVersion", value: "v9"}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: unknown-version}
spec: {policyName: unknown-version}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: unreadable-version}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: unreadable-version}}
    resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: [configmaps]}]
  reinvocationPolicy: Never
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: "copy", from: "/metadata", path: "/apiVersion"}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: unreadable-version}
spec: {policyName: unreadable-version}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: bad-namespace}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: bad-namespace}}
    resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: [gauges]}]
  reinvocationPolicy: Never
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: "copy", from: "/metadata", path: "/metadata/namespace"}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: bad-namespace}
spec: {policyName: bad-namespace}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: unknown-field}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: unknown-field}}
    resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: [gauges]}]
  reinvocationPolicy: Never
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: "add", path: "/spec/extra", value: 1}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: unknown-field}
spec: {policyName: unknown-field}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: unknown-metadata}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: unknown-metadata}}
    resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: [gauges]}]
  reinvocationPolicy: Never
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: "add", path: "/metadata/extra", value: 1}]'}
  - patchType: ApplyConfiguration
    applyConfiguration: {expression: 'Object{}'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: unknown-metadata}
spec: {policyName: unknown-metadata}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: twice}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: twice}}
    resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: [configmaps]}]
  variables:
  - {name: a, expression: '"first"'}
  - {name: b, expression: variables.a}
  - {name: a, expression: '"last"'}
  validations: [{expression: 'false', messageExpression: variables.b}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: twice}
spec: {policyName: twice, validationActions: [Deny]}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: other-type}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: other-type}}
    resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: [gauges]}]
  reinvocationPolicy: Never
  mutations:
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: "copy", from: "/metadata/annotations/to", path: "/apiVersion"}]'}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: other-type}
spec: {policyName: other-type}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: sets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Set, plural: sets}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          numbers:
            type: array
            maxItems: 4
            x-kubernetes-list-type: set
            items: {type: number}
            x-kubernetes-validations: [{rule: self == self}, {rule: 'size(self + [1.0, 1.0, 2.5]) == 2'}]
          times:
            type: array
            maxItems: 4
            x-kubernetes-list-type: set
            items: {type: string, format: date-time}
            x-kubernetes-validations: [{rule: self == self}]
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: string-data}
spec:
  matchConstraints:
    objectSelector: {matchLabels: {policy: string-data}}
    resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}]
  reinvocationPolicy: Never
  mutations:
  - patchType: ApplyConfiguration
    applyConfiguration: {expression: 'Object{stringData: {"a": "new"}}'}
  - patchType: JSONPatch
    jsonPatch: {expression: '[JSONPatch{op: "copy", from: "/stringData/a", path: "/stringData/b"}]'}
  - patchType: ApplyConfiguration
    applyConfiguration:
      expression: 'Object{stringData: {"c": object.stringData.b + object.?data.?a.orValue("-none")}}'
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: string-data}
spec: {policyName: string-data}
