# Model-written. Each valid object is followed by copies with many faults at once.
cases:
- name: persistentvolume-create-1-faults
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: s31c}, spec: {accessModes: [ReadWriteOnce],
      capacity: {storage: 1Gi}, hostPath: {path: '', type: a/b}}}
- name: persistentvolume-create-2-faults
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: s32c}, spec: {accessModes: [ReadWriteOnce],
      capacity: {storage: 1Gi}, iscsi: {targetPortal: '', iqn: a.b, lun: -1, chapAuthSession: true,
        secretRef: {name: ''}, initiatorName: B_ x}}}
- name: persistentvolume-create-3-faults
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: s33c}, spec: {accessModes: [ReadWriteOnce],
      capacity: {storage: 1Gi}, cinder: {secretRef: {}}}}
- name: persistentvolume-create-4-faults
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: s34c}, spec: {accessModes: [ReadWriteOnce],
      capacity: {storage: 1Gi}, storageos: {volumeName: '', secretRef: {}}}}
- name: persistentvolume-create-5-faults
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: s35c}, spec: {accessModes: [ReadWriteOnce],
      capacity: {storage: 1Gi}, csi: {driver: '', nodePublishSecretRef: {name: '', namespace: a/b},
        controllerExpandSecretRef: {name: '', namespace: ''}}}}
- name: service-create-1-valid
  object: {apiVersion: v1, kind: Service, metadata: {name: s64c}, spec: {type: LoadBalancer, selector: {a: b},
      externalTrafficPolicy: Local, internalTrafficPolicy: Local, loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true,
      loadBalancerSourceRanges: [10.0.0.0/8], externalIPs: [1.1.1.1], trafficDistribution: PreferClose,
      sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}, ports: [{name: a,
          port: 80, targetPort: h, protocol: TCP, appProtocol: a}, {name: b, port: 81, targetPort: 81}]}}
- name: service-create-1-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s64c}, spec: {type: LoadBalancer, selector: {a: B_
          x}, externalTrafficPolicy: Local, internalTrafficPolicy: Local, loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true,
      loadBalancerSourceRanges: [zz], externalIPs: [.], trafficDistribution: PreferClose, sessionAffinity: ClientIP,
      sessionAffinityConfig: {clientIP: {timeoutSeconds: 0}}, ports: [{targetPort: B_ x, protocol: /a/../b,
          appProtocol: ..a}, {targetPort: 200000}]}}
- name: service-create-1-more-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s64c}, spec: {type: ClusterIP, selector: {a: b},
      externalTrafficPolicy: zz, internalTrafficPolicy: utc, loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true,
      loadBalancerSourceRanges: [10.0.0.0/8], externalIPs: [1.1.1.1], trafficDistribution: zz, sessionAffinity: zz,
      sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}, ports: [{}, {}]}}
- name: service-update-1-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s64u}, spec: {type: LoadBalancer, selector: {a: ..a},
      externalTrafficPolicy: Local, internalTrafficPolicy: Local, loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true,
      loadBalancerSourceRanges: [zz], externalIPs: [zz], trafficDistribution: PreferClose, sessionAffinity: ClientIP,
      sessionAffinityConfig: {clientIP: {timeoutSeconds: 200000}}, ports: [{name: B_ x, port: 200000,
          targetPort: B_ x, protocol: B_ x, appProtocol: B_ x}, {name: B_ x, targetPort: 200000}]}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Service, metadata: {name: s64u}, spec: {type: LoadBalancer, selector: {a: b},
      externalTrafficPolicy: Local, internalTrafficPolicy: Local, loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true,
      loadBalancerSourceRanges: [10.0.0.0/8], externalIPs: [1.1.1.1], trafficDistribution: PreferClose,
      sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}, ports: [{name: a,
          port: 80, targetPort: h, protocol: TCP, appProtocol: a}, {name: b, port: 81, targetPort: 81}]}}
