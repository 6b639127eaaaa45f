# Valid objects that use many fields: what the generator starts from. A seed with a `subResource` is stored, and then
# changed by its `patch` or sent its `body`. One that is `neverStored` is only created, as a dry run.

- object: {apiVersion: v1, kind: Pod, spec: {containers: [{name: a, image: i, volumeMounts: [{name: v0,
    mountPath: /v}]}], automountServiceAccountToken: false, volumes: [{name: v0, hostPath: {
    path: /a, type: File}}, {name: v1, gcePersistentDisk: {pdName: a, partition: 1}},
    {name: v2, awsElasticBlockStore: {volumeID: a, partition: 1}}, {name: v3, nfs: {server: a,
    path: /a}}, {name: v4, iscsi: {targetPortal: a, iqn: 'iqn.2001-04.com.example:x',
    lun: 1, chapAuthSession: true, secretRef: {name: a}, initiatorName: eui.0123456789ABCDEF}},
    {name: v5, glusterfs: {endpoints: a, path: a}}, {name: v6, flocker: {datasetName: a}},
    {name: v7, rbd: {monitors: [a], image: a}}, {name: v8, cephfs: {monitors: [a]}}, {name: v9,
    quobyte: {registry: 'a:1', volume: a, tenant: a}}, {name: v10, fc: {targetWWNs: [
    a], lun: 1}}, {name: v11, flexVolume: {driver: a, options: {a/b: c}}}, {name: v12,
    azureFile: {secretName: a, shareName: a}}, {name: v13, vsphereVolume: {volumePath: a}},
    {name: v14, photonPersistentDisk: {pdID: a}}, {name: v15, portworxVolume: {volumeID: a}},
    {name: v16, azureDisk: {diskName: a, diskURI: 'https://a', cachingMode: None, kind: Shared}},
    {name: v17, scaleIO: {gateway: a, system: a, volumeName: a, secretRef: {name: a}}}]}}
- object: {apiVersion: v1, kind: Pod, spec: {containers: [{name: a, image: i, volumeMounts: [{name: v0,
    mountPath: /v}]}], automountServiceAccountToken: false, volumes: [{name: v0, emptyDir: {
    sizeLimit: 1Gi}}, {name: v1, gitRepo: {repository: a, directory: a}}, {name: v2,
    secret: {secretName: a, defaultMode: 256, items: [{key: a, path: a, mode: 256}]}},
    {name: v3, configMap: {name: a, items: [{key: a, path: a}]}}, {name: v4, persistentVolumeClaim: {
    claimName: a}}, {name: v5, cinder: {volumeID: a, secretRef: {name: a}}}, {name: v6,
    storageos: {volumeName: a, volumeNamespace: a, secretRef: {name: a}}}, {name: v7,
    csi: {driver: a.B, nodePublishSecretRef: {name: a}}}, {name: v8, image: {reference: a,
    pullPolicy: Never}}, {name: v9, downwardAPI: {defaultMode: 256, items: [{path: a,
    mode: 1, fieldRef: {apiVersion: v1, fieldPath: metadata.labels}}, {path: b,
    resourceFieldRef: {containerName: a, resource: limits.cpu, divisor: 1m}}]}},
    {name: v10, projected: {defaultMode: 1, sources: [{secret: {name: a, items: [{key: a,
    path: a}]}}, {configMap: {name: a, items: [{key: a, path: b}]}}, {serviceAccountToken: {
    path: t, expirationSeconds: 600}}, {downwardAPI: {items: [{path: c, fieldRef: {
    fieldPath: metadata.name}}]}}]}}, {name: v11, ephemeral: {volumeClaimTemplate: {
    metadata: {labels: {a: b}}, spec: {accessModes: [ReadWriteOnce], resources: {
    requests: {storage: 1Gi}}}}}}]}}
- object: {apiVersion: v1, kind: PersistentVolume, spec: {accessModes: [ReadWriteOnce], capacity: {
    storage: 1Gi}, hostPath: {path: /a, type: File}}}
