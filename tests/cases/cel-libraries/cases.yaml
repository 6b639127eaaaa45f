# Model-written edge cases of the CEL libraries. Each validation fails on purpose, so that its warning shows the value or
# the error of an expression. Cases named *-refused-* are policies that do not compile.
cases:
- name: quantity-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: quantity-1}
- name: quantity-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: quantity-2}
- name: quantity-3
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: quantity-3}
- name: quantity-4
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: quantity-4}
- name: quantity-5
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: quantity-5}
- name: url-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: url-1}
- name: url-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: url-2}
- name: url-3
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: url-3}
- name: network-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: network-1}
- name: network-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: network-2}
- name: network-3
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: network-3}
- name: network-4
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: network-4}
- name: network-5
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: network-5}
- name: semver-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: semver-1}
- name: semver-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: semver-2}
- name: semver-3
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: semver-3}
- name: named-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: named-1}
- name: named-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: named-2}
- name: regex-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: regex-1}
- name: regex-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: regex-2}
- name: regex-3
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: regex-3}
- name: regex-4
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: regex-4}
- name: regex-5
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: regex-5}
- name: strings-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: strings-1}
- name: strings-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: strings-2}
- name: strings-3
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: strings-3}
- name: strings-4
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: strings-4}
- name: format-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: format-1}
- name: format-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: format-2}
- name: format-3
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: format-3}
- name: format-4
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: format-4}
- name: conversions-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: conversions-1}
- name: conversions-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: conversions-2}
- name: conversions-3
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: conversions-3}
- name: time-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: time-1}
- name: time-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: time-2}
- name: lists-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: lists-1}
- name: lists-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: lists-2}
- name: lists-3
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: lists-3}
- name: authorizer-1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: authorizer-1}
- name: authorizer-2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: authorizer-2}
- name: authorizer-3
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: authorizer-3}
- name: regex-refused-1
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: regex-refused-1}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [regex-refused-1]
      validations:
      - {expression: 'size([''a''.matches(''('')]) == 0'}
- name: regex-refused-3
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: regex-refused-3}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [regex-refused-3]
      validations:
      - {expression: 'size([matches(''a'', ''('')]) == 0'}
- name: format-refused-5
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: format-refused-5}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [format-refused-5]
      validations:
      - {expression: 'size(["%f".format([1])]) == 0'}
- name: format-refused-7
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: format-refused-7}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [format-refused-7]
      validations:
      - {expression: 'size(["%s".format([[[optional.none()]]])]) == 0'}
- name: format-refused-9
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: format-refused-9}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [format-refused-9]
      validations:
      - {expression: 'size(["%".format([])]) == 0'}
- name: format-refused-11
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: format-refused-11}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [format-refused-11]
      validations:
      - {expression: 'size(["%s".format([1, 2])]) == 0'}
- name: format-refused-13
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: format-refused-13}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [format-refused-13]
      validations:
      - {expression: 'size(["%.f".format([1.0])]) == 0'}
- name: format-refused-15
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: format-refused-15}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [format-refused-15]
      validations:
      - {expression: 'size(["%é".format([1])]) == 0'}
- name: format-refused-17
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: format-refused-17}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [format-refused-17]
      validations:
      - {expression: 'size(["%d".format([''a''])]) == 0'}
- name: conversions-refused-19
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: conversions-refused-19}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [conversions-refused-19]
      validations:
      - {expression: 'size([duration(1)]) == 0'}
- name: conversions-refused-21
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: conversions-refused-21}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [conversions-refused-21]
      validations:
      - {expression: 'size([timestamp(999999999999)]) == 0'}
- name: conversions-refused-23
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: conversions-refused-23}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [conversions-refused-23]
      validations:
      - {expression: 'size([int(''x'')]) == 0'}
- name: lists-refused-25
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: lists-refused-25}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: ['']
          apiVersions: [v1]
          operations: [CREATE]
          resources: [configmaps]
          resourceNames: [lists-refused-25]
      validations:
      - {expression: 'size([jsonpatch.escapeKey(''a'')]) == 0'}