- name: service-status-1-valid
  object: {apiVersion: v1, kind: Service, metadata: {name: s65s}, spec: {type: LoadBalancer, selector: {a: b},
      externalTrafficPolicy: Local, internalTrafficPolicy: Local, loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true,
      loadBalancerSourceRanges: [10.0.0.0/8], externalIPs: [1.1.1.1], trafficDistribution: PreferClose,
      sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}, ports: [{name: a,
          port: 80, targetPort: h, protocol: TCP, appProtocol: a}, {name: b, port: 81, targetPort: 81}]},
    status: {loadBalancer: {ingress: [{ip: 1.1.1.1, ipMode: VIP}, {hostname: a}]}}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Service, metadata: {name: s65s}, spec: {type: LoadBalancer, selector: {a: b},
      externalTrafficPolicy: Local, internalTrafficPolicy: Local, loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true,
      loadBalancerSourceRanges: [10.0.0.0/8], externalIPs: [1.1.1.1], trafficDistribution: PreferClose,
      sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}, ports: [{name: a,
          port: 80, targetPort: h, protocol: TCP, appProtocol: a}, {name: b, port: 81, targetPort: 81}]}}
  subResource: status
- name: service-status-1-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s65s}, spec: {type: LoadBalancer, selector: {a: b},
      externalTrafficPolicy: Local, internalTrafficPolicy: Local, loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true,
      loadBalancerSourceRanges: [10.0.0.0/8], externalIPs: [1.1.1.1], trafficDistribution: PreferClose,
      sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}, ports: [{name: a,
          port: 80, targetPort: h, protocol: TCP, appProtocol: a}, {name: b, port: 81, targetPort: 81}]},
    status: {loadBalancer: {ingress: [{ipMode: VIP}, {hostname: B_ x, ipMode: VIP}]}}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Service, metadata: {name: s65s}, spec: {type: LoadBalancer, selector: {a: b},
      externalTrafficPolicy: Local, internalTrafficPolicy: Local, loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true,
      loadBalancerSourceRanges: [10.0.0.0/8], externalIPs: [1.1.1.1], trafficDistribution: PreferClose,
      sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}, ports: [{name: a,
          port: 80, targetPort: h, protocol: TCP, appProtocol: a}, {name: b, port: 81, targetPort: 81}]}}
  subResource: status
- name: service-create-2-valid
  object: {apiVersion: v1, kind: Service, metadata: {name: s66c}, spec: {type: NodePort, clusterIP: 10.96.9.9,
      clusterIPs: [10.96.9.9], ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{port: 80, nodePort: 31111}]}}
- name: service-create-2-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s66c}, spec: {type: /a/../b, clusterIP: 10.96.9.9,
      clusterIPs: [10.96.9.9], ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{port: 0, nodePort: 31111}],
      loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true, loadBalancerSourceRanges: [10.0.0.0/8]}}
- name: service-create-2-more-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s66c}, spec: {type: NodePort, clusterIP: 10.96.9.9,
      clusterIPs: [10.96.9.9], ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{}]}}
- name: service-update-2-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s67u}, spec: {type: zz, clusterIP: 10.96.9.19, clusterIPs: [
        10.96.9.19], ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{port: 200000}], loadBalancerSourceRanges: [
        10.0.0.0/8], loadBalancerClass: a/b}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Service, metadata: {name: s67u}, spec: {type: ClusterIP, clusterIP: 10.96.9.19,
      clusterIPs: [10.96.9.19], ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{port: 80}]}}
- name: service-create-3-valid
  object: {apiVersion: v1, kind: Service, metadata: {name: s68c}, spec: {type: ExternalName, externalName: a.b.}}
- name: service-create-3-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s68c}, spec: {type: a.b, externalName: B_ x, externalTrafficPolicy: Local,
      loadBalancerClass: a/b}}
- name: service-create-3-more-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s68c}}
- name: service-update-3-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s68u}, spec: {type: B_ x, externalName: B_ x, loadBalancerSourceRanges: [
        10.0.0.0/8], allocateLoadBalancerNodePorts: true}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Service, metadata: {name: s68u}, spec: {type: ExternalName, externalName: a.b.}}
- name: service-create-4-valid
  object: {apiVersion: v1, kind: Service, metadata: {name: s69c}, spec: {clusterIP: None, type: ClusterIP}}
- name: service-create-4-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s69c}, spec: {clusterIP: None, type: zz, allocateLoadBalancerNodePorts: true}}
- name: service-create-4-more-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s69c}, spec: {}}
- name: service-update-4-faults
  object: {apiVersion: v1, kind: Service, metadata: {name: s69u}, spec: {clusterIP: None, type: a/b, allocateLoadBalancerNodePorts: true,
      externalTrafficPolicy: Local}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Service, metadata: {name: s69u}, spec: {clusterIP: None, type: ClusterIP}}