- object: {apiVersion: v1, kind: PersistentVolume, spec: {accessModes: [ReadWriteOnce], capacity: {
    storage: 1Gi}, iscsi: {targetPortal: a, iqn: 'iqn.2001-04.com.example:x', lun: 1, chapAuthSession: true,
    secretRef: {name: a}, initiatorName: eui.0123456789ABCDEF}}}
- object: {apiVersion: v1, kind: PersistentVolume, spec: {accessModes: [ReadWriteOnce], capacity: {
    storage: 1Gi}, cinder: {volumeID: a, secretRef: {name: a, namespace: a}}}}
- object: {apiVersion: v1, kind: PersistentVolume, spec: {accessModes: [ReadWriteOnce], capacity: {
    storage: 1Gi}, storageos: {volumeName: a, secretRef: {name: a, namespace: a}}}}
- object: {apiVersion: v1, kind: PersistentVolume, spec: {accessModes: [ReadWriteOnce], capacity: {
    storage: 1Gi}, csi: {driver: a, volumeHandle: a, nodePublishSecretRef: {name: a, namespace: a},
    controllerExpandSecretRef: {name: a, namespace: a}}}}
- object: {apiVersion: v1, kind: Pod, spec: {volumes: [{name: v, emptyDir: {}}, {name: w, persistentVolumeClaim: {
    claimName: c}}], containers: [{name: a, image: i, volumeMounts: [{name: v, mountPath: /v,
    subPath: a, readOnly: true, recursiveReadOnly: Enabled, mountPropagation: None},
    {name: v, mountPath: /x, subPathExpr: a}], volumeDevices: [{name: w, devicePath: /w}]}]}}
- object: {apiVersion: v1, kind: Pod, spec: {hostNetwork: true, initContainers: [{name: b, image: i},
    {name: c, image: i, ports: [{containerPort: 1, hostPort: 1}]}], containers: [{name: a,
    image: i, imagePullPolicy: Never, terminationMessagePolicy: File, ports: [{name: h,
    containerPort: 80, hostPort: 80, protocol: TCP}]}], automountServiceAccountToken: false}}
- object: {apiVersion: v1, kind: Pod, spec: {containers: [{name: a, image: i, env: [{name: A, value: b},
    {name: B, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: 'metadata.labels[''a'']'}}},
    {name: C, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}},
    {name: D, valueFrom: {secretKeyRef: {name: a, key: a}}}], envFrom: [{prefix: A,
    configMapRef: {name: a}}, {secretRef: {name: a}}]}]}}
- object: {apiVersion: v1, kind: Pod, spec: {containers: [{name: a, image: i, livenessProbe: {httpGet: {
    path: /, port: 80, scheme: HTTP, httpHeaders: [{name: A, value: b}]}, initialDelaySeconds: 1,
    successThreshold: 1, terminationGracePeriodSeconds: 1}, readinessProbe: {tcpSocket: {
    port: h}, periodSeconds: 1}, startupProbe: {grpc: {port: 1}, failureThreshold: 1},
    lifecycle: {preStop: {sleep: {seconds: 1}}, postStart: {exec: {command: [a]}}}}],
    automountServiceAccountToken: false}}
- object: {apiVersion: v1, kind: Pod, spec: {restartPolicy: OnFailure, initContainers: [{name: s, image: i,
    restartPolicy: Always, resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}],
    livenessProbe: {exec: {command: [a]}}, lifecycle: {preStop: {exec: {command: [a]}}}}],
    containers: [{name: a, image: i}]}}
- object: {apiVersion: v1, kind: Pod, spec: {resourceClaims: [{name: c, resourceClaimName: c}], containers: [
    {name: a, image: i, resources: {claims: [{name: c, request: r}], limits: {cpu: '2',
    a.b/g: '1', hugepages-2Mi: 4Mi}, requests: {cpu: '1', a.b/g: '1', hugepages-2Mi: 4Mi}}}],
    automountServiceAccountToken: false}}
