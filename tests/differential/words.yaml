# What a changed field may become.

strings: ['', '', a, b, zz, B_ x, ../a, /a/../b, /a, a-, 1a, a/b, ..a, ' a', a.b, '*', é, '1', A,
  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]
integers: [-1, 0, 0, 1, 1, 2, 3, 100, 101, 600, 30001, 65536, 200000, 2000000000]
quantities: ['-1', '0', 0, 1, 0.5, 1500m, '1.500', '+1', '007', 1E3, 1e-4, 1024Mi, 1.5Gi, 100m, 2Mi, '9', 0.1Ki, 12e6, 1n,
  1Ei, '1073741824']
amounts: [0, 1, -1, 80, 70000, 0%, 10%, 101%, h, '', '1']
times: ['2020-01-01T00:00:00Z', '2021-06-01T12:00:00+02:00', null]
keys: [a, b, B_ x, k8s.io/a, x.y/z, '', cpu, memory, storage, pods, hugepages-2Mi, ephemeral-storage, requests.cpu]
junk: [null, null, null, 1, 1.5, a, true, [], {}, [null], {zz: 1}]

# A word may become another of its family.
families:
- [Always, OnFailure, Never, IfNotPresent]
- [In, NotIn, Exists, DoesNotExist, Gt, Equal]
- [linux, windows]
- [10.96.9.9, 10.96.9.19, None]
- [1.1.1.1, 127.0.0.1, '::2', 01.1.1.1, 169.254.1.1, '::ffff:1.1.1.1']
- [10.0.0.0/8, 10.1.0.0/16, 10.0.0.1/8, '::/0', 10.0.0.0/24]
- [a.b, '*.b', 1.1.1.1, a_b.c, .]
- [Resource, Pods, Object, External, ContainerResource]
- [Utilization, Value, AverageValue]
- [Container, Pod, PersistentVolumeClaim]
- [User, Group, ServiceAccount]
- [ClusterRole, Role]
- [Namespace, Cluster, Namespaced]
- [Complete, Failed, FailureTarget, Suspended, SuccessCriteriaMet]
- ['True', 'False', Unknown]
- [A, CAP_SYS_ADMIN, NET_BIND_SERVICE, ALL, CHOWN]
- [Europe/Berlin, Local, UTC, utc, Etc/GMT+1]
- [0 * * * *, '@daily', TZ=UTC 0 * * * *, 61 * * * *, '* * * *']
- [metadata.name, metadata.labels, spec.nodeName, status.podIP, "metadata.labels['a']"]
- [high, ordinary, system-node-critical]
- [privileged, baseline, restricted]
- [string, integer, number, boolean, object, array]
- [atomic, set, map, granular]
- [CREATE, UPDATE, DELETE, CONNECT, '*']
- [Deny, Warn, Audit, Allow]

# Valid and nearly valid strings of a schema's formats.
formats:
  date: ['2024-02-29', '2023-02-29', 2024-1-1]
  date-time: ['2024-02-29T10:00:00Z', '2024-02-29T10:00:00.5+02:00', '2024-02-29T24:00:00Z', '2024-02-29T10:00:00']
  duration: [1h, 1.5h, 3 days, x, '5', -1s]
  byte: [YQ==, YQ=, '', abcd]
  email: [a@b.c, A B <a@b>, a, a..b@c]
  hostname: [a, a-b, a.bc, a-.bc, a_b.com]
  ipv4: [1.2.3.4, 01.2.3.4, '::1']
  cidr: [1.2.3.4/8, '::/129', 1.2.3.4]
  uuid: [123e4567-e89b-42d3-a456-426614174000, '123']
  uri: [/a, 'http://a/b', a]