- name: ingress-create-1-valid
  object: {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {annotations: {kubernetes.io/ingress.class: a},
      name: s70c}, spec: {ingressClassName: a, defaultBackend: {resource: {apiGroup: a, kind: A, name: a}},
      tls: [{hosts: ['*.a.b'], secretName: a}], rules: [{host: a.b, http: {paths: [{path: /a, pathType: Prefix,
                backend: {service: {name: a, port: {number: 80}}}}, {path: /b, pathType: ImplementationSpecific,
                backend: {service: {name: a, port: {name: h}}}}]}}]}}
- name: ingress-create-1-faults
  object: {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {annotations: {kubernetes.io/ingress.class: a},
      name: s70c}, spec: {ingressClassName: a, defaultBackend: {resource: {apiGroup: a, kind: A, name: ../a}},
      tls: [{hosts: [' a'], secretName: a}], rules: [{host: a_b.c, http: {paths: [{path: zz, pathType: zz,
                backend: {service: {port: {}}}}, {path: zz, pathType: /a/../b, backend: {service: {
                    name: '', port: {name: ..a, number: 80}}}}]}}]}}
- name: ingress-create-1-more-faults
  object: {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {annotations: {kubernetes.io/ingress.class: B_
          x, B_ x: a}, name: s70c}, spec: {ingressClassName: B_ x, defaultBackend: {resource: {apiGroup: '',
          kind: /a/../b, name: a}}, tls: [{hosts: ['*.a.b'], secretName: ' a'}], rules: [{host: a.b,
          http: {paths: [{path: /a, pathType: Prefix, backend: {service: {name: a, port: {number: 80,
                      name: h}}}}, {path: /b, pathType: ImplementationSpecific, backend: {service: {
                    name: a}}}]}}]}}
- name: ingressclass-create-1-valid
  object: {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: s71c}, spec: {controller: a.b/c,
      parameters: {kind: A, name: a, scope: Namespace, namespace: a}}}
- name: ingressclass-create-1-faults
  object: {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: s71c}, spec: {parameters: {
        kind: '', name: '', scope: '', namespace: B_ x}}}
- name: ingressclass-create-1-more-faults
  object: {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: s71c}, spec: {controller: a.b/c,
      parameters: {}}}
- name: ingressclass-update-1-faults
  object: {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: s71u}, spec: {controller: ' a',
      parameters: {scope: ..a, namespace: B_ x}}}
  operation: UPDATE
  existing: {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: s71u}, spec: {controller: a.b/c,
      parameters: {kind: A, name: a, scope: Namespace, namespace: a}}}
- name: networkpolicy-create-1-valid
  object: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: s72c}, spec: {podSelector: {
        matchLabels: {a: b}, matchExpressions: [{key: k, operator: In, values: [v]}]}, policyTypes: [
        Ingress, Egress], ingress: [{ports: [{port: 80, endPort: 81, protocol: TCP}], from: [{podSelector: {}},
            {ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}}]}], egress: [{ports: [{port: h}], to: [
            {namespaceSelector: {}}]}]}}
- name: networkpolicy-create-1-faults
  object: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: s72c}, spec: {podSelector: {
        matchLabels: {a: b}, matchExpressions: [{key: k, operator: DoesNotExist, values: [B_ x]}]},
      policyTypes: [Ingress, Egress], ingress: [{ports: [{port: -1, endPort: 200000, protocol: B_ x}],
          from: [{}, {ipBlock: {cidr: '', except: ['::/0']}, podSelector: {}}]}], egress: [{ports: [
            {port: '', endPort: 81}], to: [{}]}]}}
- name: networkpolicy-create-1-more-faults
  object: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: s72c}, spec: {podSelector: {
        matchLabels: {a: b, B_ x: b}, matchExpressions: [{key: a-, operator: In}]}, policyTypes: ['',
        B_ x], ingress: [{ports: [{port: 80, endPort: 81, protocol: TCP}], from: [{podSelector: {},
              ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}}, {}]}], egress: [{ports: [{port: h}],
          to: [{namespaceSelector: {}}]}]}}
- name: configmap-create-1-valid
  object: {apiVersion: v1, kind: ConfigMap, metadata: {generateName: a-, labels: {a: b}, annotations: {A.b/c: d},
      finalizers: [a/b, orphan], ownerReferences: [{apiVersion: v1, kind: A, name: a, uid: a, controller: true}],
      name: s73c}, immutable: true, data: {a: b}, binaryData: {b: YQ==}}
