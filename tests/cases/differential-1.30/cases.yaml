# Model-written reductions of the differences that `make differential` found in older releases.
cases:
- name: job-criteria-without-policy
  operation: UPDATE
  subResource: status
  existing: {apiVersion: batch/v1, kind: Job, metadata: {name: job},
    spec: {completions: 5, completionMode: Indexed, backoffLimitPerIndex: 1,
      template: {spec: {restartPolicy: Never, containers: [{name: a, image: i}]}}}}
  patch: {status: {conditions: [{type: SuccessCriteriaMet, status: 'True'}]}}
- name: pod-status-paths
  operation: UPDATE
  subResource: status
  existing: {apiVersion: v1, kind: Pod, metadata: {name: web},
    spec: {containers: [{name: a, image: i}]}}
  patch: {status: {conditions: [{type: ''}], podIP: 1.1.1.1, podIPs: [{ip: 1.1.1.1}, {ip: 1.1.1.1}]}}
- name: update-from-stated-class
  operation: UPDATE
  existing: {apiVersion: v1, kind: Pod, metadata: {name: qos},
    spec: {containers: [{name: a, image: i, resources: {limits: {cpu: 1}}}]}, status: {qosClass: BestEffort}}
  patch: {}
- name: service-prefix-checked
  operation: UPDATE
  existing: {apiVersion: v1, kind: Service, metadata: {name: a},
    spec: {clusterIP: None}}
  patch: {metadata: {generateName: A}}
- name: volume-class-unchecked
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: a},
    spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}, volumeAttributesClassName: A}}
- name: volume-class-unchangeable
  operation: UPDATE
  existing: {apiVersion: v1, kind: PersistentVolume, metadata: {name: b},
    spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}}}
  patch: {spec: {volumeAttributesClassName: a}}
- name: binding-path-misspelled
  object: {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: a},
    spec: {policyName: a, validationActions: [Deny], matchResources: {matchPolicy: Some}}}
