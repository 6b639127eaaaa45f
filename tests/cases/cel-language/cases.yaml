# Model-written corners of the CEL language: one policy and one ConfigMap for each expression.
cases:
- name: e1
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e1
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e2
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e2
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e3
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e3
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e4
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e4
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e5
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e5
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e6
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e6
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e7
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e7
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e8
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e8
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e9
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e9
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e10
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e10
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e11
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e11
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e12
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e12
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e13
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e13
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e14
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e14
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e15
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e15
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e16
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e16
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e17
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e17
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e18
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e18
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e19
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e19
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e20
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e20
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e21
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e21
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e22
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e22
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e23
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e23
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e24
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e24
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e25
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e25
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e26
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e26
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e27
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e27
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e28
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e28
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e29
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e29
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e30
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e30
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e31
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e31
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e32
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e32
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e33
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e33
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e34
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e34
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e35
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e35
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e36
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e36
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e37
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e37
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e38
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e38
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e39
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e39
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e40
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e40
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e41
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e41
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e42
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e42
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e43
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e43
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e44
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e44
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e45
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e45
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e46
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e46
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e47
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e47
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e48
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e48
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e49
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e49
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e50
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e50
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e51
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e51
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e52
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e52
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e53
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e53
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e54
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e54
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e55
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e55
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e56
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e56
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e57
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e57
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e58
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e58
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e59
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e59
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e60
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e60
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e61
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e61
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e62
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e62
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e63
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e63
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e64
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e64
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e65
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e65
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e66
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e66
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e67
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e67
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e68
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e68
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e69
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e69
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e70
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e70
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e71
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e71
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e72
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e72
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e73
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e73
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e74
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e74
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
- name: e75
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: e75
      finalizers: [a/b]
    data: {q: 1Gi, ip: 10.0.0.1, s: text}