- name: configmap-create-1-faults
  object: {apiVersion: v1, kind: ConfigMap, metadata: {generateName: /a/../b, labels: {a: b, B_ x: b}, annotations: {
        A.b/c: d, B_ x: d}, finalizers: [' a', zz], ownerReferences: [{kind: '', uid: '', controller: true}],
      name: s73c}, immutable: true, data: {a: b, B_ x: b}, binaryData: {b: YQ==, x.y/z: YQ==, k8s.io/a: YQ==}}
- name: configmap-create-1-more-faults
  object: {apiVersion: v1, kind: ConfigMap, metadata: {generateName: a-, labels: {a: B_ x}, annotations: {A.b/c: d,
        ? '' : d}, finalizers: [a/b, orphan], ownerReferences: [{}], name: s73c}, immutable: true, data: {
      a: b, x.y/z: b, ? '' : b, k8s.io/a: b}, binaryData: {b: YQ==, ? '' : YQ==, B_ x: YQ==}}
- name: configmap-update-1-faults
  object: {apiVersion: v1, kind: ConfigMap, metadata: {generateName: a-, labels: {a: b, B_ x: b}, annotations: {
        A.b/c: d, B_ x: d}, finalizers: ['', B_ x], ownerReferences: [{name: '', uid: '', controller: true}],
      name: s73u}, immutable: true, data: {a: b, B_ x: b, ? '' : b, k8s.io/a: b}, binaryData: {b: YQ==,
      B_ x: YQ==}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: ConfigMap, metadata: {generateName: a-, labels: {a: b}, annotations: {A.b/c: d},
      finalizers: [a/b, orphan], ownerReferences: [{apiVersion: v1, kind: A, name: a, uid: a, controller: true}],
      name: s73u}, immutable: true, data: {a: b}, binaryData: {b: YQ==}}
- name: secret-create-1-valid
  object: {apiVersion: v1, kind: Secret, metadata: {name: s74c}, type: kubernetes.io/tls, stringData: {tls.crt: a,
      tls.key: b}}
- name: secret-create-1-faults
  object: {apiVersion: v1, kind: Secret, metadata: {name: s74c}, type: kubernetes.io/tls, stringData: {x.y/z: a,
      ? '' : a, k8s.io/a: a, B_ x: a}}
- name: secret-create-1-more-faults
  object: {apiVersion: v1, kind: Secret, metadata: {name: s74c}, type: kubernetes.io/tls}
- name: secret-create-2-valid
  object: {apiVersion: v1, kind: Secret, metadata: {name: s75c}, type: kubernetes.io/dockerconfigjson, stringData: {
      .dockerconfigjson: '{}'}}
- name: secret-create-2-faults
  object: {apiVersion: v1, kind: Secret, metadata: {name: s75c}, type: kubernetes.io/dockerconfigjson, stringData: {
      ? '' : '{}', x.y/z: '{}', k8s.io/a: '{}', B_ x: '{}'}}
- name: secret-create-2-more-faults
  object: {apiVersion: v1, kind: Secret, metadata: {name: s75c}, type: kubernetes.io/dockerconfigjson}
- name: secret-create-3-valid
  object: {apiVersion: v1, kind: Secret, metadata: {name: s76c}, type: kubernetes.io/basic-auth, stringData: {
      username: a}}
- name: secret-create-3-faults
  object: {apiVersion: v1, kind: Secret, metadata: {name: s76c}, type: kubernetes.io/basic-auth, stringData: {
      B_ x: a, ? '' : a, x.y/z: a, k8s.io/a: a}}
- name: secret-create-3-more-faults
  object: {apiVersion: v1, kind: Secret, metadata: {name: s76c}, type: kubernetes.io/basic-auth}
- name: secret-create-4-valid
  object: {apiVersion: v1, kind: Secret, metadata: {name: s77c}, type: kubernetes.io/ssh-auth, stringData: {
      ssh-privatekey: a}}
- name: secret-create-4-faults
  object: {apiVersion: v1, kind: Secret, metadata: {name: s77c}, type: kubernetes.io/ssh-auth, stringData: {
      k8s.io/a: a, B_ x: a, ? '' : a, x.y/z: a}}
- name: secret-create-4-more-faults
  object: {apiVersion: v1, kind: Secret, metadata: {name: s77c}, type: kubernetes.io/ssh-auth}
- name: secret-create-5-valid
  object: {apiVersion: v1, kind: Secret, metadata: {annotations: {kubernetes.io/service-account.name: a}, name: s78c},
    type: kubernetes.io/service-account-token, immutable: true, stringData: {a: b}}
