# Model-written.
cases:
- name: each-param
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: each-param, namespace: team}
    data: {a: '1', b: '2'}
- name: each-param-none-here
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: each-param}
    data: {a: '1'}
- name: variable-reads-authorizer
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: variable-reads-authorizer}
- name: two-condition-errors
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: two-condition-errors}
- name: annotation-kinds
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: annotation-kinds, namespace: team}
- name: annotation-error
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: annotation-kinds}
- name: namespace-shape
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: namespace-shape, namespace: team}
- name: managers-create
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: managers}
    data: {a: '1'}
- name: managers-empty
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: managers, namespace: team}
- name: managers-update
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: managers, namespace: kube-public}
    data: {a: '1'}
  patch:
    data: {a: '2'}
- name: grace-scheduled
  operation: DELETE
  existing:
    apiVersion: v1
    kind: Pod
    metadata: {name: grace}
    spec:
      automountServiceAccountToken: false
      containers:
      - {name: app, image: 'app:1'}
      nodeName: n1
      terminationGracePeriodSeconds: 45
- name: grace-asked
  operation: DELETE
  existing:
    apiVersion: v1
    kind: Pod
    metadata: {name: grace}
    spec:
      automountServiceAccountToken: false
      containers:
      - {name: app, image: 'app:1'}
      nodeName: n1
      terminationGracePeriodSeconds: 45
  options: {gracePeriodSeconds: -3}
- name: long-warnings
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: long-warnings}
- name: reason-first
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: reason}
- name: reason-second
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: reason}
    data: {a: y}
- name: reason-error
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: reason}
    data: {b: y}
- name: selected
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: a, namespace: team}
- name: selected-excluded
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: free, namespace: team}
- name: selected-elsewhere
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: a, namespace: default}
- name: selected-label
  object:
    apiVersion: v1
    kind: Secret
    metadata:
      name: a
      namespace: team
      labels: {skip: ''}
- name: selected-old-label
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Secret
    metadata: {name: old, namespace: team}
  patch:
    metadata:
      labels: {skip: ''}
- name: plain-maps-in-list
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: plain-maps-in-list}
    spec:
      automountServiceAccountToken: false
      containers:
      - {name: app, image: 'app:1'}
- name: copied-maps-in-list
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: copied-maps-in-list}
    spec:
      automountServiceAccountToken: false
      containers:
      - {name: app, image: 'app:1'}
- name: plain-map-with-literal
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: plain-map-with-literal}
    spec:
      automountServiceAccountToken: false
      containers:
      - {name: app, image: 'app:1'}
- name: unsigned
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: unsigned}
    spec:
      automountServiceAccountToken: false
      containers:
      - {name: app, image: 'app:1'}
- name: whole-double
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: whole-double}
    spec:
      automountServiceAccountToken: false
      containers:
      - {name: app, image: 'app:1'}
- name: optional-field
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: optional-field}
    spec:
      automountServiceAccountToken: false
      containers:
      - {name: app, image: 'app:1'}
- name: timestamp-field
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: timestamp-field}
- name: json-bytes
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: json-bytes}
    data: {a: '1'}
- name: json-timestamp
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: json-timestamp}
    data: {a: '1'}
- name: json-duration
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: json-duration}
    data: {a: '1'}
- name: json-large
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: json-large}
    data: {a: '1'}
- name: json-optional
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: json-optional}
    data: {a: '1'}
- name: json-type
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: json-type}
    data: {a: '1'}
- name: json-quantity
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: json-quantity}
    data: {a: '1'}
- name: json-nested
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: json-nested}
    spec:
      automountServiceAccountToken: false
      containers:
      - {name: app, image: 'app:1'}
- name: json-literal
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: json-literal}
    spec:
      automountServiceAccountToken: false
      containers:
      - {name: app, image: 'app:1'}
- name: json-literal-nested-plain
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: json-literal-nested-plain}
    spec:
      automountServiceAccountToken: false
      containers:
      - {name: app, image: 'app:1'}
- name: json-no-value
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: json-no-value}
    data: {a: '1'}
- name: json-renames
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: json-renames}
- name: json-renames-update
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: json-renames, namespace: team}
  patch:
    data: {a: '1'}
- name: json-changes-kind
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: json-changes-kind}
- name: counts
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: counts}
    data: {n: ''}
- name: error-then-more
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: error-then-more}
    data: {a: '1'}
- name: sees-namespace
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: sees-namespace, namespace: team}
- name: any-operation-delete
  operation: DELETE
  existing:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: any-operation}
    data: {a: '1'}
- name: condition-reads-variables
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: condition-reads-variables}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: ['*']
          resources: [pods]
      validations:
      - {expression: 'true'}
      variables:
      - {name: a, expression: 'true'}
      matchConditions:
      - {name: c, expression: variables.a}
- name: blank-message-expression
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: blank-message-expression}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: ['*']
          resources: [pods]
      validations:
      - {expression: 'true', messageExpression: ' '}
- name: wide-resources
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: wide-resources}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: ['*']
          resources: [pods/*, pods/log, '*/scale', a/scale, '*', b, '']
      validations:
      - {expression: 'true'}
- name: bad-param-kind
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: bad-param-kind}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: ['*']
          resources: [pods]
      validations:
      - {expression: 'true'}
      paramKind: {apiVersion: a/b/c, kind: '9'}
- name: empty-reason
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: empty-reason}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: ['*']
          resources: [pods]
      validations:
      - {expression: 'true', reason: ''}
- name: empty-keys
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: empty-keys}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: ['*']
          resources: [pods]
      validations:
      - {expression: 'true'}
      auditAnnotations:
      - {key: '', valueExpression: '''a'''}
      - {key: '', valueExpression: '''a'''}