- object: {apiVersion: v1, kind: Pod, spec: {resources: {limits: {cpu: '2', memory: 1Gi}, requests: {
    cpu: '1'}}, containers: [{name: a, image: i, resources: {limits: {cpu: '2'}, requests: {
    cpu: '1'}}}]}}
- object: {apiVersion: v1, kind: Pod, spec: {os: {name: linux}, hostUsers: false, hostPID: false, hostIPC: false,
    hostNetwork: false, shareProcessNamespace: true, securityContext: {runAsUser: 1, runAsGroup: 1,
    seccompProfile: {type: Localhost, localhostProfile: a}, appArmorProfile: {type: Localhost,
    localhostProfile: a}, fsGroup: 1, supplementalGroups: [1], fsGroupChangePolicy: Always,
    supplementalGroupsPolicy: Merge, seLinuxChangePolicy: Recursive, sysctls: [{name: net.a,
    value: b}, {name: kernel.sem, value: b}]}, containers: [{name: a, image: i, securityContext: {
    runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost, localhostProfile: a},
    appArmorProfile: {type: Localhost, localhostProfile: a}, privileged: false, allowPrivilegeEscalation: false,
    procMount: Unmasked, capabilities: {add: [A]}}}], automountServiceAccountToken: false}}
- object: {apiVersion: v1, kind: Pod, spec: {os: {name: windows}, hostNetwork: true, securityContext: {
    windowsOptions: {hostProcess: true, runAsUserName: d\u, gmsaCredentialSpecName: a, gmsaCredentialSpec: a}},
    containers: [{name: a, image: i, securityContext: {windowsOptions: {hostProcess: true}}}]}}
- object: {apiVersion: v1, kind: Pod, metadata: {annotations: {kubernetes.io/config.mirror: a, controller.kubernetes.io/pod-deletion-cost: '1',
    seccomp.security.alpha.kubernetes.io/pod: runtime/default, container.seccomp.security.alpha.kubernetes.io/a: localhost/a,
    container.apparmor.security.beta.kubernetes.io/a: localhost/a, scheduler.alpha.kubernetes.io/tolerations: '[{"operator":"Exists"}]'}},
    spec: {nodeName: x, securityContext: {seccompProfile: {type: RuntimeDefault}}, containers: [
    {name: a, image: i, securityContext: {runAsUser: 1, runAsGroup: 1, seccompProfile: {
    type: Localhost, localhostProfile: a}, appArmorProfile: {type: Localhost, localhostProfile: a}}}],
    automountServiceAccountToken: false}}
- object: {apiVersion: v1, kind: Pod, spec: {dnsPolicy: None, dnsConfig: {nameservers: [1.1.1.1], searches: [
    a.b], options: [{name: a}]}, hostAliases: [{ip: 1.1.1.1, hostnames: [a]}], hostname: a,
    subdomain: a, readinessGates: [{conditionType: a}], imagePullSecrets: [{name: a}], containers: [
    {name: a, image: i}]}}
- object: {apiVersion: v1, kind: Pod, spec: {activeDeadlineSeconds: 5, terminationGracePeriodSeconds: 5,
    nodeSelector: {a: b}, schedulingGates: [{name: a}], tolerations: [{key: a, operator: Equal,
    value: b, effect: NoExecute, tolerationSeconds: 1}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
    nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In, values: [b]}], matchFields: [
    {key: metadata.name, operator: In, values: [b]}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [
    {weight: 1, preference: {matchExpressions: [{key: a, operator: In, values: [b]}],
    matchFields: [{key: metadata.name, operator: In, values: [b]}]}}]}}, containers: [
    {name: a, image: i}], automountServiceAccountToken: false}}