- name: secret-create-5-faults
  object: {apiVersion: v1, kind: Secret, metadata: {annotations: {B_ x: a}, name: s78c}, type: kubernetes.io/service-account-token,
    immutable: true, stringData: {a: b, x.y/z: b, B_ x: b, k8s.io/a: b, ? '' : b}}
- name: secret-create-5-more-faults
  object: {apiVersion: v1, kind: Secret, metadata: {annotations: {kubernetes.io/service-account.name: a, ? ''
        : a}, name: s78c}, type: kubernetes.io/service-account-token, immutable: true, stringData: {
      a: b}}
- name: secret-update-1-faults
  object: {apiVersion: v1, kind: Secret, metadata: {annotations: {kubernetes.io/service-account.name: '', ? ''
        : a}, name: s78u}, type: zz, stringData: {a: '', k8s.io/a: b, ? '' : b, B_ x: b, x.y/z: b}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Secret, metadata: {annotations: {kubernetes.io/service-account.name: a}, name: s78u},
    type: kubernetes.io/service-account-token, immutable: true, stringData: {a: b}}
- name: persistentvolumeclaim-create-1-valid
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: s79c}, spec: {accessModes: [ReadWriteOnce,
        ReadOnlyMany], volumeMode: Block, storageClassName: a, volumeName: a, volumeAttributesClassName: a,
      selector: {matchLabels: {a: b}}, dataSource: {apiGroup: a, kind: A, name: a}, dataSourceRef: {
        apiGroup: a, kind: A, name: a}, resources: {requests: {storage: 2Gi}}}}
- name: persistentvolumeclaim-create-1-faults
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: s79c}, spec: {accessModes: [B_ x, ReadOnlyMany],
      volumeMode: B_ x, storageClassName: a-, volumeName: a, volumeAttributesClassName: a-, selector: {
        matchLabels: {a: b, ? '' : b}}, dataSource: {kind: '', name: ''}, dataSourceRef: {apiGroup: ' a',
        kind: '', name: ''}, resources: {requests: {storage: '-1'}}}}
- name: persistentvolumeclaim-create-1-more-faults
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: s79c}, spec: {accessModes: [ReadWriteOnce,
        a-], volumeMode: Block, storageClassName: a, volumeName: a, volumeAttributesClassName: a, selector: {
        matchLabels: {a: B_ x}}, dataSource: {}, dataSourceRef: {}, resources: {}}}
- name: persistentvolumeclaim-update-1-faults
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: s79u}, spec: {accessModes: [ReadWriteOncePod,
        ReadOnlyMany], volumeMode: ..a, storageClassName: ../a, volumeName: a, volumeAttributesClassName: ' a',
      selector: {matchLabels: {a: b, B_ x: b}}, dataSource: {apiGroup: '', name: ''}, dataSourceRef: {
        apiGroup: '', kind: ''}, resources: {requests: {storage: '-1'}}}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: s79u}, spec: {accessModes: [ReadWriteOnce,
        ReadOnlyMany], volumeMode: Block, storageClassName: a, volumeName: a, volumeAttributesClassName: a,
      selector: {matchLabels: {a: b}}, dataSource: {apiGroup: a, kind: A, name: a}, dataSourceRef: {
        apiGroup: a, kind: A, name: a}, resources: {requests: {storage: 2Gi}}}}
- name: persistentvolume-create-6-faults
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: s80c}, spec: {accessModes: [B_ x], capacity: {},
      volumeMode: B_ x, storageClassName: B_ x, persistentVolumeReclaimPolicy: zz, local: {}, nodeAffinity: {
        required: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: B_ x}]}]}}, hostPath: {
        path: /a, type: File}, csi: {driver: a, volumeHandle: a, nodePublishSecretRef: {name: a, namespace: a},
        controllerExpandSecretRef: {name: a, namespace: a}}, storageos: {volumeName: a, secretRef: {
          name: a, namespace: a}}}}
- name: persistentvolume-update-1-faults
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: s80u}, spec: {accessModes: [''], capacity: {
        storage: '0', B_ x: 1Gi}, volumeMode: B_ x, storageClassName: B_ x, persistentVolumeReclaimPolicy: 1a,
      local: {path: ../a}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: a,
                  operator: DoesNotExist}]}]}}, cinder: {volumeID: a, secretRef: {name: a, namespace: a}},
      csi: {driver: a, volumeHandle: a, nodePublishSecretRef: {name: a, namespace: a}, controllerExpandSecretRef: {
          name: a, namespace: a}}, storageos: {volumeName: a, secretRef: {name: a, namespace: a}}}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: PersistentVolume, metadata: {name: s80u}, spec: {accessModes: [ReadWriteOnce],
      capacity: {storage: 1Gi}, volumeMode: Block, storageClassName: a, persistentVolumeReclaimPolicy: Retain,
      local: {path: /a}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: a,
                  operator: Exists}]}]}}}}
