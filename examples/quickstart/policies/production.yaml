apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: safe-deployments
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [deployments]
  variables:
    - name: containers
      expression: object.spec.template.spec.containers + object.spec.template.spec.?initContainers.orValue([])
  validations:
    # A manifest may leave replicas out: the policy sees the server's default, 1.
    - expression: object.spec.replicas >= 2
      messageExpression: "'production needs at least 2 replicas, not ' + string(object.spec.replicas)"
    - expression: variables.containers.all(c, c.image.contains(':') && !c.image.endsWith(':latest'))
      message: images need a tag other than latest
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: production
spec:
  policyName: safe-deployments
  validationActions: [Deny]
  matchResources:
    namespaceSelector:
      matchLabels:
        environment: production
