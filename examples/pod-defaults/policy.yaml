# Gives new Pods the runtime's seccomp profile, and stops their containers from gaining privileges,
# unless they say otherwise. The v1 API needs Kubernetes 1.36.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata:
  name: pod-defaults
spec:
  reinvocationPolicy: IfNeeded
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
  matchConditions:
    - name: not-windows
      expression: object.spec.?os.?name.orValue('') != 'windows'
  mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |
          object.spec.?securityContext.?seccompProfile.hasValue() ? Object{} : Object{
            spec: Object.spec{
              securityContext: Object.spec.securityContext{
                seccompProfile: Object.spec.securityContext.seccompProfile{type: 'RuntimeDefault'}
              }
            }
          }
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |
          Object{
            spec: Object.spec{
              containers: object.spec.containers
                .filter(c, !c.?securityContext.?allowPrivilegeEscalation.hasValue() &&
                           !c.?securityContext.?privileged.orValue(false))
                .map(c, Object.spec.containers{
                  name: c.name,
                  securityContext: Object.spec.containers.securityContext{allowPrivilegeEscalation: false}
                })
            }
          }
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: pod-defaults
spec:
  policyName: pod-defaults