- name: storageclass-create-1-valid
  object: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: s81c}, provisioner: a/B, parameters: {
      a: b}, reclaimPolicy: Retain, volumeBindingMode: Immediate, allowedTopologies: [{matchLabelExpressions: [
          {key: a, values: [b]}]}]}
- name: storageclass-create-1-faults
  object: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: s81c}, parameters: {a: b, ? ''
      : b}, reclaimPolicy: ../a, volumeBindingMode: ..a, allowedTopologies: [{matchLabelExpressions: [
          {key: B_ x, values: []}]}]}
- name: storageclass-create-1-more-faults
  object: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: s81c}, provisioner: a/B, parameters: {
      a: b}, reclaimPolicy: Retain, volumeBindingMode: Immediate, allowedTopologies: [{matchLabelExpressions: [
          {}]}]}
- name: storageclass-update-1-faults
  object: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: s81u}, provisioner: B_ x, parameters: {
      a: zz}, reclaimPolicy: zz, volumeBindingMode: B_ x, allowedTopologies: [{matchLabelExpressions: [
          {key: B_ x}]}]}
  operation: UPDATE
  existing: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: s81u}, provisioner: a/B, parameters: {
      a: b}, reclaimPolicy: Retain, volumeBindingMode: Immediate, allowedTopologies: [{matchLabelExpressions: [
          {key: a, values: [b]}]}]}
- name: role-create-1-valid
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: s86c}, rules: [{verbs: [get],
        apiGroups: [''], resources: [pods]}]}
- name: role-create-1-faults
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: s86c}, rules: [{apiGroups: []}]}
- name: role-create-1-more-faults
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: s86c}, rules: [{}]}
- name: clusterrole-create-1-valid
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: s87c}, rules: [{verbs: [
          get], nonResourceURLs: [/a]}], aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: b},
          matchExpressions: [{key: k, operator: In, values: [v]}]}]}}
- name: clusterrole-create-1-faults
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: s87c}, rules: [{}],
    aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: B_ x}, matchExpressions: [{key: '', operator: zz,
              values: [../a]}]}]}}
- name: clusterrole-create-1-more-faults
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: s87c}, rules: [{}],
    aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: b, ? '' : b}, matchExpressions: [{key: k,
              operator: In}]}]}}
- name: rolebinding-create-1-valid
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: s88c}, roleRef: {apiGroup: rbac.authorization.k8s.io,
      kind: ClusterRole, name: a}, subjects: [{kind: User, name: a, apiGroup: rbac.authorization.k8s.io},
      {kind: ServiceAccount, name: a, namespace: a, apiGroup: ''}]}
- name: rolebinding-create-1-faults
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: s88c}, roleRef: {apiGroup: a.b,
      kind: '', name: ../a}, subjects: [{kind: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,
        name: '', apiGroup: B_ x}, {kind: zz, namespace: a, apiGroup: B_ x}]}
- name: rolebinding-create-1-more-faults
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: s88c}, subjects: [
      {}, {}]}
- name: rolebinding-update-1-faults
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: s88u}, roleRef: {apiGroup: zz,
      kind: '', name: m}, subjects: [{kind: zz, apiGroup: B_ x}, {kind: B_ x, name: B_ x, namespace: a,
        apiGroup: B_ x}]}
  operation: UPDATE
  existing: {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: s88u}, roleRef: {apiGroup: rbac.authorization.k8s.io,
      kind: ClusterRole, name: a}, subjects: [{kind: User, name: a, apiGroup: rbac.authorization.k8s.io},
      {kind: ServiceAccount, name: a, namespace: a, apiGroup: ''}]}
- name: clusterrolebinding-create-1-valid
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: s89c}, roleRef: {
      apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: a}, subjects: [{kind: User, name: a,
        apiGroup: rbac.authorization.k8s.io}, {kind: ServiceAccount, name: a, namespace: a, apiGroup: ''}]}
