# A Deployment has at most as many replicas as its namespace's ConfigMap allows. One that is over
# the limit already may still shrink.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: replica-limit
spec:
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints:
    resourceRules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        # kubectl scale and autoscalers use the subresource.
        resources: [deployments, deployments/scale]
  matchConditions:
    - name: not-on-call
      expression: "!('on-call' in request.userInfo.groups)"
  variables:
    # A Scale leaves out a count of 0.
    - name: replicas
      expression: object.spec.?replicas.orValue(0)
    - name: before
      expression: "oldObject == null ? 0 : oldObject.spec.?replicas.orValue(0)"
  validations:
    - expression: >-
        variables.replicas <= int(params.data.maxReplicas) ||
        variables.replicas <= variables.before
      messageExpression: "'at most ' + params.data.maxReplicas + ' replicas are allowed here'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: replica-limit
spec:
  policyName: replica-limit
  validationActions: [Deny]
  # With no namespace given, each request uses the ConfigMap in its own.
  paramRef: {name: limits, parameterNotFoundAction: Allow}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: limits
  namespace: shop
data:
  maxReplicas: "5"