- object: {apiVersion: v1, kind: Pod, metadata: {labels: {m: x, a: b}}, spec: {affinity: {podAffinity: {
    requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {a: b},
    matchExpressions: [{key: k, operator: In, values: [v]}]}, namespaceSelector: {},
    namespaces: [a], topologyKey: a, matchLabelKeys: [m], mismatchLabelKeys: [o]}]},
    podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {
    topologyKey: a}}]}}, topologySpreadConstraints: [{maxSkew: 1, topologyKey: a,
    whenUnsatisfiable: DoNotSchedule, minDomains: 1, nodeTaintsPolicy: Honor, matchLabelKeys: [
    m], labelSelector: {matchLabels: {a: b}}}], containers: [{name: a, image: i}]}}
- object: {apiVersion: v1, kind: Pod, spec: {containers: [{name: a, image: i, resources: {limits: {
    cpu: '2', memory: 1Gi, ephemeral-storage: 1Gi}, requests: {cpu: '1'}}}], automountServiceAccountToken: false}}
  subResource: resize
- object: {apiVersion: v1, kind: Pod, spec: {volumes: [{name: v, emptyDir: {}}], containers: [{name: a,
    image: i}], automountServiceAccountToken: false}}
  subResource: ephemeralcontainers
  patch: {spec: {ephemeralContainers: [{name: e, image: i, targetContainerName: a, volumeMounts: [
    {name: v, mountPath: /v}]}]}}
- object: {apiVersion: v1, kind: Pod, spec: {containers: [{name: a, image: i}], automountServiceAccountToken: false}}
  subResource: status
  patch: {status: {phase: Running, qosClass: BestEffort, nominatedNodeName: a, conditions: [{type: a,
    status: 'True'}], podIP: 1.1.1.1, podIPs: [{ip: 1.1.1.1}, {ip: '::2'}], hostIP: 1.1.1.1,
    hostIPs: [{ip: 1.1.1.1}]}}
- object: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 1, minReadySeconds: 1, revisionHistoryLimit: 1,
    progressDeadlineSeconds: 5, selector: {matchLabels: {a: b}, matchExpressions: [{key: k,
    operator: In, values: [v]}]}, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0,
    maxUnavailable: 10%}}, template: {metadata: {labels: {a: b, k: v}, annotations: {
    x: z}}, spec: {restartPolicy: Always, containers: [{name: a, image: i}]}}}}
- object: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 1, minReadySeconds: 1, revisionHistoryLimit: 1,
    progressDeadlineSeconds: 5, selector: {matchLabels: {a: b}, matchExpressions: [{key: k,
    operator: In, values: [v]}]}, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0,
    maxUnavailable: 10%}}, template: {metadata: {labels: {a: b, k: v}, annotations: {
    x: z}}, spec: {restartPolicy: Always, containers: [{name: a, image: i}]}}}}
  subResource: status
  patch: {status: {replicas: 2, readyReplicas: 2, availableReplicas: 1, updatedReplicas: 1, collisionCount: 1,
    observedGeneration: 1}}
- object: {apiVersion: apps/v1, kind: ReplicaSet, spec: {replicas: 1, selector: {matchLabels: {a: b}},
    template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
    containers: [{name: a, image: i}]}}}}
- object: {apiVersion: apps/v1, kind: DaemonSet, spec: {revisionHistoryLimit: 1, selector: {matchLabels: {
    a: b}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}},
    template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
    containers: [{name: a, image: i}]}}}}
- object: {apiVersion: apps/v1, kind: DaemonSet, spec: {revisionHistoryLimit: 1, selector: {matchLabels: {
    a: b}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}},
    template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
    containers: [{name: a, image: i}]}}}}
  subResource: status
  patch: {status: {numberReady: 1, collisionCount: 1}}