- name: clusterrolebinding-create-1-faults
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: s89c}, roleRef: {
      apiGroup: zz, kind: ''}, subjects: [{kind: zz, name: '', apiGroup: B_ x}, {kind: B_ x, namespace: '',
        apiGroup: 1a}]}
- name: clusterrolebinding-create-1-more-faults
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: s89c}, roleRef: {},
    subjects: [{}, {}]}
- name: limitrange-create-1-valid
  object: {apiVersion: v1, kind: LimitRange, metadata: {name: s90c}, spec: {limits: [{type: Container, min: {
            cpu: '1'}, max: {cpu: '4'}, default: {cpu: '3'}, defaultRequest: {cpu: '2'}, maxLimitRequestRatio: {
            cpu: '4'}}, {type: PersistentVolumeClaim, min: {storage: '1'}}]}}
- name: limitrange-create-1-faults
  object: {apiVersion: v1, kind: LimitRange, metadata: {name: s90c}, spec: {limits: [{type: Container, min: {
            cpu: 1500m, ? '' : '1'}, max: {cpu: '-1', ? '' : '4'}, default: {cpu: '3', foo: '3'}, defaultRequest: {
            cpu: '2', foo: '2'}, maxLimitRequestRatio: {cpu: '4', foo: '4', ? '' : '4', B_ x: '4'}},
        {type: PersistentVolumeClaim, min: {B_ x: '1', ? '' : '1'}}]}}
- name: limitrange-create-1-more-faults
  object: {apiVersion: v1, kind: LimitRange, metadata: {name: s90c}, spec: {limits: [{type: B_ x, min: {cpu: '1',
            foo: '1', B_ x: '1'}, max: {cpu: '4', foo: '4', B_ x: '4'}, default: {cpu: '9', B_ x: '3',
            ? '' : '3'}, defaultRequest: {cpu: '9'}, maxLimitRequestRatio: {cpu: '0'}}, {type: Pod,
          min: {storage: '1', foo: '1'}}]}}
- name: resourcequota-create-1-valid
  object: {apiVersion: v1, kind: ResourceQuota, metadata: {namespace: q, name: s91c}, spec: {hard: {pods: '1',
        cpu: '1'}, scopes: [Terminating, NotBestEffort], scopeSelector: {matchExpressions: [{scopeName: PriorityClass,
            operator: In, values: [a]}]}}}
- name: resourcequota-create-1-faults
  object: {apiVersion: v1, kind: ResourceQuota, metadata: {namespace: q, name: s91c}, spec: {hard: {pods: '-1',
        cpu: '-1', ? '' : '1', B_ x: '1', foo: '1'}, scopes: [a.b, NotBestEffort], scopeSelector: {
        matchExpressions: [{scopeName: B_ x, operator: B_ x, values: []}]}}}
- name: resourcequota-create-1-more-faults
  object: {apiVersion: v1, kind: ResourceQuota, metadata: {namespace: q, name: s91c}, spec: {hard: {pods: '1',
        cpu: '1'}, scopes: [Terminating, zz], scopeSelector: {matchExpressions: [{}]}}}
- name: resourcequota-update-1-faults
  object: {apiVersion: v1, kind: ResourceQuota, metadata: {namespace: q, name: s91u}, spec: {hard: {pods: 1500m,
        cpu: '-1', ? '' : '1', B_ x: '1', foo: '1'}, scopes: [../a, NotBestEffort], scopeSelector: {
        matchExpressions: [{scopeName: '', values: []}]}}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: ResourceQuota, metadata: {namespace: q, name: s91u}, spec: {hard: {pods: '1',
        cpu: '1'}, scopes: [Terminating, NotBestEffort], scopeSelector: {matchExpressions: [{scopeName: PriorityClass,
            operator: In, values: [a]}]}}}
- name: namespace-create-1-valid
  object: {apiVersion: v1, kind: Namespace, metadata: {name: s92c}, spec: {finalizers: [a/b]}}
- name: namespace-create-1-faults
  object: {apiVersion: v1, kind: Namespace, metadata: {name: s92c}, spec: {finalizers: [zz]}}
- name: serviceaccount-create-1-valid
  object: {apiVersion: v1, kind: ServiceAccount, metadata: {name: s93c}, secrets: [{name: a}]}
- name: node-create-1-valid
  object: {apiVersion: v1, kind: Node, metadata: {name: s94c}, spec: {podCIDRs: [10.0.0.0/24], providerID: a,
      taints: [{key: a, value: b, effect: NoSchedule}]}, status: {capacity: {pods: '1'}}}
