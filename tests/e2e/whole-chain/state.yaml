# A little of everything that the chain does, for the tests that make allocations fail.
apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {pod-security.kubernetes.io/warn: restricted}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: limits, namespace: shop}
spec: {limits: [{type: Container, max: {memory: 1Gi}}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: quota, namespace: shop}
spec: {hard: {pods: 5}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: images, namespace: shop}
data: {prefix: good/}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          size: {type: integer, default: 3, x-kubernetes-validations: [{rule: self < 2}]}
          code: {type: string, pattern: '^[a-z]+$'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: images}
spec:
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  variables:
  - {name: bad, expression: "object.spec.containers.filter(c, !c.image.startsWith(params.data.prefix) || c.image.matches(':latest$'))"}
  validations:
  - expression: variables.bad.all(c, quantity(c.resources.limits.memory).isLessThan(quantity('1Mi')))
    messageExpression: "'bad images in %s'.format([variables.bad.map(c, c.name)])"
  auditAnnotations: [{key: user, valueExpression: request.userInfo.username}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: images}
spec:
  policyName: images
  validationActions: [Deny, Audit]
  paramRef: {name: images, parameterNotFoundAction: Deny}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: team}
spec:
  reinvocationPolicy: IfNeeded
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  mutations:
  - {patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{metadata: Object.metadata{labels: {'team': 'a'}}}"}}
  - {patchType: JSONPatch, jsonPatch: {expression: "[JSONPatch{op: 'add', path: '/spec/hostname', value: 'h'}]"}}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: team}
spec: {policyName: team}
---
apiVersion: addons.projectcapsule.dev/v1alpha1
kind: ChangeWindow
metadata: {name: always}
spec:
  namespaceSelectors: [{}]
  schedules: [{name: daily, cron: "0 0 * * *", timeZone: Europe/Berlin, duration: 25h}]
  targets: [{name: secrets, kind: Secret}]
  admission:
  - name: frozen
    targets: [secrets]
    operations: [CREATE]
    matchConditions: [{name: for-real, expression: "!request.dryRun"}]
    message: "{{ .target.metadata.name }} is frozen"