- object: {apiVersion: apps/v1, kind: StatefulSet, spec: {replicas: 1, serviceName: a, revisionHistoryLimit: 1,
    podManagementPolicy: Parallel, ordinals: {start: 1}, persistentVolumeClaimRetentionPolicy: {
    whenScaled: Delete}, selector: {matchLabels: {a: b}}, updateStrategy: {type: RollingUpdate,
    rollingUpdate: {partition: 1}}, volumeClaimTemplates: [{metadata: {name: d}, spec: {
    accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}], template: {
    metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
    containers: [{name: a, image: i, volumeMounts: [{name: d, mountPath: /d}]}]}}}}
- object: {apiVersion: v1, kind: ReplicationController, spec: {replicas: 1, selector: {a: b}, template: {
    metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
    containers: [{name: a, image: i}]}}}}
- object: {apiVersion: v1, kind: PodTemplate, template: {metadata: {labels: {a: b, k: v}, annotations: {
    x: z}}, spec: {restartPolicy: Always, containers: [{name: a, image: i}]}}}
- object: {apiVersion: batch/v1, kind: Job, spec: {suspend: true, parallelism: 2, completions: 5, completionMode: Indexed,
    backoffLimitPerIndex: 1, maxFailedIndexes: 1, managedBy: a.b/c, podReplacementPolicy: Failed,
    ttlSecondsAfterFinished: 1, successPolicy: {rules: [{succeededIndexes: '0,2-3', succeededCount: 2}]},
    podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {containerName: a, operator: In,
    values: [1, 2]}}, {action: Ignore, onPodConditions: [{type: a, status: 'True'}]}]},
    template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Never,
    containers: [{name: a, image: i}]}}}}
- object: {apiVersion: batch/v1, kind: Job, spec: {completions: 1, manualSelector: true, selector: {
    matchLabels: {a: b}}, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}},
    spec: {restartPolicy: Never, containers: [{name: a, image: i}]}}}}
- object: {apiVersion: batch/v1, kind: Job, spec: {suspend: true, parallelism: 2, completions: 5, completionMode: Indexed,
    backoffLimitPerIndex: 1, maxFailedIndexes: 1, managedBy: a.b/c, podReplacementPolicy: Failed,
    ttlSecondsAfterFinished: 1, successPolicy: {rules: [{succeededIndexes: '0,2-3', succeededCount: 2}]},
    podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {containerName: a, operator: In,
    values: [1, 2]}}, {action: Ignore, onPodConditions: [{type: a, status: 'True'}]}]},
    template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Never,
    containers: [{name: a, image: i}]}}}}
  subResource: status
  patch: {status: {active: 0, ready: 0, succeeded: 1, completedIndexes: '0', failedIndexes: '1', startTime: '2020-01-01T00:00:00Z',
    completionTime: '2020-01-02T00:00:00Z', conditions: [{type: SuccessCriteriaMet, status: 'True'},
    {type: Complete, status: 'True'}]}}
- object: {apiVersion: batch/v1, kind: CronJob, spec: {schedule: 0 * * * *, timeZone: Europe/Berlin,
    concurrencyPolicy: Allow, startingDeadlineSeconds: 1, failedJobsHistoryLimit: 1, jobTemplate: {
    spec: {manualSelector: false, template: {metadata: {labels: {a: b, k: v}, annotations: {
    x: z}}, spec: {restartPolicy: Never, containers: [{name: a, image: i}]}}}}}}
- object: {apiVersion: v1, kind: Service, spec: {type: LoadBalancer, selector: {a: b}, externalTrafficPolicy: Local,
    internalTrafficPolicy: Local, loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true,
    loadBalancerSourceRanges: [10.0.0.0/8], externalIPs: [1.1.1.1], trafficDistribution: PreferClose,
    sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}, ports: [
    {name: a, port: 80, targetPort: h, protocol: TCP, appProtocol: a}, {name: b, port: 81,
    targetPort: 81}]}}