- name: node-create-1-faults
  object: {apiVersion: v1, kind: Node, metadata: {name: s94c}, spec: {podCIDRs: [''], providerID: a, taints: [
        {value: ' a', effect: zz}]}, status: {capacity: {pods: '-1'}}}
- name: node-create-1-more-faults
  object: {apiVersion: v1, kind: Node, metadata: {name: s94c}, spec: {podCIDRs: [10.0.0.0/24, 10.0.0.0/24],
      providerID: a, taints: [{}]}, status: {capacity: {pods: '1'}}}
- name: node-update-1-faults
  object: {apiVersion: v1, kind: Node, metadata: {name: s94u}, spec: {podCIDRs: [a.b], providerID: o, taints: [
        {key: B_ x, value: ..a}]}, status: {capacity: {pods: '1'}}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Node, metadata: {name: s94u}, spec: {podCIDRs: [10.0.0.0/24], providerID: a,
      taints: [{key: a, value: b, effect: NoSchedule}]}, status: {capacity: {pods: '1'}}}
- name: priorityclass-create-1-valid
  object: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: s95c}, value: 1, preemptionPolicy: Never}
- name: priorityclass-create-1-faults
  object: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: s95c}, value: 2000000000,
    preemptionPolicy: 1a}
- name: priorityclass-update-1-faults
  object: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: s95u}, preemptionPolicy: Always}
  operation: UPDATE
  existing: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: s95u}, value: 1, preemptionPolicy: Never}
- name: runtimeclass-create-1-valid
  object: {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: s96c}, handler: a, overhead: {podFixed: {
        cpu: '1'}}, scheduling: {nodeSelector: {a: b}, tolerations: [{key: a}]}}
- name: runtimeclass-create-1-faults
  object: {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: s96c}, handler: ..a, overhead: {
      podFixed: {cpu: '-1', foo: '1', ? '' : '1', B_ x: '1'}}, scheduling: {nodeSelector: {a: b, ? ''
        : b}, tolerations: [{key: B_ x}]}}
- name: runtimeclass-create-1-more-faults
  object: {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: s96c}, handler: a, overhead: {podFixed: {
        cpu: '1'}}, scheduling: {nodeSelector: {a: b, B_ x: b}, tolerations: [{key: a}, {key: a}]}}
- name: lease-create-1-valid
  object: {apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {finalizers: [a/b], name: s97c}, spec: {
      leaseDurationSeconds: 1, leaseTransitions: 1}}
- name: lease-create-1-faults
  object: {apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {finalizers: [B_ x], name: s97c}, spec: {
      leaseDurationSeconds: -1, leaseTransitions: -1}}
- name: endpoints-create-1-valid
  object: {apiVersion: v1, kind: Endpoints, metadata: {name: s98c}, subsets: [{addresses: [{ip: 1.1.1.1, hostname: a,
            nodeName: a}], ports: [{name: a, port: 1, protocol: TCP, appProtocol: a}, {name: b, port: 2}]}]}
- name: endpoints-create-1-faults
  object: {apiVersion: v1, kind: Endpoints, metadata: {name: s98c}, subsets: [{addresses: [{ip: 127.0.0.1, hostname: B_
              x, nodeName: ''}], ports: [{name: '', port: 0, protocol: /a/../b, appProtocol: /a/../b},
          {name: B_ x, port: 0}]}]}
- name: endpoints-create-1-more-faults
  object: {apiVersion: v1, kind: Endpoints, metadata: {name: s98c}, subsets: [{addresses: [{}], ports: [{},
          {}]}]}
- name: endpointslice-create-1-valid
  object: {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: s99c}, addressType: IPv4,
    ports: [{name: a, port: 1, protocol: TCP}], endpoints: [{addresses: [1.1.1.1], hostname: a, nodeName: a,
        hints: {forZones: [{name: a}]}}]}
- name: endpointslice-create-1-faults
  object: {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: s99c}, addressType: B_ x,
    ports: [{name: B_ x, port: 1, protocol: ''}], endpoints: [{addresses: [''], hostname: a-, nodeName: '',
        hints: {forZones: [{name: B_ x}]}}]}
- name: endpointslice-create-1-more-faults
  object: {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: s99c}, addressType: IPv4,
    ports: [{name: a, port: 1, protocol: TCP}, {name: a, port: 1, protocol: TCP}], endpoints: [{addresses: [],
        hostname: a, nodeName: a, hints: {forZones: [{name: a}, {name: a}]}}]}
