apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: scaler}
rules:
- apiGroups: ['*']
  resources: ['*/scale']
  verbs: [get]
- nonResourceURLs: [/logs/*]
  verbs: ['*']
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: scaler}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: scaler}
subjects:
- {kind: ServiceAccount, name: scaler, namespace: a}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: lost}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gone}
subjects:
- {kind: ServiceAccount, name: lost, namespace: a}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: lost-too}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gone}
subjects:
- {kind: ServiceAccount, name: lost, namespace: default}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lost, namespace: default}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: gone}
subjects:
- {kind: ServiceAccount, name: lost}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: quantity-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [quantity-1]
  validations:
  - {expression: 'size([quantity("")]) == 0', messageExpression: '''0 %s''.format([[[quantity("")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("+")]) == 0', messageExpression: '''1 %s''.format([[[quantity("+")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("-")]) == 0', messageExpression: '''2 %s''.format([[[quantity("-")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity(".")]) == 0', messageExpression: '''3 %s''.format([[[quantity(".")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1.")]) == 0', messageExpression: '''4 %s''.format([[[quantity("1.")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity(".5")]) == 0', messageExpression: '''5 %s''.format([[[quantity(".5")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("Ki")]) == 0', messageExpression: '''6 %s''.format([[[quantity("Ki")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity(".Pi")]) == 0', messageExpression: '''7 %s''.format([[[quantity(".Pi")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1e")]) == 0', messageExpression: '''8 %s''.format([[[quantity("1e")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1E")]) == 0', messageExpression: '''9 %s''.format([[[quantity("1E")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1e+")]) == 0', messageExpression: '''10 %s''.format([[[quantity("1e+")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1e3")]) == 0', messageExpression: '''11 %s''.format([[[quantity("1e3")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1E-3")]) == 0', messageExpression: '''12 %s''.format([[[quantity("1E-3")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1e-10")]) == 0', messageExpression: '''13 %s''.format([[[quantity("1e-10")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1.5Gi")]) == 0', messageExpression: '''14 %s''.format([[[quantity("1.5Gi")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("0.5Ki")]) == 0', messageExpression: '''15 %s''.format([[[quantity("0.5Ki")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: quantity-1}
spec:
  policyName: quantity-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: quantity-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [quantity-2]
  validations:
  - {expression: 'size([quantity("8Ei")]) == 0', messageExpression: '''0 %s''.format([[[quantity("8Ei")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("9Ei")]) == 0', messageExpression: '''1 %s''.format([[[quantity("9Ei")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("-9Ei")]) == 0', messageExpression: '''2 %s''.format([[[quantity("-9Ei")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1Ti")]) == 0', messageExpression: '''3 %s''.format([[[quantity("1Ti")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("100Ti")]) == 0', messageExpression: '''4 %s''.format([[[quantity("100Ti")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1Pi")]) == 0', messageExpression: '''5 %s''.format([[[quantity("1Pi")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1n")]) == 0', messageExpression: '''6 %s''.format([[[quantity("1n")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("0.1n")]) == 0', messageExpression: '''7 %s''.format([[[quantity("0.1n")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1000m")]) == 0', messageExpression: '''8 %s''.format([[[quantity("1000m")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1e18")]) == 0', messageExpression: '''9 %s''.format([[[quantity("1e18")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1e19")]) == 0', messageExpression: '''10 %s''.format([[[quantity("1e19")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1e400")]) == 0', messageExpression: '''11 %s''.format([[[quantity("1e400")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("123456789012345678901")]) == 0', messageExpression: '''12 %s''.format([[[quantity("123456789012345678901")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("9223372036854775807")]) == 0', messageExpression: '''13 %s''.format([[[quantity("9223372036854775807")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1 ")]) == 0', messageExpression: '''14 %s''.format([[[quantity("1 ")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1K")]) == 0', messageExpression: '''15 %s''.format([[[quantity("1K")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: quantity-2}
spec:
  policyName: quantity-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: quantity-3}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [quantity-3]
  validations:
  - {expression: 'size([quantity("1mi")]) == 0', messageExpression: '''0 %s''.format([[[quantity("1mi")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1e1.5")]) == 0', messageExpression: '''1 %s''.format([[[quantity("1e1.5")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1i")]) == 0', messageExpression: '''2 %s''.format([[[quantity("1i")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("0e5")]) == 0', messageExpression: '''3 %s''.format([[[quantity("0e5")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("-0")]) == 0', messageExpression: '''4 %s''.format([[[quantity("-0")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("00012")]) == 0', messageExpression: '''5 %s''.format([[[quantity("00012")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1e4294967299")]) == 0', messageExpression: '''6 %s''.format([[[quantity("1e4294967299")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("0.000Ki")]) == 0', messageExpression: '''7 %s''.format([[[quantity("0.000Ki")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1.1")]) == 0', messageExpression: '''8 %s''.format([[[quantity("1.1")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1.000000001")]) == 0', messageExpression: '''9 %s''.format([[[quantity("1.000000001")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("1e23")]) == 0', messageExpression: '''10 %s''.format([[[quantity("1e23")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity("7e-9")]) == 0', messageExpression: '''11 %s''.format([[[quantity("7e-9")].map(x, [dyn(x.isInteger()), dyn(sign(x)), dyn(string(x.asApproximateFloat()))])]])'}
  - {expression: 'size([quantity(''2'') == quantity(''1'').add(1)]) == 0', messageExpression: '''12 %s''.format([[quantity(''2'') == quantity(''1'').add(1)]])'}
  - {expression: 'size([quantity(''1'').add(1) == quantity(''2'')]) == 0', messageExpression: '''13 %s''.format([[quantity(''1'').add(1) == quantity(''2'')]])'}
  - {expression: 'size([quantity(''2'') != quantity(''1'').add(1)]) == 0', messageExpression: '''14 %s''.format([[quantity(''2'') != quantity(''1'').add(1)]])'}
  - {expression: 'size([quantity(''1'').add(1) in [quantity(''2'')]]) == 0', messageExpression: '''15 %s''.format([[quantity(''1'').add(1) in [quantity(''2'')]]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: quantity-3}
spec:
  policyName: quantity-3
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: quantity-4}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [quantity-4]
  validations:
  - {expression: 'size([quantity(''2'') in [quantity(''1'').add(1)]]) == 0', messageExpression: '''0 %s''.format([[quantity(''2'') in [quantity(''1'').add(1)]]])'}
  - {expression: 'size([[quantity(''2'')] == [quantity(''1'').add(1)]]) == 0', messageExpression: '''1 %s''.format([[[quantity(''2'')] == [quantity(''1'').add(1)]]])'}
  - {expression: 'size([[quantity(''1'').add(1)].indexOf(quantity(''2''))]) == 0', messageExpression: '''2 %s''.format([[[quantity(''1'').add(1)].indexOf(quantity(''2''))]])'}
  - {expression: 'size([dyn(quantity(''2'')) == 2]) == 0', messageExpression: '''3 %s''.format([[dyn(quantity(''2'')) == 2]])'}
  - {expression: 'size([dyn(2) == quantity(''2'')]) == 0', messageExpression: '''4 %s''.format([[dyn(2) == quantity(''2'')]])'}
  - {expression: 'size([quantity(''2'') == null]) == 0', messageExpression: '''5 %s''.format([[quantity(''2'') == null]])'}
  - {expression: 'size([quantity(''1.5'').add(quantity(''0.5'')).isInteger()]) == 0', messageExpression: '''6 %s''.format([[quantity(''1.5'').add(quantity(''0.5'')).isInteger()]])'}
  - {expression: 'size([quantity(''0.0'').add(3).asInteger()]) == 0', messageExpression: '''7 %s''.format([[quantity(''0.0'').add(3).asInteger()]])'}
  - {expression: 'size([quantity(''3'').sub(quantity(''0m'')).asInteger()]) == 0', messageExpression: '''8 %s''.format([[quantity(''3'').sub(quantity(''0m'')).asInteger()]])'}
  - {expression: 'size([quantity(''9e18'').add(quantity(''9e18'')).asApproximateFloat()]) == 0', messageExpression: '''9 %s''.format([[quantity(''9e18'').add(quantity(''9e18'')).asApproximateFloat()]])'}
  - {expression: 'size([quantity(''9e18'').add(quantity(''9e18'')).isInteger()]) == 0', messageExpression: '''10 %s''.format([[quantity(''9e18'').add(quantity(''9e18'')).isInteger()]])'}
  - {expression: 'size([quantity(''1'').add(9223372036854775807).sub(5).isInteger()]) == 0', messageExpression: '''11 %s''.format([[quantity(''1'').add(9223372036854775807).sub(5).isInteger()]])'}
  - {expression: 'size([quantity(''0'').sub(-9223372036854775808).asInteger()]) == 0', messageExpression: '''12 %s''.format([[quantity(''0'').sub(-9223372036854775808).asInteger()]])'}
  - {expression: 'size([quantity(''1.5Gi'').sub(quantity(''2Gi'')).compareTo(quantity(''-512Mi''))]) == 0', messageExpression: '''13 %s''.format([[quantity(''1.5Gi'').sub(quantity(''2Gi'')).compareTo(quantity(''-512Mi''))]])'}
  - {expression: 'size([quantity(''1e30'').sub(quantity(''1n'')).isLessThan(quantity(''1e30''))]) == 0', messageExpression: '''14 %s''.format([[quantity(''1e30'').sub(quantity(''1n'')).isLessThan(quantity(''1e30''))]])'}
  - {expression: 'size([quantity(''1k'').add(dyn(''1'')).isInteger()]) == 0', messageExpression: '''15 %s''.format([[quantity(''1k'').add(dyn(''1'')).isInteger()]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: quantity-4}
spec:
  policyName: quantity-4
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: quantity-5}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [quantity-5]
  validations:
  - {expression: 'size([quantity(''1k'').isLessThan(dyn(1))]) == 0', messageExpression: '''0 %s''.format([[quantity(''1k'').isLessThan(dyn(1))]])'}
  - {expression: 'size([quantity(dyn(1)).isInteger()]) == 0', messageExpression: '''1 %s''.format([[quantity(dyn(1)).isInteger()]])'}
  - {expression: 'size([isQuantity(dyn(1))]) == 0', messageExpression: '''2 %s''.format([[isQuantity(dyn(1))]])'}
  - {expression: 'size([type(quantity(''1''))]) == 0', messageExpression: '''3 %s''.format([[type(quantity(''1''))]])'}
  - {expression: 'size([type(quantity(''1'')) == type(quantity(''2''))]) == 0', messageExpression: '''4 %s''.format([[type(quantity(''1'')) == type(quantity(''2''))]])'}
  - {expression: 'size([quantity(''1.5'').asInteger()]) == 0', messageExpression: '''5 %s''.format([[quantity(''1.5'').asInteger()]])'}
  - {expression: 'size([[quantity(''1.5Gi'')].map(x, [x.add(1), x.sub(3)].map(y, y.asApproximateFloat()))]) == 0', messageExpression: '''6 %s''.format([[[quantity(''1.5Gi'')].map(x, [x.add(1), x.sub(3)].map(y, y.asApproximateFloat()))]])'}
  - {expression: 'size([[quantity(''1'')].map(x, [x.isInteger(), x.isLessThan(quantity(''1.5Gi'')), x.isInteger()])]) == 0', messageExpression: '''7 %s''.format([[[quantity(''1'')].map(x, [x.isInteger(), x.isLessThan(quantity(''1.5Gi'')), x.isInteger()])]])'}
  - {expression: 'size([[quantity(''1'')].map(x, [quantity(''1.5Gi'').isLessThan(x), x == quantity(''1.5Gi''), x.isInteger()])]) == 0', messageExpression: '''8 %s''.format([[[quantity(''1'')].map(x, [quantity(''1.5Gi'').isLessThan(x), x == quantity(''1.5Gi''), x.isInteger()])]])'}
  - {expression: 'size([[quantity(''1'')].map(x, [x.add(quantity(''1.5Gi'')).asApproximateFloat(), x.asApproximateFloat()])]) == 0', messageExpression: '''9 %s''.format([[[quantity(''1'')].map(x, [x.add(quantity(''1.5Gi'')).asApproximateFloat(), x.asApproximateFloat()])]])'}
  - {expression: 'size([[quantity(''1.5Gi'')].map(x, sign(x.sub(x)))]) == 0', messageExpression: '''10 %s''.format([[[quantity(''1.5Gi'')].map(x, sign(x.sub(x)))]])'}
  - {expression: 'size([[quantity(''1.5Gi'')].map(x, x.add(1).isGreaterThan(x))]) == 0', messageExpression: '''11 %s''.format([[[quantity(''1.5Gi'')].map(x, x.add(1).isGreaterThan(x))]])'}
  - {expression: 'size([{''a'': ''0.5''}.?a.optMap(s, quantity(s)).value().isInteger()]) == 0', messageExpression: '''12 %s''.format([[{''a'': ''0.5''}.?a.optMap(s, quantity(s)).value().isInteger()]])'}
  - {expression: 'size([{''a'': ''v1.02''}.?a.optMap(s, semver(s, true)).value().major()]) == 0', messageExpression: '''13 %s''.format([[{''a'': ''v1.02''}.?a.optMap(s, semver(s, true)).value().major()]])'}
  - {expression: 'size([{''a'': ''::1''}.?a.optMap(s, ip(s)).value().family()]) == 0', messageExpression: '''14 %s''.format([[{''a'': ''::1''}.?a.optMap(s, ip(s)).value().family()]])'}
  - {expression: 'size([{''a'': ''HTTP://a''}.?a.optMap(s, url(s)).value().getHost()]) == 0', messageExpression: '''15 %s''.format([[{''a'': ''HTTP://a''}.?a.optMap(s, url(s)).value().getHost()]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: quantity-5}
spec:
  policyName: quantity-5
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: url-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [url-1]
  validations:
  - {expression: 'size([url("")]) == 0', messageExpression: '''0 %s''.format([[[url("")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("*")]) == 0', messageExpression: '''1 %s''.format([[[url("*")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("/")]) == 0', messageExpression: '''2 %s''.format([[[url("/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("//a/b")]) == 0', messageExpression: '''3 %s''.format([[[url("//a/b")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("a/b")]) == 0', messageExpression: '''4 %s''.format([[[url("a/b")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://")]) == 0', messageExpression: '''5 %s''.format([[[url("http://")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http:a")]) == 0', messageExpression: '''6 %s''.format([[[url("http:a")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http:/a")]) == 0', messageExpression: '''7 %s''.format([[[url("http:/a")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("HTTP://A:80/x y?q#f")]) == 0', messageExpression: '''8 %s''.format([[[url("HTTP://A:80/x y?q#f")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://a:b")]) == 0', messageExpression: '''9 %s''.format([[[url("http://a:b")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://a:1:2")]) == 0', messageExpression: '''10 %s''.format([[[url("http://a:1:2")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://[::1]:8/")]) == 0', messageExpression: '''11 %s''.format([[[url("http://[::1]:8/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://[::1")]) == 0', messageExpression: '''12 %s''.format([[[url("http://[::1")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://[1.2.3.4]/")]) == 0', messageExpression: '''13 %s''.format([[[url("http://[1.2.3.4]/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://[x]/")]) == 0', messageExpression: '''14 %s''.format([[[url("http://[x]/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://x[::1]/")]) == 0', messageExpression: '''15 %s''.format([[[url("http://x[::1]/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: url-1}
spec:
  policyName: url-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: url-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [url-2]
  validations:
  - {expression: 'size([url("http://[fe80::1%25en0]/")]) == 0', messageExpression: '''0 %s''.format([[[url("http://[fe80::1%25en0]/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://a%41/")]) == 0', messageExpression: '''1 %s''.format([[[url("http://a%41/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://%c3%a9/")]) == 0', messageExpression: '''2 %s''.format([[[url("http://%c3%a9/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://a b/")]) == 0', messageExpression: '''3 %s''.format([[[url("http://a b/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://u:p@h/")]) == 0', messageExpression: '''4 %s''.format([[[url("http://u:p@h/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://u^@h/")]) == 0', messageExpression: '''5 %s''.format([[[url("http://u^@h/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://u%zz@h/")]) == 0', messageExpression: '''6 %s''.format([[[url("http://u%zz@h/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("/a%2Fb")]) == 0', messageExpression: '''7 %s''.format([[[url("/a%2Fb")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("/a%")]) == 0', messageExpression: '''8 %s''.format([[[url("/a%")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("/é")]) == 0', messageExpression: '''9 %s''.format([[[url("/é")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("/a#%zz")]) == 0', messageExpression: '''10 %s''.format([[[url("/a#%zz")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("/a?b#%zz")]) == 0', messageExpression: '''11 %s''.format([[[url("/a?b#%zz")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://h#f")]) == 0', messageExpression: '''12 %s''.format([[[url("http://h#f")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://h?#")]) == 0', messageExpression: '''13 %s''.format([[[url("http://h?#")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://h/[a]!")]) == 0', messageExpression: '''14 %s''.format([[[url("http://h/[a]!")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url(":a")]) == 0', messageExpression: '''15 %s''.format([[[url(":a")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: url-2}
spec:
  policyName: url-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: url-3}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [url-3]
  validations:
  - {expression: 'size([url("1a://b")]) == 0', messageExpression: '''0 %s''.format([[[url("1a://b")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("/a\tb")]) == 0', messageExpression: '''1 %s''.format([[[url("/a\tb")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://h/?a=1&a=2&b&=c&d=%zz&e=1;f&g=+%20")]) == 0', messageExpression: '''2 %s''.format([[[url("http://h/?a=1&a=2&b&=c&d=%zz&e=1;f&g=+%20")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("http://h:/")]) == 0', messageExpression: '''3 %s''.format([[[url("http://h:/")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url("///a")]) == 0', messageExpression: '''4 %s''.format([[[url("///a")].map(u, [dyn(u.getScheme()), dyn(u.getHost()), dyn(u.getHostname()), dyn(u.getPort()), dyn(u.getEscapedPath()), dyn(u.getQuery())])]])'}
  - {expression: 'size([url(''http://a/b'') == url(''HTTP://a/b'')]) == 0', messageExpression: '''5 %s''.format([[url(''http://a/b'') == url(''HTTP://a/b'')]])'}
  - {expression: 'size([url(''http://a/b?'') == url(''http://a/b'')]) == 0', messageExpression: '''6 %s''.format([[url(''http://a/b?'') == url(''http://a/b'')]])'}
  - {expression: 'size([url(''http://a/b#'') == url(''http://a/b'')]) == 0', messageExpression: '''7 %s''.format([[url(''http://a/b#'') == url(''http://a/b'')]])'}
  - {expression: 'size([url(''http://%61@a/'') == url(''http://a@a/'')]) == 0', messageExpression: '''8 %s''.format([[url(''http://%61@a/'') == url(''http://a@a/'')]])'}
  - {expression: 'size([url(''http://a/%61'') == url(''http://a/a'')]) == 0', messageExpression: '''9 %s''.format([[url(''http://a/%61'') == url(''http://a/a'')]])'}
  - {expression: 'size([url(''http://a/ '') == url(''http://a/%20'')]) == 0', messageExpression: '''10 %s''.format([[url(''http://a/ '') == url(''http://a/%20'')]])'}
  - {expression: 'size([isURL(''/a#%zz'')]) == 0', messageExpression: '''11 %s''.format([[isURL(''/a#%zz'')]])'}
  - {expression: 'size([isURL(''/a?#%zz'')]) == 0', messageExpression: '''12 %s''.format([[isURL(''/a?#%zz'')]])'}
  - {expression: 'size([dyn(url(''/a'')) == ''/a'']) == 0', messageExpression: '''13 %s''.format([[dyn(url(''/a'')) == ''/a'']])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: url-3}
spec:
  policyName: url-3
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: network-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [network-1]
  validations:
  - {expression: 'size([ip("")]) == 0', messageExpression: '''0 %s''.format([[[ip("")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1")]) == 0', messageExpression: '''1 %s''.format([[[ip("1")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1.2.3")]) == 0', messageExpression: '''2 %s''.format([[[ip("1.2.3")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1.2.3.4.5")]) == 0', messageExpression: '''3 %s''.format([[[ip("1.2.3.4.5")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1..2.3")]) == 0', messageExpression: '''4 %s''.format([[[ip("1..2.3")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1.2.3.")]) == 0', messageExpression: '''5 %s''.format([[[ip("1.2.3.")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("01.2.3.4")]) == 0', messageExpression: '''6 %s''.format([[[ip("01.2.3.4")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("256.1.1.1")]) == 0', messageExpression: '''7 %s''.format([[[ip("256.1.1.1")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1.2.3.x")]) == 0', messageExpression: '''8 %s''.format([[[ip("1.2.3.x")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("%a")]) == 0', messageExpression: '''9 %s''.format([[[ip("%a")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("::")]) == 0', messageExpression: '''10 %s''.format([[[ip("::")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("::1")]) == 0', messageExpression: '''11 %s''.format([[[ip("::1")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1::")]) == 0', messageExpression: '''12 %s''.format([[[ip("1::")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("::ffff:1.2.3.4")]) == 0', messageExpression: '''13 %s''.format([[[ip("::ffff:1.2.3.4")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("::1.2.3.4")]) == 0', messageExpression: '''14 %s''.format([[[ip("::1.2.3.4")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1:2:3:4:5:6:7:8")]) == 0', messageExpression: '''15 %s''.format([[[ip("1:2:3:4:5:6:7:8")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: network-1}
spec:
  policyName: network-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: network-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [network-2]
  validations:
  - {expression: 'size([ip("1:2:3:4:5:6:7::")]) == 0', messageExpression: '''0 %s''.format([[[ip("1:2:3:4:5:6:7::")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1:2:3:4::5:6:7:8")]) == 0', messageExpression: '''1 %s''.format([[[ip("1:2:3:4::5:6:7:8")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1:2:3:4:5:6:7:8:9")]) == 0', messageExpression: '''2 %s''.format([[[ip("1:2:3:4:5:6:7:8:9")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1::2::3")]) == 0', messageExpression: '''3 %s''.format([[[ip("1::2::3")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1:")]) == 0', messageExpression: '''4 %s''.format([[[ip("1:")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1:2")]) == 0', messageExpression: '''5 %s''.format([[[ip("1:2")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip(":1")]) == 0', messageExpression: '''6 %s''.format([[[ip(":1")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("12345::")]) == 0', messageExpression: '''7 %s''.format([[[ip("12345::")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1:g::")]) == 0', messageExpression: '''8 %s''.format([[[ip("1:g::")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1::x")]) == 0', messageExpression: '''9 %s''.format([[[ip("1::x")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1::2x")]) == 0', messageExpression: '''10 %s''.format([[[ip("1::2x")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("fe80::1%e")]) == 0', messageExpression: '''11 %s''.format([[[ip("fe80::1%e")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("fe80::1%")]) == 0', messageExpression: '''12 %s''.format([[[ip("fe80::1%")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1:1.2.3.4")]) == 0', messageExpression: '''13 %s''.format([[[ip("1:1.2.3.4")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1::2:3:4:5:6:7:1.2.3.4")]) == 0', messageExpression: '''14 %s''.format([[[ip("1::2:3:4:5:6:7:1.2.3.4")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("1:0:0:2:0:0:0:3")]) == 0', messageExpression: '''15 %s''.format([[[ip("1:0:0:2:0:0:0:3")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: network-2}
spec:
  policyName: network-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: network-3}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [network-3]
  validations:
  - {expression: 'size([ip("0:1:0:1:0:1:0:1")]) == 0', messageExpression: '''0 %s''.format([[[ip("0:1:0:1:0:1:0:1")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("ABCD::0001")]) == 0', messageExpression: '''1 %s''.format([[[ip("ABCD::0001")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("ff02::1")]) == 0', messageExpression: '''2 %s''.format([[[ip("ff02::1")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("ff12::1")]) == 0', messageExpression: '''3 %s''.format([[[ip("ff12::1")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("224.0.0.9")]) == 0', messageExpression: '''4 %s''.format([[[ip("224.0.0.9")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("224.0.1.1")]) == 0', messageExpression: '''5 %s''.format([[[ip("224.0.1.1")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("169.254.1.1")]) == 0', messageExpression: '''6 %s''.format([[[ip("169.254.1.1")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("255.255.255.255")]) == 0', messageExpression: '''7 %s''.format([[[ip("255.255.255.255")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("127.9.9.9")]) == 0', messageExpression: '''8 %s''.format([[[ip("127.9.9.9")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("febf::1")]) == 0', messageExpression: '''9 %s''.format([[[ip("febf::1")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip(":::")]) == 0', messageExpression: '''10 %s''.format([[[ip(":::")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([ip("::01.2.3.4")]) == 0', messageExpression: '''11 %s''.format([[[ip("::01.2.3.4")].map(a, [dyn(string(a)), dyn([a.isLoopback(), a.isGlobalUnicast(), a.isLinkLocalUnicast(), a.isLinkLocalMulticast(), a.isUnspecified()])])]])'}
  - {expression: 'size([string(cidr("1.2.3.4").masked())]) == 0', messageExpression: '''12 %s''.format([[string(cidr("1.2.3.4").masked())]])'}
  - {expression: 'size([string(cidr("1.2.3.4/").masked())]) == 0', messageExpression: '''13 %s''.format([[string(cidr("1.2.3.4/").masked())]])'}
  - {expression: 'size([string(cidr("1.2.3.4/33").masked())]) == 0', messageExpression: '''14 %s''.format([[string(cidr("1.2.3.4/33").masked())]])'}
  - {expression: 'size([string(cidr("1.2.3.4/08").masked())]) == 0', messageExpression: '''15 %s''.format([[string(cidr("1.2.3.4/08").masked())]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: network-3}
spec:
  policyName: network-3
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: network-4}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [network-4]
  validations:
  - {expression: 'size([string(cidr("1.2.3.4/+8").masked())]) == 0', messageExpression: '''0 %s''.format([[string(cidr("1.2.3.4/+8").masked())]])'}
  - {expression: 'size([string(cidr("1.2.3.4/0").masked())]) == 0', messageExpression: '''1 %s''.format([[string(cidr("1.2.3.4/0").masked())]])'}
  - {expression: 'size([string(cidr("10.255.3.4/11").masked())]) == 0', messageExpression: '''2 %s''.format([[string(cidr("10.255.3.4/11").masked())]])'}
  - {expression: 'size([string(cidr("x/8").masked())]) == 0', messageExpression: '''3 %s''.format([[string(cidr("x/8").masked())]])'}
  - {expression: 'size([string(cidr("fe80::1%e/8").masked())]) == 0', messageExpression: '''4 %s''.format([[string(cidr("fe80::1%e/8").masked())]])'}
  - {expression: 'size([string(cidr("::ffff:1.2.3.4/100").masked())]) == 0', messageExpression: '''5 %s''.format([[string(cidr("::ffff:1.2.3.4/100").masked())]])'}
  - {expression: 'size([string(cidr("ffff:ffff::1/17").masked())]) == 0', messageExpression: '''6 %s''.format([[string(cidr("ffff:ffff::1/17").masked())]])'}
  - {expression: 'size([string(cidr("::/128").masked())]) == 0', messageExpression: '''7 %s''.format([[string(cidr("::/128").masked())]])'}
  - {expression: 'size([string(cidr("::/99999999999999999999").masked())]) == 0', messageExpression: '''8 %s''.format([[string(cidr("::/99999999999999999999").masked())]])'}
  - {expression: 'size([cidr(''10.0.0.0/8'').containsIP(''x'')]) == 0', messageExpression: '''9 %s''.format([[cidr(''10.0.0.0/8'').containsIP(''x'')]])'}
  - {expression: 'size([cidr(''10.0.0.0/8'').containsIP(''::1'')]) == 0', messageExpression: '''10 %s''.format([[cidr(''10.0.0.0/8'').containsIP(''::1'')]])'}
  - {expression: 'size([cidr(''10.0.0.1/8'').containsIP(ip(''10.9.9.9''))]) == 0', messageExpression: '''11 %s''.format([[cidr(''10.0.0.1/8'').containsIP(ip(''10.9.9.9''))]])'}
  - {expression: 'size([cidr(''10.0.0.0/8'').containsCIDR(''x'')]) == 0', messageExpression: '''12 %s''.format([[cidr(''10.0.0.0/8'').containsCIDR(''x'')]])'}
  - {expression: 'size([cidr(''10.0.0.0/8'').containsCIDR(''10.0.0.0/7'')]) == 0', messageExpression: '''13 %s''.format([[cidr(''10.0.0.0/8'').containsCIDR(''10.0.0.0/7'')]])'}
  - {expression: 'size([cidr(''::/0'').containsCIDR(''10.0.0.0/7'')]) == 0', messageExpression: '''14 %s''.format([[cidr(''::/0'').containsCIDR(''10.0.0.0/7'')]])'}
  - {expression: 'size([cidr(''10.0.0.0/8'').containsIP(dyn(1))]) == 0', messageExpression: '''15 %s''.format([[cidr(''10.0.0.0/8'').containsIP(dyn(1))]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: network-4}
spec:
  policyName: network-4
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: network-5}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [network-5]
  validations:
  - {expression: 'size([cidr(''10.0.0.1/8'') == cidr(''10.0.0.0/8'')]) == 0', messageExpression: '''0 %s''.format([[cidr(''10.0.0.1/8'') == cidr(''10.0.0.0/8'')]])'}
  - {expression: 'size([string(dyn(ip(''::1'')))]) == 0', messageExpression: '''1 %s''.format([[string(dyn(ip(''::1'')))]])'}
  - {expression: 'size([type(ip(''::1'')) == net.IP]) == 0', messageExpression: '''2 %s''.format([[type(ip(''::1'')) == net.IP]])'}
  - {expression: 'size([type(cidr(''::/0''))]) == 0', messageExpression: '''3 %s''.format([[type(cidr(''::/0''))]])'}
  - {expression: 'size([ip.isCanonical(''ABCD::'')]) == 0', messageExpression: '''4 %s''.format([[ip.isCanonical(''ABCD::'')]])'}
  - {expression: 'size([ip.isCanonical(''x'')]) == 0', messageExpression: '''5 %s''.format([[ip.isCanonical(''x'')]])'}
  - {expression: 'size([dyn(ip(''::1'')) == cidr(''::1/128'')]) == 0', messageExpression: '''6 %s''.format([[dyn(ip(''::1'')) == cidr(''::1/128'')]])'}
  - {expression: 'size([size(dyn(ip(''::1'')))]) == 0', messageExpression: '''7 %s''.format([[size(dyn(ip(''::1'')))]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: network-5}
spec:
  policyName: network-5
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: semver-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [semver-1]
  validations:
  - {expression: 'size([semver("").patch()]) == 0', messageExpression: '''0 %s''.format([[semver("").patch()]])'}
  - {expression: 'size([semver("", true).minor()]) == 0', messageExpression: '''1 %s''.format([[semver("", true).minor()]])'}
  - {expression: 'size([semver("v1").patch()]) == 0', messageExpression: '''2 %s''.format([[semver("v1").patch()]])'}
  - {expression: 'size([semver("v1", true).minor()]) == 0', messageExpression: '''3 %s''.format([[semver("v1", true).minor()]])'}
  - {expression: 'size([semver("1.2").patch()]) == 0', messageExpression: '''4 %s''.format([[semver("1.2").patch()]])'}
  - {expression: 'size([semver("1.2", true).minor()]) == 0', messageExpression: '''5 %s''.format([[semver("1.2", true).minor()]])'}
  - {expression: 'size([semver("01.02.03").patch()]) == 0', messageExpression: '''6 %s''.format([[semver("01.02.03").patch()]])'}
  - {expression: 'size([semver("01.02.03", true).minor()]) == 0', messageExpression: '''7 %s''.format([[semver("01.02.03", true).minor()]])'}
  - {expression: 'size([semver("1.2.3-01").patch()]) == 0', messageExpression: '''8 %s''.format([[semver("1.2.3-01").patch()]])'}
  - {expression: 'size([semver("1.2.3-01", true).minor()]) == 0', messageExpression: '''9 %s''.format([[semver("1.2.3-01", true).minor()]])'}
  - {expression: 'size([semver("1.2.3-").patch()]) == 0', messageExpression: '''10 %s''.format([[semver("1.2.3-").patch()]])'}
  - {expression: 'size([semver("1.2.3-", true).minor()]) == 0', messageExpression: '''11 %s''.format([[semver("1.2.3-", true).minor()]])'}
  - {expression: 'size([semver("1.2.3+").patch()]) == 0', messageExpression: '''12 %s''.format([[semver("1.2.3+").patch()]])'}
  - {expression: 'size([semver("1.2.3+", true).minor()]) == 0', messageExpression: '''13 %s''.format([[semver("1.2.3+", true).minor()]])'}
  - {expression: 'size([semver("1.2.3-a..b").patch()]) == 0', messageExpression: '''14 %s''.format([[semver("1.2.3-a..b").patch()]])'}
  - {expression: 'size([semver("1.2.3-a..b", true).minor()]) == 0', messageExpression: '''15 %s''.format([[semver("1.2.3-a..b", true).minor()]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: semver-1}
spec:
  policyName: semver-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: semver-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [semver-2]
  validations:
  - {expression: 'size([semver("1.2.3-a_b").patch()]) == 0', messageExpression: '''0 %s''.format([[semver("1.2.3-a_b").patch()]])'}
  - {expression: 'size([semver("1.2.3-a_b", true).minor()]) == 0', messageExpression: '''1 %s''.format([[semver("1.2.3-a_b", true).minor()]])'}
  - {expression: 'size([semver("1.2.3+é").patch()]) == 0', messageExpression: '''2 %s''.format([[semver("1.2.3+é").patch()]])'}
  - {expression: 'size([semver("1.2.3+é", true).minor()]) == 0', messageExpression: '''3 %s''.format([[semver("1.2.3+é", true).minor()]])'}
  - {expression: 'size([semver("1.2-a").patch()]) == 0', messageExpression: '''4 %s''.format([[semver("1.2-a").patch()]])'}
  - {expression: 'size([semver("1.2-a", true).minor()]) == 0', messageExpression: '''5 %s''.format([[semver("1.2-a", true).minor()]])'}
  - {expression: 'size([semver("1..3").patch()]) == 0', messageExpression: '''6 %s''.format([[semver("1..3").patch()]])'}
  - {expression: 'size([semver("1..3", true).minor()]) == 0', messageExpression: '''7 %s''.format([[semver("1..3", true).minor()]])'}
  - {expression: 'size([semver("a.b.c").patch()]) == 0', messageExpression: '''8 %s''.format([[semver("a.b.c").patch()]])'}
  - {expression: 'size([semver("a.b.c", true).minor()]) == 0', messageExpression: '''9 %s''.format([[semver("a.b.c", true).minor()]])'}
  - {expression: 'size([semver("1.2.3.4").patch()]) == 0', messageExpression: '''10 %s''.format([[semver("1.2.3.4").patch()]])'}
  - {expression: 'size([semver("1.2.3.4", true).minor()]) == 0', messageExpression: '''11 %s''.format([[semver("1.2.3.4", true).minor()]])'}
  - {expression: 'size([semver("1.2.00-x").patch()]) == 0', messageExpression: '''12 %s''.format([[semver("1.2.00-x").patch()]])'}
  - {expression: 'size([semver("1.2.00-x", true).minor()]) == 0', messageExpression: '''13 %s''.format([[semver("1.2.00-x", true).minor()]])'}
  - {expression: 'size([semver("1.2.99999999999999999999").patch()]) == 0', messageExpression: '''14 %s''.format([[semver("1.2.99999999999999999999").patch()]])'}
  - {expression: 'size([semver("1.2.99999999999999999999", true).minor()]) == 0', messageExpression: '''15 %s''.format([[semver("1.2.99999999999999999999", true).minor()]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: semver-2}
spec:
  policyName: semver-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: semver-3}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [semver-3]
  validations:
  - {expression: 'size([semver("v").patch()]) == 0', messageExpression: '''0 %s''.format([[semver("v").patch()]])'}
  - {expression: 'size([semver("v", true).minor()]) == 0', messageExpression: '''1 %s''.format([[semver("v", true).minor()]])'}
  - {expression: 'size([semver("1.x").patch()]) == 0', messageExpression: '''2 %s''.format([[semver("1.x").patch()]])'}
  - {expression: 'size([semver("1.x", true).minor()]) == 0', messageExpression: '''3 %s''.format([[semver("1.x", true).minor()]])'}
  - {expression: 'size([semver("1.2.-a").patch()]) == 0', messageExpression: '''4 %s''.format([[semver("1.2.-a").patch()]])'}
  - {expression: 'size([semver("1.2.-a", true).minor()]) == 0', messageExpression: '''5 %s''.format([[semver("1.2.-a", true).minor()]])'}
  - {expression: 'size([semver("1.0.0-a").compareTo(semver("1.0.0"))]) == 0', messageExpression: '''6 %s''.format([[semver("1.0.0-a").compareTo(semver("1.0.0"))]])'}
  - {expression: 'size([semver("1.0.0-a").compareTo(semver("1.0.0-a.1"))]) == 0', messageExpression: '''7 %s''.format([[semver("1.0.0-a").compareTo(semver("1.0.0-a.1"))]])'}
  - {expression: 'size([semver("1.0.0-10").compareTo(semver("1.0.0-9"))]) == 0', messageExpression: '''8 %s''.format([[semver("1.0.0-10").compareTo(semver("1.0.0-9"))]])'}
  - {expression: 'size([semver("1.0.0-1").compareTo(semver("1.0.0-a"))]) == 0', messageExpression: '''9 %s''.format([[semver("1.0.0-1").compareTo(semver("1.0.0-a"))]])'}
  - {expression: 'size([semver("1.0.0+a").compareTo(semver("1.0.0+b"))]) == 0', messageExpression: '''10 %s''.format([[semver("1.0.0+a").compareTo(semver("1.0.0+b"))]])'}
  - {expression: 'size([semver("1.0.0-b.1").compareTo(semver("1.0.0-a"))]) == 0', messageExpression: '''11 %s''.format([[semver("1.0.0-b.1").compareTo(semver("1.0.0-a"))]])'}
  - {expression: 'size([semver(''18446744073709551615.0.0'').major()]) == 0', messageExpression: '''12 %s''.format([[semver(''18446744073709551615.0.0'').major()]])'}
  - {expression: 'size([dyn(semver(''1.0.0'')).isLessThan(dyn(quantity(''1'')))]) == 0', messageExpression: '''13 %s''.format([[dyn(semver(''1.0.0'')).isLessThan(dyn(quantity(''1'')))]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: semver-3}
spec:
  policyName: semver-3
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: named-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [named-1]
  validations:
  - {expression: 'size([format.dns1123Label().validate("a.b").orValue([])]) == 0', messageExpression: '''0 %s''.format([[format.dns1123Label().validate("a.b").orValue([])]])'}
  - {expression: 'size([format.dns1123Label().validate("A").orValue([])]) == 0', messageExpression: '''1 %s''.format([[format.dns1123Label().validate("A").orValue([])]])'}
  - {expression: 'size([format.dns1123LabelPrefix().validate("a-").orValue([])]) == 0', messageExpression: '''2 %s''.format([[format.dns1123LabelPrefix().validate("a-").orValue([])]])'}
  - {expression: 'size([format.dns1123LabelPrefix().validate("-").orValue([])]) == 0', messageExpression: '''3 %s''.format([[format.dns1123LabelPrefix().validate("-").orValue([])]])'}
  - {expression: 'size([format.dns1123SubdomainPrefix().validate("a.b-").orValue([])]) == 0', messageExpression: '''4 %s''.format([[format.dns1123SubdomainPrefix().validate("a.b-").orValue([])]])'}
  - {expression: 'size([format.dns1123SubdomainPrefix().validate("a.").orValue([])]) == 0', messageExpression: '''5 %s''.format([[format.dns1123SubdomainPrefix().validate("a.").orValue([])]])'}
  - {expression: 'size([format.dns1035Label().validate("1a").orValue([])]) == 0', messageExpression: '''6 %s''.format([[format.dns1035Label().validate("1a").orValue([])]])'}
  - {expression: 'size([format.dns1035LabelPrefix().validate("a-").orValue([])]) == 0', messageExpression: '''7 %s''.format([[format.dns1035LabelPrefix().validate("a-").orValue([])]])'}
  - {expression: 'size([format.qualifiedName().validate("/a").orValue([])]) == 0', messageExpression: '''8 %s''.format([[format.qualifiedName().validate("/a").orValue([])]])'}
  - {expression: 'size([format.qualifiedName().validate("a/b/c").orValue([])]) == 0', messageExpression: '''9 %s''.format([[format.qualifiedName().validate("a/b/c").orValue([])]])'}
  - {expression: 'size([format.qualifiedName().validate("A/b").orValue([])]) == 0', messageExpression: '''10 %s''.format([[format.qualifiedName().validate("A/b").orValue([])]])'}
  - {expression: 'size([format.labelValue().validate("").orValue([])]) == 0', messageExpression: '''11 %s''.format([[format.labelValue().validate("").orValue([])]])'}
  - {expression: 'size([format.labelValue().validate("-").orValue([])]) == 0', messageExpression: '''12 %s''.format([[format.labelValue().validate("-").orValue([])]])'}
  - {expression: 'size([format.uri().validate("a").orValue([])]) == 0', messageExpression: '''13 %s''.format([[format.uri().validate("a").orValue([])]])'}
  - {expression: 'size([format.uri().validate("/a").orValue([])]) == 0', messageExpression: '''14 %s''.format([[format.uri().validate("/a").orValue([])]])'}
  - {expression: 'size([format.uuid().validate("x").orValue([])]) == 0', messageExpression: '''15 %s''.format([[format.uuid().validate("x").orValue([])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: named-1}
spec:
  policyName: named-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: named-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [named-2]
  validations:
  - {expression: 'size([format.uuid().validate("00000000000000000000000000000000").orValue([])]) == 0', messageExpression: '''0 %s''.format([[format.uuid().validate("00000000000000000000000000000000").orValue([])]])'}
  - {expression: 'size([format.byte().validate("").orValue([])]) == 0', messageExpression: '''1 %s''.format([[format.byte().validate("").orValue([])]])'}
  - {expression: 'size([format.byte().validate("YQ").orValue([])]) == 0', messageExpression: '''2 %s''.format([[format.byte().validate("YQ").orValue([])]])'}
  - {expression: 'size([format.byte().validate("YQ==").orValue([])]) == 0', messageExpression: '''3 %s''.format([[format.byte().validate("YQ==").orValue([])]])'}
  - {expression: 'size([format.date().validate("2023-02-29").orValue([])]) == 0', messageExpression: '''4 %s''.format([[format.date().validate("2023-02-29").orValue([])]])'}
  - {expression: 'size([format.date().validate("2024-02-29").orValue([])]) == 0', messageExpression: '''5 %s''.format([[format.date().validate("2024-02-29").orValue([])]])'}
  - {expression: 'size([format.datetime().validate("2024-01-01t00:00:00z").orValue([])]) == 0', messageExpression: '''6 %s''.format([[format.datetime().validate("2024-01-01t00:00:00z").orValue([])]])'}
  - {expression: 'size([format.datetime().validate("2024-01-01T24:00:00Z").orValue([])]) == 0', messageExpression: '''7 %s''.format([[format.datetime().validate("2024-01-01T24:00:00Z").orValue([])]])'}
  - {expression: 'size([format.named(''x'').hasValue()]) == 0', messageExpression: '''8 %s''.format([[format.named(''x'').hasValue()]])'}
  - {expression: 'size([format.named(''uri'').value() == format.uri()]) == 0', messageExpression: '''9 %s''.format([[format.named(''uri'').value() == format.uri()]])'}
  - {expression: 'size([format.uuid() == format.uri()]) == 0', messageExpression: '''10 %s''.format([[format.uuid() == format.uri()]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: named-2}
spec:
  policyName: named-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: regex-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [regex-1]
  validations:
  - {expression: 'size([''aab é.''.findAll(["("][0])]) == 0', messageExpression: '''0 %s''.format([[''aab é.''.findAll(["("][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["a)"][0])]) == 0', messageExpression: '''1 %s''.format([[''aab é.''.findAll(["a)"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["[a"][0])]) == 0', messageExpression: '''2 %s''.format([[''aab é.''.findAll(["[a"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["a**"][0])]) == 0', messageExpression: '''3 %s''.format([[''aab é.''.findAll(["a**"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["*"][0])]) == 0', messageExpression: '''4 %s''.format([[''aab é.''.findAll(["*"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["a{2,1}"][0])]) == 0', messageExpression: '''5 %s''.format([[''aab é.''.findAll(["a{2,1}"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["a{1001}"][0])]) == 0', messageExpression: '''6 %s''.format([[''aab é.''.findAll(["a{1001}"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(a{100}){100}"][0])]) == 0', messageExpression: '''7 %s''.format([[''aab é.''.findAll(["(a{100}){100}"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\"][0])]) == 0', messageExpression: '''8 %s''.format([[''aab é.''.findAll(["\\"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\8"][0])]) == 0', messageExpression: '''9 %s''.format([[''aab é.''.findAll(["\\8"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\1"][0])]) == 0', messageExpression: '''10 %s''.format([[''aab é.''.findAll(["\\1"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\C"][0])]) == 0', messageExpression: '''11 %s''.format([[''aab é.''.findAll(["\\C"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\y"][0])]) == 0', messageExpression: '''12 %s''.format([[''aab é.''.findAll(["\\y"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?<n>a)"][0])]) == 0', messageExpression: '''13 %s''.format([[''aab é.''.findAll(["(?<n>a)"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?P<n>a)(?P<n>b)"][0])]) == 0', messageExpression: '''14 %s''.format([[''aab é.''.findAll(["(?P<n>a)(?P<n>b)"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?P<>a)"][0])]) == 0', messageExpression: '''15 %s''.format([[''aab é.''.findAll(["(?P<>a)"][0])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: regex-1}
spec:
  policyName: regex-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: regex-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [regex-2]
  validations:
  - {expression: 'size([''aab é.''.findAll(["(?<n"][0])]) == 0', messageExpression: '''0 %s''.format([[''aab é.''.findAll(["(?<n"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?P=n)"][0])]) == 0', messageExpression: '''1 %s''.format([[''aab é.''.findAll(["(?P=n)"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?=a)"][0])]) == 0', messageExpression: '''2 %s''.format([[''aab é.''.findAll(["(?=a)"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?!a)"][0])]) == 0', messageExpression: '''3 %s''.format([[''aab é.''.findAll(["(?!a)"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?<=a)"][0])]) == 0', messageExpression: '''4 %s''.format([[''aab é.''.findAll(["(?<=a)"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?<!a)b>"][0])]) == 0', messageExpression: '''5 %s''.format([[''aab é.''.findAll(["(?<!a)b>"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?z)"][0])]) == 0', messageExpression: '''6 %s''.format([[''aab é.''.findAll(["(?z)"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?i"][0])]) == 0', messageExpression: '''7 %s''.format([[''aab é.''.findAll(["(?i"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?i-)a"][0])]) == 0', messageExpression: '''8 %s''.format([[''aab é.''.findAll(["(?i-)a"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["[z-a]"][0])]) == 0', messageExpression: '''9 %s''.format([[''aab é.''.findAll(["[z-a]"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["[[:foo:]]"][0])]) == 0', messageExpression: '''10 %s''.format([[''aab é.''.findAll(["[[:foo:]]"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\p{Foo}"][0])]) == 0', messageExpression: '''11 %s''.format([[''aab é.''.findAll(["\\p{Foo}"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\pL+"][0])]) == 0', messageExpression: '''12 %s''.format([[''aab é.''.findAll(["\\pL+"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\p{Greek}"][0])]) == 0', messageExpression: '''13 %s''.format([[''aab é.''.findAll(["\\p{Greek}"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["[\\d-z]"][0])]) == 0', messageExpression: '''14 %s''.format([[''aab é.''.findAll(["[\\d-z]"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["[a-b-c]"][0])]) == 0', messageExpression: '''15 %s''.format([[''aab é.''.findAll(["[a-b-c]"][0])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: regex-2}
spec:
  policyName: regex-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: regex-3}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [regex-3]
  validations:
  - {expression: 'size([''aab é.''.findAll(["\\x{110000}"][0])]) == 0', messageExpression: '''0 %s''.format([[''aab é.''.findAll(["\\x{110000}"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\xZ"][0])]) == 0', messageExpression: '''1 %s''.format([[''aab é.''.findAll(["\\xZ"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\Qa.\\E"][0])]) == 0', messageExpression: '''2 %s''.format([[''aab é.''.findAll(["\\Qa.\\E"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["[(?<]"][0])]) == 0', messageExpression: '''3 %s''.format([[''aab é.''.findAll(["[(?<]"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\Z"][0])]) == 0', messageExpression: '''4 %s''.format([[''aab é.''.findAll(["\\Z"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["a{,2}"][0])]) == 0', messageExpression: '''5 %s''.format([[''aab é.''.findAll(["a{,2}"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["x*"][0])]) == 0', messageExpression: '''6 %s''.format([[''aab é.''.findAll(["x*"][0])]])'}
  - {expression: 'size([''aab é.''.findAll([""][0])]) == 0', messageExpression: '''7 %s''.format([[''aab é.''.findAll([""][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\b"][0])]) == 0', messageExpression: '''8 %s''.format([[''aab é.''.findAll(["\\b"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?i)É"][0])]) == 0', messageExpression: '''9 %s''.format([[''aab é.''.findAll(["(?i)É"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?U)a+"][0])]) == 0', messageExpression: '''10 %s''.format([[''aab é.''.findAll(["(?U)a+"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?s)."][0])]) == 0', messageExpression: '''11 %s''.format([[''aab é.''.findAll(["(?s)."][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["^"][0])]) == 0', messageExpression: '''12 %s''.format([[''aab é.''.findAll(["^"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["$"][0])]) == 0', messageExpression: '''13 %s''.format([[''aab é.''.findAll(["$"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["a|ab"][0])]) == 0', messageExpression: '''14 %s''.format([[''aab é.''.findAll(["a|ab"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["[^a]"][0])]) == 0', messageExpression: '''15 %s''.format([[''aab é.''.findAll(["[^a]"][0])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: regex-3}
spec:
  policyName: regex-3
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: regex-4}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [regex-4]
  validations:
  - {expression: 'size([''aab é.''.findAll(["\\pN"][0])]) == 0', messageExpression: '''0 %s''.format([[''aab é.''.findAll(["\\pN"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["[]a]"][0])]) == 0', messageExpression: '''1 %s''.format([[''aab é.''.findAll(["[]a]"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["(?<n>a"][0])]) == 0', messageExpression: '''2 %s''.format([[''aab é.''.findAll(["(?<n>a"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\_"][0])]) == 0', messageExpression: '''3 %s''.format([[''aab é.''.findAll(["\\_"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["\\é"][0])]) == 0', messageExpression: '''4 %s''.format([[''aab é.''.findAll(["\\é"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["a{2}{3}"][0])]) == 0', messageExpression: '''5 %s''.format([[''aab é.''.findAll(["a{2}{3}"][0])]])'}
  - {expression: 'size([''aab é.''.findAll(["a++"][0])]) == 0', messageExpression: '''6 %s''.format([[''aab é.''.findAll(["a++"][0])]])'}
  - {expression: 'size([''abc''.findAll(''.'', 0)]) == 0', messageExpression: '''7 %s''.format([[''abc''.findAll(''.'', 0)]])'}
  - {expression: 'size([''abc''.findAll(''.'', 2)]) == 0', messageExpression: '''8 %s''.format([[''abc''.findAll(''.'', 2)]])'}
  - {expression: 'size([''abc''.findAll(''.'', -5)]) == 0', messageExpression: '''9 %s''.format([[''abc''.findAll(''.'', -5)]])'}
  - {expression: 'size([''a''.matches([''(''][0])]) == 0', messageExpression: '''10 %s''.format([[''a''.matches([''(''][0])]])'}
  - {expression: 'size([dyn(1).matches(''a'')]) == 0', messageExpression: '''11 %s''.format([[dyn(1).matches(''a'')]])'}
  - {expression: 'size([dyn(1).matches([''a''][0])]) == 0', messageExpression: '''12 %s''.format([[dyn(1).matches([''a''][0])]])'}
  - {expression: 'size([''a''.matches(dyn(1))]) == 0', messageExpression: '''13 %s''.format([[''a''.matches(dyn(1))]])'}
  - {expression: 'size([dyn(duration(''1s'')).matches([''a''][0])]) == 0', messageExpression: '''14 %s''.format([[dyn(duration(''1s'')).matches([''a''][0])]])'}
  - {expression: 'size([dyn(1).find(''a'')]) == 0', messageExpression: '''15 %s''.format([[dyn(1).find(''a'')]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: regex-4}
spec:
  policyName: regex-4
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: regex-5}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [regex-5]
  validations:
  - {expression: 'size([dyn(1).find([''a''][0])]) == 0', messageExpression: '''0 %s''.format([[dyn(1).find([''a''][0])]])'}
  - {expression: 'size([''a''.find(dyn(1))]) == 0', messageExpression: '''1 %s''.format([[''a''.find(dyn(1))]])'}
  - {expression: 'size([''a''.findAll(''a'', dyn(''x''))]) == 0', messageExpression: '''2 %s''.format([[''a''.findAll(''a'', dyn(''x''))]])'}
  - {expression: 'size([''a''.findAll([''a''][0], dyn(''x''))]) == 0', messageExpression: '''3 %s''.format([[''a''.findAll([''a''][0], dyn(''x''))]])'}
  - {expression: 'size([''a\n''.matches(''^a$'')]) == 0', messageExpression: '''4 %s''.format([[''a\n''.matches(''^a$'')]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: regex-5}
spec:
  policyName: regex-5
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: strings-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [strings-1]
  validations:
  - {expression: 'size([''aéa''.charAt(3)]) == 0', messageExpression: '''0 %s''.format([[''aéa''.charAt(3)]])'}
  - {expression: 'size([''aéa''.charAt(4)]) == 0', messageExpression: '''1 %s''.format([[''aéa''.charAt(4)]])'}
  - {expression: 'size([''aéa''.charAt(-1)]) == 0', messageExpression: '''2 %s''.format([[''aéa''.charAt(-1)]])'}
  - {expression: 'size([''aéa''.charAt(1)]) == 0', messageExpression: '''3 %s''.format([[''aéa''.charAt(1)]])'}
  - {expression: 'size([''aéa''.indexOf('''', 9)]) == 0', messageExpression: '''4 %s''.format([[''aéa''.indexOf('''', 9)]])'}
  - {expression: 'size([''aéa''.indexOf('''', -1)]) == 0', messageExpression: '''5 %s''.format([[''aéa''.indexOf('''', -1)]])'}
  - {expression: 'size([''aéa''.indexOf(''a'', 3)]) == 0', messageExpression: '''6 %s''.format([[''aéa''.indexOf(''a'', 3)]])'}
  - {expression: 'size([''aéa''.indexOf(''a'', 1)]) == 0', messageExpression: '''7 %s''.format([[''aéa''.indexOf(''a'', 1)]])'}
  - {expression: 'size([''aéa''.indexOf(''a'', -1)]) == 0', messageExpression: '''8 %s''.format([[''aéa''.indexOf(''a'', -1)]])'}
  - {expression: 'size([''aéa''.lastIndexOf('''')]) == 0', messageExpression: '''9 %s''.format([[''aéa''.lastIndexOf('''')]])'}
  - {expression: 'size([''aéa''.lastIndexOf(''a'', 3)]) == 0', messageExpression: '''10 %s''.format([[''aéa''.lastIndexOf(''a'', 3)]])'}
  - {expression: 'size([''aéa''.lastIndexOf(''a'', 1)]) == 0', messageExpression: '''11 %s''.format([[''aéa''.lastIndexOf(''a'', 1)]])'}
  - {expression: 'size([''aéa''.lastIndexOf(''éa'', 2)]) == 0', messageExpression: '''12 %s''.format([[''aéa''.lastIndexOf(''éa'', 2)]])'}
  - {expression: 'size([''aéa''.lastIndexOf(''aéaa'')]) == 0', messageExpression: '''13 %s''.format([[''aéa''.lastIndexOf(''aéaa'')]])'}
  - {expression: 'size([''aéa''.lastIndexOf(''a'', -1)]) == 0', messageExpression: '''14 %s''.format([[''aéa''.lastIndexOf(''a'', -1)]])'}
  - {expression: 'size([''aéa''.substring(4)]) == 0', messageExpression: '''15 %s''.format([[''aéa''.substring(4)]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: strings-1}
spec:
  policyName: strings-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: strings-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [strings-2]
  validations:
  - {expression: 'size([''aéa''.substring(3)]) == 0', messageExpression: '''0 %s''.format([[''aéa''.substring(3)]])'}
  - {expression: 'size([''aéa''.substring(2, 1)]) == 0', messageExpression: '''1 %s''.format([[''aéa''.substring(2, 1)]])'}
  - {expression: 'size([''aéa''.substring(-2, -1)]) == 0', messageExpression: '''2 %s''.format([[''aéa''.substring(-2, -1)]])'}
  - {expression: 'size([''aéa''.substring(1, 4)]) == 0', messageExpression: '''3 %s''.format([[''aéa''.substring(1, 4)]])'}
  - {expression: 'size([''aéa''.substring(4, 5)]) == 0', messageExpression: '''4 %s''.format([[''aéa''.substring(4, 5)]])'}
  - {expression: 'size([''aéa''.split('''')]) == 0', messageExpression: '''5 %s''.format([[''aéa''.split('''')]])'}
  - {expression: 'size([''aéa''.split('''', 2)]) == 0', messageExpression: '''6 %s''.format([[''aéa''.split('''', 2)]])'}
  - {expression: 'size([''aéa''.split(''a'')]) == 0', messageExpression: '''7 %s''.format([[''aéa''.split(''a'')]])'}
  - {expression: 'size([''aéa''.split(''a'', 0)]) == 0', messageExpression: '''8 %s''.format([[''aéa''.split(''a'', 0)]])'}
  - {expression: 'size([''aéa''.split(''a'', 1)]) == 0', messageExpression: '''9 %s''.format([[''aéa''.split(''a'', 1)]])'}
  - {expression: 'size([''aéa''.split(''a'', -3)]) == 0', messageExpression: '''10 %s''.format([[''aéa''.split(''a'', -3)]])'}
  - {expression: 'size([''aéa''.split('''', 9)]) == 0', messageExpression: '''11 %s''.format([[''aéa''.split('''', 9)]])'}
  - {expression: 'size([''aéa''.replace('''', ''-'')]) == 0', messageExpression: '''12 %s''.format([[''aéa''.replace('''', ''-'')]])'}
  - {expression: 'size([''aéa''.replace('''', ''-'', 2)]) == 0', messageExpression: '''13 %s''.format([[''aéa''.replace('''', ''-'', 2)]])'}
  - {expression: 'size([''aéa''.replace(''a'', '''', 1)]) == 0', messageExpression: '''14 %s''.format([[''aéa''.replace(''a'', '''', 1)]])'}
  - {expression: 'size([''aéa''.replace(''a'', ''bb'', 0)]) == 0', messageExpression: '''15 %s''.format([[''aéa''.replace(''a'', ''bb'', 0)]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: strings-2}
spec:
  policyName: strings-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: strings-3}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [strings-3]
  validations:
  - {expression: 'size([''aéa''.upperAscii()]) == 0', messageExpression: '''0 %s''.format([[''aéa''.upperAscii()]])'}
  - {expression: 'size([''aéa''.contains(dyn(1))]) == 0', messageExpression: '''1 %s''.format([[''aéa''.contains(dyn(1))]])'}
  - {expression: 'size([''aéa''.startsWith(dyn(1))]) == 0', messageExpression: '''2 %s''.format([[''aéa''.startsWith(dyn(1))]])'}
  - {expression: 'size([''aéa''.indexOf(dyn(1))]) == 0', messageExpression: '''3 %s''.format([[''aéa''.indexOf(dyn(1))]])'}
  - {expression: 'size([''aéa''.charAt(dyn(1u))]) == 0', messageExpression: '''4 %s''.format([[''aéa''.charAt(dyn(1u))]])'}
  - {expression: 'size([''''.indexOf(''a'')]) == 0', messageExpression: '''5 %s''.format([[''''.indexOf(''a'')]])'}
  - {expression: 'size([''''.lastIndexOf(''a'')]) == 0', messageExpression: '''6 %s''.format([[''''.lastIndexOf(''a'')]])'}
  - {expression: 'size([''''.split('''')]) == 0', messageExpression: '''7 %s''.format([[''''.split('''')]])'}
  - {expression: 'size([''''.split('','')]) == 0', messageExpression: '''8 %s''.format([[''''.split('','')]])'}
  - {expression: 'size([''''.replace('''', ''x'')]) == 0', messageExpression: '''9 %s''.format([[''''.replace('''', ''x'')]])'}
  - {expression: 'size([''\u00a0\u200b a\u0085''.trim()]) == 0', messageExpression: '''10 %s''.format([[''\u00a0\u200b a\u0085''.trim()]])'}
  - {expression: 'size([strings.quote(''a\x00\a"\\é\x7f'').size()]) == 0', messageExpression: '''11 %s''.format([[strings.quote(''a\x00\a"\\é\x7f'').size()]])'}
  - {expression: 'size([dyn(1).contains(''a'')]) == 0', messageExpression: '''12 %s''.format([[dyn(1).contains(''a'')]])'}
  - {expression: 'size([dyn([''a'']).contains(''a'')]) == 0', messageExpression: '''13 %s''.format([[dyn([''a'']).contains(''a'')]])'}
  - {expression: 'size([dyn(1).lowerAscii()]) == 0', messageExpression: '''14 %s''.format([[dyn(1).lowerAscii()]])'}
  - {expression: 'size([dyn([1]).join()]) == 0', messageExpression: '''15 %s''.format([[dyn([1]).join()]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: strings-3}
spec:
  policyName: strings-3
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: strings-4}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [strings-4]
  validations:
  - {expression: 'size([[dyn(''a''), dyn(1.5)].join()]) == 0', messageExpression: '''0 %s''.format([[[dyn(''a''), dyn(1.5)].join()]])'}
  - {expression: 'size([[dyn(''a''), dyn(null)].join()]) == 0', messageExpression: '''1 %s''.format([[[dyn(''a''), dyn(null)].join()]])'}
  - {expression: 'size([[dyn(''a''), dyn([1, 2])].join()]) == 0', messageExpression: '''2 %s''.format([[[dyn(''a''), dyn([1, 2])].join()]])'}
  - {expression: 'size([[dyn(''a''), dyn({''a'': ''b''})].join()]) == 0', messageExpression: '''3 %s''.format([[[dyn(''a''), dyn({''a'': ''b''})].join()]])'}
  - {expression: 'size([[dyn(''a''), dyn(b''ab'')].join()]) == 0', messageExpression: '''4 %s''.format([[[dyn(''a''), dyn(b''ab'')].join()]])'}
  - {expression: 'size([[dyn(''a''), dyn(duration(''90s''))].join()]) == 0', messageExpression: '''5 %s''.format([[[dyn(''a''), dyn(duration(''90s''))].join()]])'}
  - {expression: 'size([[dyn(''a''), dyn(optional.of(1))].join()]) == 0', messageExpression: '''6 %s''.format([[[dyn(''a''), dyn(optional.of(1))].join()]])'}
  - {expression: 'size([[dyn(''a''), dyn(int)].join()]) == 0', messageExpression: '''7 %s''.format([[[dyn(''a''), dyn(int)].join()]])'}
  - {expression: 'size([[].join('','')]) == 0', messageExpression: '''8 %s''.format([[[].join('','')]])'}
  - {expression: 'size([dyn(''a'').indexOf(dyn(''a''))]) == 0', messageExpression: '''9 %s''.format([[dyn(''a'').indexOf(dyn(''a''))]])'}
  - {expression: 'size([dyn([''b'', ''a'']).indexOf(dyn(''a''))]) == 0', messageExpression: '''10 %s''.format([[dyn([''b'', ''a'']).indexOf(dyn(''a''))]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: strings-4}
spec:
  policyName: strings-4
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: format-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [format-1]
  validations:
  - {expression: 'size(["%f".format([1234567.891])]) == 0', messageExpression: '''0 %s''.format([["%f".format([1234567.891])]])'}
  - {expression: 'size(["%.0f".format([2.5])]) == 0', messageExpression: '''1 %s''.format([["%.0f".format([2.5])]])'}
  - {expression: 'size(["%.0f".format([999.5])]) == 0', messageExpression: '''2 %s''.format([["%.0f".format([999.5])]])'}
  - {expression: 'size(["%.2f".format([-0.001])]) == 0', messageExpression: '''3 %s''.format([["%.2f".format([-0.001])]])'}
  - {expression: 'size(["%f".format([-0.0])]) == 0', messageExpression: '''4 %s''.format([["%f".format([-0.0])]])'}
  - {expression: 'size(["%.20f".format([0.1])]) == 0', messageExpression: '''5 %s''.format([["%.20f".format([0.1])]])'}
  - {expression: 'size(["%f".format([1e21])]) == 0', messageExpression: '''6 %s''.format([["%f".format([1e21])]])'}
  - {expression: 'size(["%.1f".format([1e100])]) == 0', messageExpression: '''7 %s''.format([["%.1f".format([1e100])]])'}
  - {expression: 'size(["%.300f".format([0.5]).size()]) == 0', messageExpression: '''8 %s''.format([["%.300f".format([0.5]).size()]])'}
  - {expression: 'size(["%.256f".format([0.5]).size()]) == 0', messageExpression: '''9 %s''.format([["%.256f".format([0.5]).size()]])'}
  - {expression: 'size(["%.40000f".format([0.5]).size()]) == 0', messageExpression: '''10 %s''.format([["%.40000f".format([0.5]).size()]])'}
  - {expression: 'size(["%f".format([double(''NaN'')])]) == 0', messageExpression: '''11 %s''.format([["%f".format([double(''NaN'')])]])'}
  - {expression: 'size(["%f".format([''NaN''])]) == 0', messageExpression: '''12 %s''.format([["%f".format([''NaN''])]])'}
  - {expression: 'size(["%f".format([''1''])]) == 0', messageExpression: '''13 %s''.format([["%f".format([''1''])]])'}
  - {expression: 'size(["%f".format([dyn(1)])]) == 0', messageExpression: '''14 %s''.format([["%f".format([dyn(1)])]])'}
  - {expression: 'size(["%e".format([0.0])]) == 0', messageExpression: '''15 %s''.format([["%e".format([0.0])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: format-1}
spec:
  policyName: format-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: format-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [format-2]
  validations:
  - {expression: 'size(["%e".format([-1e100])]) == 0', messageExpression: '''0 %s''.format([["%e".format([-1e100])]])'}
  - {expression: 'size(["%.20e".format([1.0])]) == 0', messageExpression: '''1 %s''.format([["%.20e".format([1.0])]])'}
  - {expression: 'size(["%e".format([''-Infinity''])]) == 0', messageExpression: '''2 %s''.format([["%e".format([''-Infinity''])]])'}
  - {expression: 'size(["%e".format([''NaN''])]) == 0', messageExpression: '''3 %s''.format([["%e".format([''NaN''])]])'}
  - {expression: 'size(["%.0e".format([9.9999999])]) == 0', messageExpression: '''4 %s''.format([["%.0e".format([9.9999999])]])'}
  - {expression: 'size(["%x".format([-255])]) == 0', messageExpression: '''5 %s''.format([["%x".format([-255])]])'}
  - {expression: 'size(["%X".format([''é''])]) == 0', messageExpression: '''6 %s''.format([["%X".format([''é''])]])'}
  - {expression: 'size(["%x".format([b''\x00''])]) == 0', messageExpression: '''7 %s''.format([["%x".format([b''\x00''])]])'}
  - {expression: 'size(["%o".format([-8])]) == 0', messageExpression: '''8 %s''.format([["%o".format([-8])]])'}
  - {expression: 'size(["%b".format([true])]) == 0', messageExpression: '''9 %s''.format([["%b".format([true])]])'}
  - {expression: 'size(["%b".format([-5])]) == 0', messageExpression: '''10 %s''.format([["%b".format([-5])]])'}
  - {expression: 'size(["%d".format([dyn(1.0)])]) == 0', messageExpression: '''11 %s''.format([["%d".format([dyn(1.0)])]])'}
  - {expression: 'size(["%d".format([18446744073709551615u])]) == 0', messageExpression: '''12 %s''.format([["%d".format([18446744073709551615u])]])'}
  - {expression: 'size(["%x".format([dyn(1.0)])]) == 0', messageExpression: '''13 %s''.format([["%x".format([dyn(1.0)])]])'}
  - {expression: 'size(["%s".format([b''\xff''])]) == 0', messageExpression: '''14 %s''.format([["%s".format([b''\xff''])]])'}
  - {expression: 'size(["%s".format([[b''\xff'']])]) == 0', messageExpression: '''15 %s''.format([["%s".format([[b''\xff'']])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: format-2}
spec:
  policyName: format-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: format-3}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [format-3]
  validations:
  - {expression: 'size(["%s".format([{2: ''a'', 10: ''b''}])]) == 0', messageExpression: '''0 %s''.format([["%s".format([{2: ''a'', 10: ''b''}])]])'}
  - {expression: 'size(["%s".format([{true: [1.0, double(''Inf'')]}])]) == 0', messageExpression: '''1 %s''.format([["%s".format([{true: [1.0, double(''Inf'')]}])]])'}
  - {expression: 'size(["%s".format([[duration(''1.5s''), timestamp(''2020-01-01T00:00:00+01:00''), null, int]])]) == 0', messageExpression: '''2 %s''.format([["%s".format([[duration(''1.5s''), timestamp(''2020-01-01T00:00:00+01:00''), null, int]])]])'}
  - {expression: 'size(["%s".format([dyn(optional.none())])]) == 0', messageExpression: '''3 %s''.format([["%s".format([dyn(optional.none())])]])'}
  - {expression: 'size(["%s".format([[dyn(quantity(''1''))]])]) == 0', messageExpression: '''4 %s''.format([["%s".format([[dyn(quantity(''1''))]])]])'}
  - {expression: 'size(["%s".format([1e21])]) == 0', messageExpression: '''5 %s''.format([["%s".format([1e21])]])'}
  - {expression: 'size(["%.2s".format([''abc''])]) == 0', messageExpression: '''6 %s''.format([["%.2s".format([''abc''])]])'}
  - {expression: 'size([["%"][0].format([1])]) == 0', messageExpression: '''7 %s''.format([[["%"][0].format([1])]])'}
  - {expression: 'size([["%"][0].format([])]) == 0', messageExpression: '''8 %s''.format([[["%"][0].format([])]])'}
  - {expression: 'size([["%s"][0].format([])]) == 0', messageExpression: '''9 %s''.format([[["%s"][0].format([])]])'}
  - {expression: 'size([["%s"][0].format([1, 2])]) == 0', messageExpression: '''10 %s''.format([[["%s"][0].format([1, 2])]])'}
  - {expression: 'size([["%."][0].format([1])]) == 0', messageExpression: '''11 %s''.format([[["%."][0].format([1])]])'}
  - {expression: 'size([["%.f"][0].format([1.0])]) == 0', messageExpression: '''12 %s''.format([[["%.f"][0].format([1.0])]])'}
  - {expression: 'size([["%.99999999999999999999f"][0].format([1.0])]) == 0', messageExpression: '''13 %s''.format([[["%.99999999999999999999f"][0].format([1.0])]])'}
  - {expression: 'size([["%é"][0].format([1])]) == 0', messageExpression: '''14 %s''.format([[["%é"][0].format([1])]])'}
  - {expression: 'size([["%5d"][0].format([1])]) == 0', messageExpression: '''15 %s''.format([[["%5d"][0].format([1])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: format-3}
spec:
  policyName: format-3
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: format-4}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [format-4]
  validations:
  - {expression: 'size(["%%%s%%".format([1])]) == 0', messageExpression: '''0 %s''.format([["%%%s%%".format([1])]])'}
  - {expression: 'size([''%s %d''.format([''a'', 1])]) == 0', messageExpression: '''1 %s''.format([[''%s %d''.format([''a'', 1])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: format-4}
spec:
  policyName: format-4
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: conversions-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [conversions-1]
  validations:
  - {expression: 'size([string(int(['' 1''][0]))]) == 0', messageExpression: '''0 %s''.format([[string(int(['' 1''][0]))]])'}
  - {expression: 'size([string(int([''+1''][0]))]) == 0', messageExpression: '''1 %s''.format([[string(int([''+1''][0]))]])'}
  - {expression: 'size([string(int([''0x1''][0]))]) == 0', messageExpression: '''2 %s''.format([[string(int([''0x1''][0]))]])'}
  - {expression: 'size([string(int([''9223372036854775808''][0]))]) == 0', messageExpression: '''3 %s''.format([[string(int([''9223372036854775808''][0]))]])'}
  - {expression: 'size([string(int([-9223372036854775808.0][0]))]) == 0', messageExpression: '''4 %s''.format([[string(int([-9223372036854775808.0][0]))]])'}
  - {expression: 'size([string(int([9.2e18][0]))]) == 0', messageExpression: '''5 %s''.format([[string(int([9.2e18][0]))]])'}
  - {expression: 'size([string(int([double(''NaN'')][0]))]) == 0', messageExpression: '''6 %s''.format([[string(int([double(''NaN'')][0]))]])'}
  - {expression: 'size([string(int([9223372036854775808u][0]))]) == 0', messageExpression: '''7 %s''.format([[string(int([9223372036854775808u][0]))]])'}
  - {expression: 'size([string(int([duration(''1s'')][0]))]) == 0', messageExpression: '''8 %s''.format([[string(int([duration(''1s'')][0]))]])'}
  - {expression: 'size([string(int([dyn(true)][0]))]) == 0', messageExpression: '''9 %s''.format([[string(int([dyn(true)][0]))]])'}
  - {expression: 'size([string(int([dyn(null)][0]))]) == 0', messageExpression: '''10 %s''.format([[string(int([dyn(null)][0]))]])'}
  - {expression: 'size([string(uint([''+1''][0]))]) == 0', messageExpression: '''11 %s''.format([[string(uint([''+1''][0]))]])'}
  - {expression: 'size([string(uint([''-0''][0]))]) == 0', messageExpression: '''12 %s''.format([[string(uint([''-0''][0]))]])'}
  - {expression: 'size([string(uint([-0.5][0]))]) == 0', messageExpression: '''13 %s''.format([[string(uint([-0.5][0]))]])'}
  - {expression: 'size([string(uint([-1][0]))]) == 0', messageExpression: '''14 %s''.format([[string(uint([-1][0]))]])'}
  - {expression: 'size([string(uint([1.8446744073709552e19][0]))]) == 0', messageExpression: '''15 %s''.format([[string(uint([1.8446744073709552e19][0]))]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: conversions-1}
spec:
  policyName: conversions-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: conversions-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [conversions-2]
  validations:
  - {expression: 'size([string(double([''1e999''][0]))]) == 0', messageExpression: '''0 %s''.format([[string(double([''1e999''][0]))]])'}
  - {expression: 'size([string(double([''0x1p-2''][0]))]) == 0', messageExpression: '''1 %s''.format([[string(double([''0x1p-2''][0]))]])'}
  - {expression: 'size([string(double([''1_0''][0]))]) == 0', messageExpression: '''2 %s''.format([[string(double([''1_0''][0]))]])'}
  - {expression: 'size([string(double([''infinity''][0]))]) == 0', messageExpression: '''3 %s''.format([[string(double([''infinity''][0]))]])'}
  - {expression: 'size([string(double([''.5''][0]))]) == 0', messageExpression: '''4 %s''.format([[string(double([''.5''][0]))]])'}
  - {expression: 'size([string(double([''''][0]))]) == 0', messageExpression: '''5 %s''.format([[string(double([''''][0]))]])'}
  - {expression: 'size([string(bool([''T''][0]))]) == 0', messageExpression: '''6 %s''.format([[string(bool([''T''][0]))]])'}
  - {expression: 'size([string(bool([''tRUE''][0]))]) == 0', messageExpression: '''7 %s''.format([[string(bool([''tRUE''][0]))]])'}
  - {expression: 'size([string(bool([dyn(1)][0]))]) == 0', messageExpression: '''8 %s''.format([[string(bool([dyn(1)][0]))]])'}
  - {expression: 'size([string(string([1e21][0]))]) == 0', messageExpression: '''9 %s''.format([[string(string([1e21][0]))]])'}
  - {expression: 'size([string(string([100000.0][0]))]) == 0', messageExpression: '''10 %s''.format([[string(string([100000.0][0]))]])'}
  - {expression: 'size([string(string([1e-5][0]))]) == 0', messageExpression: '''11 %s''.format([[string(string([1e-5][0]))]])'}
  - {expression: 'size([string(string([-0.0][0]))]) == 0', messageExpression: '''12 %s''.format([[string(string([-0.0][0]))]])'}
  - {expression: 'size([string(string([b''\xc3''][0]))]) == 0', messageExpression: '''13 %s''.format([[string(string([b''\xc3''][0]))]])'}
  - {expression: 'size([string(string([duration(''-1ns'')][0]))]) == 0', messageExpression: '''14 %s''.format([[string(string([duration(''-1ns'')][0]))]])'}
  - {expression: 'size([string(string([duration(''2562047h'')][0]))]) == 0', messageExpression: '''15 %s''.format([[string(string([duration(''2562047h'')][0]))]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: conversions-2}
spec:
  policyName: conversions-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: conversions-3}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [conversions-3]
  validations:
  - {expression: 'size([string(string([timestamp(''2020-01-01T00:00:00.10-00:30'')][0]))]) == 0', messageExpression: '''0 %s''.format([[string(string([timestamp(''2020-01-01T00:00:00.10-00:30'')][0]))]])'}
  - {expression: 'size([string(string([dyn([1])][0]))]) == 0', messageExpression: '''1 %s''.format([[string(string([dyn([1])][0]))]])'}
  - {expression: 'size([string(string([dyn(null)][0]))]) == 0', messageExpression: '''2 %s''.format([[string(string([dyn(null)][0]))]])'}
  - {expression: 'size([string(duration([1][0]))]) == 0', messageExpression: '''3 %s''.format([[string(duration([1][0]))]])'}
  - {expression: 'size([string(duration([''1''][0]))]) == 0', messageExpression: '''4 %s''.format([[string(duration([''1''][0]))]])'}
  - {expression: 'size([string(duration([''1d''][0]))]) == 0', messageExpression: '''5 %s''.format([[string(duration([''1d''][0]))]])'}
  - {expression: 'size([string(duration([''.5m''][0]))]) == 0', messageExpression: '''6 %s''.format([[string(duration([''.5m''][0]))]])'}
  - {expression: 'size([string(duration([''9999999h''][0]))]) == 0', messageExpression: '''7 %s''.format([[string(duration([''9999999h''][0]))]])'}
  - {expression: 'size([string(timestamp([253402300800][0]))]) == 0', messageExpression: '''8 %s''.format([[string(timestamp([253402300800][0]))]])'}
  - {expression: 'size([string(timestamp([-62135596800][0]))]) == 0', messageExpression: '''9 %s''.format([[string(timestamp([-62135596800][0]))]])'}
  - {expression: 'size([string(timestamp([''0000-01-01T00:00:00Z''][0]))]) == 0', messageExpression: '''10 %s''.format([[string(timestamp([''0000-01-01T00:00:00Z''][0]))]])'}
  - {expression: 'size([string(timestamp([''2020-01-01t00:00:00Z''][0]))]) == 0', messageExpression: '''11 %s''.format([[string(timestamp([''2020-01-01t00:00:00Z''][0]))]])'}
  - {expression: 'size([string(timestamp([''2020-01-01T00:00:00,5Z''][0]))]) == 0', messageExpression: '''12 %s''.format([[string(timestamp([''2020-01-01T00:00:00,5Z''][0]))]])'}
  - {expression: 'size([string(timestamp([''0001-01-01T00:00:00+01:00''][0]))]) == 0', messageExpression: '''13 %s''.format([[string(timestamp([''0001-01-01T00:00:00+01:00''][0]))]])'}
  - {expression: 'size([string(bytes([dyn(1)][0]))]) == 0', messageExpression: '''14 %s''.format([[string(bytes([dyn(1)][0]))]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: conversions-3}
spec:
  policyName: conversions-3
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: time-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [time-1]
  validations:
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear(""), t.getHours(""), t.getMinutes("")])]) == 0', messageExpression: '''0 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear(""), t.getHours(""), t.getMinutes("")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("UTC"), t.getHours("UTC"), t.getMinutes("UTC")])]) == 0', messageExpression: '''1 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("UTC"), t.getHours("UTC"), t.getMinutes("UTC")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("Local"), t.getHours("Local"), t.getMinutes("Local")])]) == 0', messageExpression: '''2 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("Local"), t.getHours("Local"), t.getMinutes("Local")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("utc"), t.getHours("utc"), t.getMinutes("utc")])]) == 0', messageExpression: '''3 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("utc"), t.getHours("utc"), t.getMinutes("utc")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("Asia/Kathmandu"), t.getHours("Asia/Kathmandu"), t.getMinutes("Asia/Kathmandu")])]) == 0', messageExpression: '''4 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("Asia/Kathmandu"), t.getHours("Asia/Kathmandu"), t.getMinutes("Asia/Kathmandu")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("america/new_york"), t.getHours("america/new_york"), t.getMinutes("america/new_york")])]) == 0', messageExpression: '''5 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("america/new_york"), t.getHours("america/new_york"), t.getMinutes("america/new_york")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("+5:45"), t.getHours("+5:45"), t.getMinutes("+5:45")])]) == 0', messageExpression: '''6 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("+5:45"), t.getHours("+5:45"), t.getMinutes("+5:45")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("-00:30"), t.getHours("-00:30"), t.getMinutes("-00:30")])]) == 0', messageExpression: '''7 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("-00:30"), t.getHours("-00:30"), t.getMinutes("-00:30")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("25:99"), t.getHours("25:99"), t.getMinutes("25:99")])]) == 0', messageExpression: '''8 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("25:99"), t.getHours("25:99"), t.getMinutes("25:99")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("1:-30"), t.getHours("1:-30"), t.getMinutes("1:-30")])]) == 0', messageExpression: '''9 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("1:-30"), t.getHours("1:-30"), t.getMinutes("1:-30")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear(":"), t.getHours(":"), t.getMinutes(":")])]) == 0', messageExpression: '''10 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear(":"), t.getHours(":"), t.getMinutes(":")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("a:1"), t.getHours("a:1"), t.getMinutes("a:1")])]) == 0', messageExpression: '''11 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("a:1"), t.getHours("a:1"), t.getMinutes("a:1")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("1:2:3"), t.getHours("1:2:3"), t.getMinutes("1:2:3")])]) == 0', messageExpression: '''12 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("1:2:3"), t.getHours("1:2:3"), t.getMinutes("1:2:3")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("99999999999999999999:0"), t.getHours("99999999999999999999:0"), t.getMinutes("99999999999999999999:0")])]) == 0', messageExpression: '''13 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("99999999999999999999:0"), t.getHours("99999999999999999999:0"), t.getMinutes("99999999999999999999:0")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("999999999999:0"), t.getHours("999999999999:0"), t.getMinutes("999999999999:0")])]) == 0', messageExpression: '''14 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("999999999999:0"), t.getHours("999999999999:0"), t.getMinutes("999999999999:0")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("../x"), t.getHours("../x"), t.getMinutes("../x")])]) == 0', messageExpression: '''15 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("../x"), t.getHours("../x"), t.getMinutes("../x")])]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: time-1}
spec:
  policyName: time-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: time-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [time-2]
  validations:
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("/x"), t.getHours("/x"), t.getMinutes("/x")])]) == 0', messageExpression: '''0 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("/x"), t.getHours("/x"), t.getMinutes("/x")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("Z"), t.getHours("Z"), t.getMinutes("Z")])]) == 0', messageExpression: '''1 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("Z"), t.getHours("Z"), t.getMinutes("Z")])]])'}
  - {expression: 'size([[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("EST5EDT"), t.getHours("EST5EDT"), t.getMinutes("EST5EDT")])]) == 0', messageExpression: '''2 %s''.format([[[timestamp(''2024-12-31T23:30:00Z'')].map(t, [t.getDayOfYear("EST5EDT"), t.getHours("EST5EDT"), t.getMinutes("EST5EDT")])]])'}
  - {expression: 'size([timestamp(''2020-01-01T00:30:00+02:00'').getFullYear()]) == 0', messageExpression: '''3 %s''.format([[timestamp(''2020-01-01T00:30:00+02:00'').getFullYear()]])'}
  - {expression: 'size([timestamp(''0001-01-01T00:00:00Z'').getFullYear(''-01:00'')]) == 0', messageExpression: '''4 %s''.format([[timestamp(''0001-01-01T00:00:00Z'').getFullYear(''-01:00'')]])'}
  - {expression: 'size([timestamp(''1800-01-01T00:00:00Z'').getSeconds(''Europe/Amsterdam'')]) == 0', messageExpression: '''5 %s''.format([[timestamp(''1800-01-01T00:00:00Z'').getSeconds(''Europe/Amsterdam'')]])'}
  - {expression: 'size([timestamp(''9999-07-01T00:00:00Z'').getHours(''America/New_York'')]) == 0', messageExpression: '''6 %s''.format([[timestamp(''9999-07-01T00:00:00Z'').getHours(''America/New_York'')]])'}
  - {expression: 'size([timestamp(''1969-12-31T23:59:59.9996Z'').getMilliseconds()]) == 0', messageExpression: '''7 %s''.format([[timestamp(''1969-12-31T23:59:59.9996Z'').getMilliseconds()]])'}
  - {expression: 'size([duration(''-1.9999s'').getMilliseconds()]) == 0', messageExpression: '''8 %s''.format([[duration(''-1.9999s'').getMilliseconds()]])'}
  - {expression: 'size([duration(''2000000h59m59.999999999s'').getHours()]) == 0', messageExpression: '''9 %s''.format([[duration(''2000000h59m59.999999999s'').getHours()]])'}
  - {expression: 'size([dyn(''x'').getHours()]) == 0', messageExpression: '''10 %s''.format([[dyn(''x'').getHours()]])'}
  - {expression: 'size([dyn(duration(''1h'')).getHours(''UTC'')]) == 0', messageExpression: '''11 %s''.format([[dyn(duration(''1h'')).getHours(''UTC'')]])'}
  - {expression: 'size([dyn(1).getDate()]) == 0', messageExpression: '''12 %s''.format([[dyn(1).getDate()]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: time-2}
spec:
  policyName: time-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: lists-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [lists-1]
  validations:
  - {expression: 'size([dyn([]).sum()]) == 0', messageExpression: '''0 %s''.format([[dyn([]).sum()]])'}
  - {expression: 'size([dyn([]).min()]) == 0', messageExpression: '''1 %s''.format([[dyn([]).min()]])'}
  - {expression: 'size([[dyn(1), dyn(2.0)].sum()]) == 0', messageExpression: '''2 %s''.format([[[dyn(1), dyn(2.0)].sum()]])'}
  - {expression: 'size([[dyn(1.0), dyn(2)].sum()]) == 0', messageExpression: '''3 %s''.format([[[dyn(1.0), dyn(2)].sum()]])'}
  - {expression: 'size([[dyn(1), dyn(true)].sum()]) == 0', messageExpression: '''4 %s''.format([[[dyn(1), dyn(true)].sum()]])'}
  - {expression: 'size([[dyn(''a'')].sum()]) == 0', messageExpression: '''5 %s''.format([[[dyn(''a'')].sum()]])'}
  - {expression: 'size([[9223372036854775807, 1].sum()]) == 0', messageExpression: '''6 %s''.format([[[9223372036854775807, 1].sum()]])'}
  - {expression: 'size([[1u, 18446744073709551615u].sum()]) == 0', messageExpression: '''7 %s''.format([[[1u, 18446744073709551615u].sum()]])'}
  - {expression: 'size([[duration(''1s''), duration(''2s'')].sum()]) == 0', messageExpression: '''8 %s''.format([[[duration(''1s''), duration(''2s'')].sum()]])'}
  - {expression: 'size([[dyn(duration(''1s'')), dyn(timestamp(1))].sum()]) == 0', messageExpression: '''9 %s''.format([[[dyn(duration(''1s'')), dyn(timestamp(1))].sum()]])'}
  - {expression: 'size([[dyn(2), dyn(1.5), dyn(1u)].min()]) == 0', messageExpression: '''10 %s''.format([[[dyn(2), dyn(1.5), dyn(1u)].min()]])'}
  - {expression: 'size([[dyn(2), dyn(''a''), dyn(3)].max()]) == 0', messageExpression: '''11 %s''.format([[[dyn(2), dyn(''a''), dyn(3)].max()]])'}
  - {expression: 'size([[dyn(2), dyn(null)].max()]) == 0', messageExpression: '''12 %s''.format([[[dyn(2), dyn(null)].max()]])'}
  - {expression: 'size([[dyn(null)].max()]) == 0', messageExpression: '''13 %s''.format([[[dyn(null)].max()]])'}
  - {expression: 'size([[dyn(2), dyn(''a''), dyn(1)].isSorted()]) == 0', messageExpression: '''14 %s''.format([[[dyn(2), dyn(''a''), dyn(1)].isSorted()]])'}
  - {expression: 'size([[dyn(2), dyn([1])].isSorted()]) == 0', messageExpression: '''15 %s''.format([[[dyn(2), dyn([1])].isSorted()]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: lists-1}
spec:
  policyName: lists-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: lists-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [lists-2]
  validations:
  - {expression: 'size([[1.0, double(''NaN''), 0.0].isSorted()]) == 0', messageExpression: '''0 %s''.format([[[1.0, double(''NaN''), 0.0].isSorted()]])'}
  - {expression: 'size([[double(''NaN''), 1.0].max()]) == 0', messageExpression: '''1 %s''.format([[[double(''NaN''), 1.0].max()]])'}
  - {expression: 'size([[true, false].isSorted()]) == 0', messageExpression: '''2 %s''.format([[[true, false].isSorted()]])'}
  - {expression: 'size([[dyn(1), dyn(1.0), dyn(1u)].lastIndexOf(1)]) == 0', messageExpression: '''3 %s''.format([[[dyn(1), dyn(1.0), dyn(1u)].lastIndexOf(1)]])'}
  - {expression: 'size([dyn({''a'': 1}).sum()]) == 0', messageExpression: '''4 %s''.format([[dyn({''a'': 1}).sum()]])'}
  - {expression: 'size([dyn(1).indexOf(1)]) == 0', messageExpression: '''5 %s''.format([[dyn(1).indexOf(1)]])'}
  - {expression: 'size([sets.contains([dyn(1)], [dyn(1.0)])]) == 0', messageExpression: '''6 %s''.format([[sets.contains([dyn(1)], [dyn(1.0)])]])'}
  - {expression: 'size([sets.equivalent([1, 1], [1])]) == 0', messageExpression: '''7 %s''.format([[sets.equivalent([1, 1], [1])]])'}
  - {expression: 'size([sets.intersects([], [])]) == 0', messageExpression: '''8 %s''.format([[sets.intersects([], [])]])'}
  - {expression: 'size([sets.contains(dyn(1), [1])]) == 0', messageExpression: '''9 %s''.format([[sets.contains(dyn(1), [1])]])'}
  - {expression: 'size([[].first().hasValue()]) == 0', messageExpression: '''10 %s''.format([[[].first().hasValue()]])'}
  - {expression: 'size([[1, 2].last().value()]) == 0', messageExpression: '''11 %s''.format([[[1, 2].last().value()]])'}
  - {expression: 'size([optional.unwrap([optional.of(1), optional.none()])]) == 0', messageExpression: '''12 %s''.format([[optional.unwrap([optional.of(1), optional.none()])]])'}
  - {expression: 'size([[dyn(optional.of(1)), dyn(2)].unwrapOpt()]) == 0', messageExpression: '''13 %s''.format([[[dyn(optional.of(1)), dyn(2)].unwrapOpt()]])'}
  - {expression: 'size([dyn([2]).unwrapOpt()]) == 0', messageExpression: '''14 %s''.format([[dyn([2]).unwrapOpt()]])'}
  - {expression: 'size([optional.none().value()]) == 0', messageExpression: '''15 %s''.format([[optional.none().value()]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: lists-2}
spec:
  policyName: lists-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: lists-3}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [lists-3]
  validations:
  - {expression: 'size([dyn(1).hasValue()]) == 0', messageExpression: '''0 %s''.format([[dyn(1).hasValue()]])'}
  - {expression: 'size([[dyn(0u), dyn(-0.0), dyn(''''), dyn(b''''), dyn([]), dyn({}), dyn(null), dyn(false), dyn(duration(''0s'')), dyn(timestamp(0)), dyn(timestamp(-62135596800)), dyn(optional.none()), dyn(quantity(''0'')), dyn(int)].map(x, optional.ofNonZeroValue(x).hasValue())]) == 0', messageExpression: '''1 %s''.format([[[dyn(0u), dyn(-0.0), dyn(''''), dyn(b''''), dyn([]), dyn({}), dyn(null), dyn(false), dyn(duration(''0s'')), dyn(timestamp(0)), dyn(timestamp(-62135596800)), dyn(optional.none()), dyn(quantity(''0'')), dyn(int)].map(x, optional.ofNonZeroValue(x).hasValue())]])'}
  - {expression: 'size([[1].all(i, v, i < v)]) == 0', messageExpression: '''2 %s''.format([[[1].all(i, v, i < v)]])'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: lists-3}
spec:
  policyName: lists-3
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: authorizer-1}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [authorizer-1]
  validations:
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''kube-system'', ''deployment-controller'').group(''apps'').resource(''replicasets'').check(''create'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''kube-system'', ''bootstrap-signer'').group('''').resource(''configmaps'').namespace(''kube-public'').name(''cluster-info'').check(''update'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''kube-system'', ''bootstrap-signer'').group('''').resource(''configmaps'').namespace(''kube-public'').check(''update'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''a'', ''b'').path(''/openid/v1/jwks'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''a'', ''b'').path(''/healthz'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''a'', ''lost'').path(''/x'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''default'', ''lost'').group('''').resource(''pods'').namespace(''default'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''a'', ''scaler'').group(''apps'').resource(''x'').subresource(''scale'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: authorizer-1}
spec:
  policyName: authorizer-1
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: authorizer-2}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [authorizer-2]
  validations:
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''a'', ''scaler'').group(''apps'').resource(''x'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''a'', ''scaler'').group(''apps'').resource(''x/scale'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''a'', ''scaler'').path(''/logs/a'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''a'', ''scaler'').path(''/logs'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''a'', ''scaler'').group(''apps'').resource(''x'').subresource(''scale'').labelSelector(''!!'').fieldSelector(''a'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''A'', ''b'').path(''/'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.serviceAccount(''a'', '''').path(''/'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.path('' '').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: authorizer-2}
spec:
  policyName: authorizer-2
  validationActions: [Warn]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: authorizer-3}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [configmaps]
      resourceNames: [authorizer-3]
  validations:
  - {expression: '{}[''%s''.format([[[authorizer.group('''').resource('''').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.requestResource.check('''')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[[authorizer.requestResource.labelSelector(''!!'').check(''get'')].map(d, [string(d.allowed()), d.reason(), d.error()])]])] == 0'}
  - {expression: '{}[''%s''.format([[authorizer == authorizer]])] == 0'}
  - {expression: '{}[''%s''.format([[authorizer != authorizer]])] == 0'}
  - {expression: '{}[''%s''.format([[type(authorizer.path(''/''))]])] == 0'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: authorizer-3}
spec:
  policyName: authorizer-3
  validationActions: [Warn]