- object: {apiVersion: v1, kind: Service, spec: {type: LoadBalancer, selector: {a: b}, externalTrafficPolicy: Local,
    internalTrafficPolicy: Local, loadBalancerClass: a/b, allocateLoadBalancerNodePorts: true,
    loadBalancerSourceRanges: [10.0.0.0/8], externalIPs: [1.1.1.1], trafficDistribution: PreferClose,
    sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}, ports: [
    {name: a, port: 80, targetPort: h, protocol: TCP, appProtocol: a}, {name: b, port: 81,
    targetPort: 81}]}}
  subResource: status
  patch: {status: {loadBalancer: {ingress: [{ip: 1.1.1.1, ipMode: VIP}, {hostname: a}]}}}
- object: {apiVersion: v1, kind: Service, spec: {type: NodePort, clusterIP: 10.96.9.9, clusterIPs: [
    10.96.9.9], ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{port: 80, nodePort: 31111}]}}
- object: {apiVersion: v1, kind: Service, spec: {type: ClusterIP, clusterIP: 10.96.9.19, clusterIPs: [
    10.96.9.19], ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{port: 80}]}}
- object: {apiVersion: v1, kind: Service, spec: {type: ExternalName, externalName: a.b.}}
- object: {apiVersion: v1, kind: Service, spec: {clusterIP: None, type: ClusterIP}}
- object: {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {annotations: {kubernetes.io/ingress.class: a}},
    spec: {ingressClassName: a, defaultBackend: {resource: {apiGroup: a, kind: A, name: a}},
    tls: [{hosts: ['*.a.b'], secretName: a}], rules: [{host: a.b, http: {paths: [{path: /a,
    pathType: Prefix, backend: {service: {name: a, port: {number: 80}}}}, {path: /b,
    pathType: ImplementationSpecific, backend: {service: {name: a, port: {name: h}}}}]}}]}}
- object: {apiVersion: networking.k8s.io/v1, kind: IngressClass, spec: {controller: a.b/c, parameters: {
    kind: A, name: a, scope: Namespace, namespace: a}}}
- object: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, spec: {podSelector: {matchLabels: {
    a: b}, matchExpressions: [{key: k, operator: In, values: [v]}]}, policyTypes: [Ingress,
    Egress], ingress: [{ports: [{port: 80, endPort: 81, protocol: TCP}], from: [{podSelector: {}},
    {ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}}]}], egress: [{ports: [{port: h}],
    to: [{namespaceSelector: {}}]}]}}
- object: {apiVersion: v1, kind: ConfigMap, metadata: {generateName: a-, labels: {a: b}, annotations: {
    A.b/c: d}, finalizers: [a/b, orphan], ownerReferences: [{apiVersion: v1, kind: A, name: a,
    uid: a, controller: true}]}, immutable: true, data: {a: b}, binaryData: {b: YQ==}}
- object: {apiVersion: v1, kind: Secret, type: kubernetes.io/tls, stringData: {tls.crt: a, tls.key: b}}
- object: {apiVersion: v1, kind: Secret, type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: '{}'}}
- object: {apiVersion: v1, kind: Secret, type: kubernetes.io/basic-auth, stringData: {username: a}}
- object: {apiVersion: v1, kind: Secret, type: kubernetes.io/ssh-auth, stringData: {ssh-privatekey: a}}
- object: {apiVersion: v1, kind: Secret, metadata: {annotations: {kubernetes.io/service-account.name: a}},
    type: kubernetes.io/service-account-token, immutable: true, stringData: {a: b}}
- object: {apiVersion: v1, kind: PersistentVolumeClaim, spec: {accessModes: [ReadWriteOnce, ReadOnlyMany],
    volumeMode: Block, storageClassName: a, volumeName: a, volumeAttributesClassName: a, selector: {
    matchLabels: {a: b}}, dataSource: {apiGroup: a, kind: A, name: a}, dataSourceRef: {
    apiGroup: a, kind: A, name: a}, resources: {requests: {storage: 2Gi}}}}
- object: {apiVersion: v1, kind: PersistentVolume, spec: {accessModes: [ReadWriteOnce], capacity: {
    storage: 1Gi}, volumeMode: Block, storageClassName: a, persistentVolumeReclaimPolicy: Retain,
    local: {path: /a}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [
    {key: a, operator: Exists}]}]}}}}
- object: {apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: a/B, parameters: {a: b},
    reclaimPolicy: Retain, volumeBindingMode: Immediate, allowedTopologies: [{matchLabelExpressions: [
    {key: a, values: [b]}]}]}
- object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: {apiVersion: apps/v1,
    kind: Deployment, name: a}, minReplicas: 2, maxReplicas: 3, behavior: {scaleUp: {stabilizationWindowSeconds: 1,
    selectPolicy: Max, policies: [{type: Pods, value: 1, periodSeconds: 1}]}}, metrics: [
    {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 1}}},
    {type: ContainerResource, containerResource: {name: cpu, container: a, target: {type: AverageValue,
    averageValue: '1'}}}, {type: Pods, pods: {metric: {name: a}, target: {type: AverageValue,
    averageValue: '1'}}}, {type: External, external: {metric: {name: a}, target: {
    type: Value, value: '1'}}}, {type: Object, object: {describedObject: {apiVersion: v1,
    kind: A, name: a}, metric: {name: a}, target: {type: Value, value: '1'}}}]}}
- object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: {apiVersion: apps/v1,
    kind: Deployment, name: a}, minReplicas: 2, maxReplicas: 3, targetCPUUtilizationPercentage: 1}}
- object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {labels: {a: b}, finalizers: [
    a/b]}, spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {
    matchLabels: {a: b}}}}
- object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {labels: {a: b}, finalizers: [
    a/b]}, spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {
    matchLabels: {a: b}}}}
  subResource: status
  patch: {status: {expectedPods: 1, conditions: [{type: A, status: 'True', reason: A, message: a, lastTransitionTime: '2020-01-01T00:00:00Z'}]}}
- object: {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, rules: [{verbs: [get], apiGroups: [
    ''], resources: [pods]}]}
- object: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, rules: [{verbs: [get], nonResourceURLs: [
    /a]}], aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: b}, matchExpressions: [
    {key: k, operator: In, values: [v]}]}]}}
- object: {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, roleRef: {apiGroup: rbac.authorization.k8s.io,
    kind: ClusterRole, name: a}, subjects: [{kind: User, name: a, apiGroup: rbac.authorization.k8s.io},
    {kind: ServiceAccount, name: a, namespace: a, apiGroup: ''}]}
- object: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, roleRef: {apiGroup: rbac.authorization.k8s.io,
    kind: ClusterRole, name: a}, subjects: [{kind: User, name: a, apiGroup: rbac.authorization.k8s.io},
    {kind: ServiceAccount, name: a, namespace: a, apiGroup: ''}]}
- object: {apiVersion: v1, kind: LimitRange, spec: {limits: [{type: Container, min: {cpu: '1'}, max: {
    cpu: '4'}, default: {cpu: '3'}, defaultRequest: {cpu: '2'}, maxLimitRequestRatio: {
    cpu: '4'}}, {type: PersistentVolumeClaim, min: {storage: '1'}}]}}
- object: {apiVersion: v1, kind: ResourceQuota, spec: {hard: {pods: '1', cpu: '1'}, scopes: [Terminating,
    NotBestEffort], scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In,
    values: [a]}]}}}
- object: {apiVersion: v1, kind: Namespace, spec: {finalizers: [a/b]}}
- object: {apiVersion: v1, kind: ServiceAccount, secrets: [{name: a}]}
- object: {apiVersion: v1, kind: Node, spec: {podCIDRs: [10.0.0.0/24], providerID: a, taints: [{key: a,
    value: b, effect: NoSchedule}]}, status: {capacity: {pods: '1'}}}
- object: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 1, preemptionPolicy: Never}
- object: {apiVersion: node.k8s.io/v1, kind: RuntimeClass, handler: a, overhead: {podFixed: {cpu: '1'}},
    scheduling: {nodeSelector: {a: b}, tolerations: [{key: a}]}}
- object: {apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {finalizers: [a/b]}, spec: {leaseDurationSeconds: 1,
    leaseTransitions: 1}}
- object: {apiVersion: v1, kind: Endpoints, subsets: [{addresses: [{ip: 1.1.1.1, hostname: a, nodeName: a}],
    ports: [{name: a, port: 1, protocol: TCP, appProtocol: a}, {name: b, port: 2}]}]}
- object: {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, addressType: IPv4, ports: [{name: a,
    port: 1, protocol: TCP}], endpoints: [{addresses: [1.1.1.1], hostname: a, nodeName: a,
    hints: {forZones: [{name: a}]}}]}
- object: {apiVersion: apps/v1, kind: ControllerRevision, revision: 1, data: {a: b}}
- object: &plain {apiVersion: v1, kind: Pod, metadata: {labels: {app: web}}, spec: {containers: [{name: a, image: 'i:1'}]}}
- object: {apiVersion: v1, kind: Pod, spec: {priorityClassName: high, runtimeClassName: sandbox, serviceAccountName: robot,
    nodeSelector: {a: b}, containers: [{name: a, image: i, resources: {requests: {cpu: 200m, memory: 64Mi}}}]}}
- object: {apiVersion: v1, kind: Pod, spec: {priority: 100, runtimeClassName: sandbox, overhead: {cpu: 100m},
    initContainers: [{name: b, image: i, resources: {limits: {cpu: '3'}}}], containers: [{name: a, image: i}]}}
- object: {apiVersion: v1, kind: Pod, spec: {securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault},
    seLinuxOptions: {type: container_t}}, containers: [{name: a, image: i, securityContext: {allowPrivilegeEscalation: false,
    capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}}}]}}
- {object: *plain, subResource: binding, operation: CREATE,
   body: {apiVersion: v1, kind: Binding, target: {kind: Node, name: a}}}
- {object: *plain, subResource: eviction, operation: CREATE, body: {apiVersion: policy/v1, kind: Eviction}}
- {object: *plain, subResource: exec, operation: CONNECT,
   body: {apiVersion: v1, kind: PodExecOptions, command: [sh], container: a, stdout: true}}
- object: {apiVersion: apps/v1, kind: Deployment, spec: {selector: {matchLabels: {a: b}},
    template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: i}]}}}}
  subResource: scale
  body: {apiVersion: autoscaling/v1, kind: Scale, spec: {replicas: 3}}
- object: {apiVersion: v1, kind: Namespace, metadata: {labels: {pod-security.kubernetes.io/enforce: baseline,
    pod-security.kubernetes.io/enforce-version: v1.29}}}
- {object: {apiVersion: v1, kind: Namespace}, subResource: finalize, patch: {spec: {finalizers: [a/b]}}}
- object: {apiVersion: v1, kind: Node}
  subResource: status
  patch: {status: {allocatable: {cpu: '1'}, addresses: [{type: InternalIP, address: 127.0.0.1}]}}
- object: {apiVersion: v1, kind: PersistentVolumeClaim, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  subResource: status
  patch: {status: {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}}
- object: {apiVersion: v1, kind: PersistentVolumeClaim, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- object: {apiVersion: networking.k8s.io/v1, kind: Ingress, spec: {defaultBackend: {service: {name: a, port: {number: 80}}}}}
- object: {apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, webhooks: [{name: a.b.c,
    sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: 'https://127.0.0.1:1/a'}, timeoutSeconds: 1,
    matchConditions: [{name: a, expression: 'true'}],
    rules: [{apiGroups: [a], apiVersions: [v1], operations: [CREATE], resources: [a, b/c]}]}]}
  neverStored: true
