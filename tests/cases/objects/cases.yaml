# Model-written objects, for what Kubernetes 1.34 defaults, drops and sets in them.
cases:
- name: pod
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      automountServiceAccountToken: false
- name: pod-images
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-images}
    spec:
      containers:
      - {name: c0, image: a}
      - {name: c1, image: 'a:latest'}
      - {name: c2, image: A}
      - {name: c3, image: a/B}
      - {name: c4, image: Host/b}
      - {name: c5, image: 'h:5000/a'}
      - {name: c6, image: 'h:5000'}
      - {name: c7, image: 'a@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}
      - {name: c8, image: 'a:latest@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}
      - {name: c9, image: 'a:latest@sha256:abc'}
      - {name: c10, image: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb}
      - {name: c11, image: a__b}
      - {name: c12, image: a___b}
      - {name: c13, image: a--b}
      - {name: c14, image: a.-b}
      - {name: c15, image: a/}
      - {name: c16, image: '[::1]:5/a'}
      - {name: c17, image: a_b.c/d}
      - {name: c18, image: 'a_b.c:1/d'}
      - {name: c19, image: x/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
      - {name: c20, image: x.io/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
      - {name: c21, image: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
      - {name: c22, image: $(IMAGE)}
      - {name: c23, image: 'a:latest:latest'}
      automountServiceAccountToken: false
- name: pod-system-fields
  object:
    apiVersion: v1
    kind: Pod
    metadata:
      name: pod-system-fields
      uid: abc
      creationTimestamp: '2020-01-01T01:00:00+01:00'
      deletionTimestamp: '2020-01-01T00:00:00Z'
      deletionGracePeriodSeconds: 3
      generation: 7
      selfLink: /x
      ownerReferences:
      - {apiVersion: v1, kind: X, name: a, uid: u}
      - {apiVersion: v1, kind: X, name: a, uid: u}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: -4
      serviceAccount: default
- name: pod-guaranteed
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-guaranteed}
    spec:
      containers:
      - name: app
        image: app:1
        resources:
          limits: {cpu: 0.5, memory: 1024Mi}
      automountServiceAccountToken: false
      initContainers:
      - name: i
        image: i
        resources:
          limits: {cpu: 0.0001, memory: 1e3}
- name: pod-zero-requests
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-zero-requests}
    spec:
      containers:
      - name: app
        image: app:1
        resources:
          requests: {cpu: 0, ephemeral-storage: 1Gi}
      automountServiceAccountToken: false
- name: pod-host-network
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-host-network}
    spec:
      containers:
      - name: app
        image: app:1
        ports:
        - {containerPort: 80}
        livenessProbe:
          grpc: {port: 1}
        readinessProbe:
          httpGet: {port: web}
      automountServiceAccountToken: false
      hostNetwork: true
- name: pod-gates
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-gates}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      automountServiceAccountToken: false
      schedulingGates:
      - {name: g}
- name: pod-label-keys
  object:
    apiVersion: v1
    kind: Pod
    metadata:
      name: pod-label-keys
      labels: {app: a, tier: t}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      automountServiceAccountToken: false
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: z
            labelSelector: {}
            matchLabelKeys: [app, none]
            mismatchLabelKeys: [tier]
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 1
            podAffinityTerm:
              topologyKey: z
              labelSelector: {}
              matchLabelKeys: [app, none]
              mismatchLabelKeys: [tier]
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: z
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {}
        matchLabelKeys: [app]
- name: pod-apparmor-annotation
  object:
    apiVersion: v1
    kind: Pod
    metadata:
      name: pod-apparmor-annotation
      annotations: {container.apparmor.security.beta.kubernetes.io/app: localhost/p, container.apparmor.security.beta.kubernetes.io/i: runtime/default}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      automountServiceAccountToken: false
      initContainers:
      - {name: i, image: i}
- name: pod-apparmor-field
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-apparmor-field}
    spec:
      containers:
      - name: app
        image: app:1
        securityContext:
          appArmorProfile: {type: Localhost, localhostProfile: p}
      automountServiceAccountToken: false
      initContainers:
      - {name: i, image: i}
      securityContext:
        appArmorProfile: {type: RuntimeDefault}
- name: pod-gated-30
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-gated-30}
    spec:
      containers:
      - name: app
        image: app:1
        securityContext: {procMount: Unmasked}
        resizePolicy:
        - {resourceName: cpu, restartPolicy: NotRequired}
        volumeMounts:
        - {name: v, mountPath: /v, readOnly: true, recursiveReadOnly: Enabled}
        lifecycle:
          preStop:
            sleep: {seconds: 1}
      automountServiceAccountToken: false
      hostUsers: false
      volumes:
      - {name: v}
      - name: p
        projected:
          sources:
          - clusterTrustBundle: {name: b, path: p}
- name: pod-claims
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-claims}
    spec:
      containers:
      - name: app
        image: app:1
        resources:
          claims:
          - {name: r}
      automountServiceAccountToken: false
      resourceClaims:
      - {name: r, resourceClaimName: x}
- name: pod-gated-31
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-gated-31}
    spec:
      containers:
      - name: app
        image: app:1
        volumeMounts:
        - {name: v, mountPath: /v}
      automountServiceAccountToken: false
      securityContext: {supplementalGroupsPolicy: Strict}
      volumes:
      - name: v
        image: {reference: x}
- name: pod-gated-32
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-gated-32}
    spec:
      containers:
      - name: app
        image: app:1
        resources:
          requests: {cpu: 1}
      automountServiceAccountToken: false
      securityContext: {seLinuxChangePolicy: Recursive}
      resources:
        limits: {cpu: 2, memory: 1Gi}
- name: pod-level-guaranteed
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-level-guaranteed}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      automountServiceAccountToken: false
      resources:
        limits: {cpu: 2, memory: 1Gi}
- name: pod-level-huge-pages
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-level-huge-pages}
    spec:
      containers:
      - name: app
        image: app:1
        resources:
          limits: {cpu: 1, hugepages-2Mi: 2Mi}
      automountServiceAccountToken: false
      resources:
        requests: {cpu: 2}
- name: pod-level-empty
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-level-empty}
    spec:
      containers:
      - name: app
        image: app:1
        resources:
          limits: {cpu: 1, memory: 2Mi}
      automountServiceAccountToken: false
      resources: {}
- name: pod-gated-33
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-gated-33}
    spec:
      containers:
      - name: app
        image: app:1
        lifecycle: {stopSignal: SIGINT}
      automountServiceAccountToken: false
      os: {name: linux}
- name: pod-gated-34
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-gated-34}
    spec:
      containers:
      - name: app
        image: app:1
        restartPolicy: Never
        restartPolicyRules:
        - action: Restart
          exitCodes:
            operator: In
            values: [1]
      automountServiceAccountToken: false
      hostnameOverride: h
      initContainers:
      - {name: i, image: i, restartPolicy: Never}
      - {name: j, image: j, restartPolicy: Always}
- name: pod-volumes
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-volumes}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      automountServiceAccountToken: false
      volumes:
      - name: a
        hostPath: {path: /a}
      - name: b
        rbd:
          monitors: [m]
          image: i
      - name: c
        iscsi: {targetPortal: 'h:1', iqn: 'iqn.2001-04.com.example:s', lun: 0}
      - name: d
        azureDisk: {diskName: d, diskURI: 'https://d'}
      - name: e
        ephemeral:
          volumeClaimTemplate:
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 1024Mi}
      - name: f
        emptyDir: {sizeLimit: '0.0001'}
      - name: g
        downwardAPI:
          items:
          - path: p
            resourceFieldRef: {containerName: app, resource: limits.cpu}
      - name: h
        projected: {}
- name: pod-image-change
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-image-change}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      automountServiceAccountToken: false
  patch:
    spec:
      containers:
      - {name: app, image: 'app:2'}
    status: {phase: Running}
- name: pod-status
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-status}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      automountServiceAccountToken: false
  patch:
    metadata:
      labels: {a: b}
    spec: {hostname: x}
    status:
      phase: Running
      qosClass: null
      podIP: 10.0.0.1
      hostIP: 10.0.0.2
      containerStatuses:
      - name: app
        allocatedResources: {cpu: 1}
        volumeMounts:
        - {name: v, mountPath: /v}
  subResource: status
- name: pod-debug
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-debug}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      automountServiceAccountToken: false
  patch:
    metadata:
      labels: {a: b}
    spec:
      hostname: x
      ephemeralContainers:
      - {name: d, image: d}
  subResource: ephemeralcontainers
- name: pod-resize
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Pod
    metadata: {name: pod-resize}
    spec:
      containers:
      - name: app
        image: app:1
        resources:
          limits: {cpu: 0.5, memory: 1024Mi}
      automountServiceAccountToken: false
      initContainers:
      - name: i
        image: i
        resources:
          limits: {cpu: 0.0001, memory: 1e3}
  patch:
    metadata:
      labels: {app: a}
    spec:
      containers:
      - name: app
        image: x
        resources:
          limits: {cpu: 1, memory: 1Gi}
  subResource: resize
- name: template
  object:
    apiVersion: v1
    kind: PodTemplate
    metadata: {name: template}
    template:
      metadata:
        labels: {app: a}
      spec:
        containers:
        - {name: app, image: 'app:1'}
- name: controller
  object:
    apiVersion: v1
    kind: ReplicationController
    metadata: {name: controller}
    spec:
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
    status: {replicas: 4}
- name: deployment
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: deployment}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
- name: deployment-annotated
  operation: UPDATE
  existing:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: deployment-annotated}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
  patch:
    metadata:
      annotations: {a: b}
      generation: 9
- name: deployment-changed
  operation: UPDATE
  existing:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: deployment-changed}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
  patch:
    spec:
      template:
        spec: {hostname: h}
- name: deployment-status
  operation: UPDATE
  existing:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: deployment-status}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
  patch:
    metadata:
      labels: {app: a}
    spec: {minReadySeconds: 4}
    status: {observedGeneration: 1}
  subResource: status
- name: replicaset
  object:
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: replicaset}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
- name: replicaset-changed
  operation: UPDATE
  existing:
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: replicaset-changed}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
  patch:
    spec:
      template:
        spec: {hostname: h}
- name: daemonset
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: daemonset}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
- name: daemonset-changed
  operation: UPDATE
  existing:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: daemonset-changed}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
  patch:
    spec:
      template:
        spec: {hostname: h}
- name: statefulset
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: statefulset}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
- name: statefulset-changed
  operation: UPDATE
  existing:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: statefulset-changed}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
  patch:
    spec:
      template:
        spec: {hostname: h}
- name: daemonset-replaced
  operation: UPDATE
  existing:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: daemonset-replaced}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: daemonset-replaced}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
      minReadySeconds: 1
- name: deployment-scale
  operation: UPDATE
  existing:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: deployment-scale}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
  patch:
    metadata:
      labels: {app: a}
    spec: {replicas: 3}
    status: {replicas: 8}
  subResource: scale
- name: controller-scale
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: ReplicationController
    metadata: {name: controller-scale}
    spec:
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
    status: {replicas: 4}
  patch:
    spec: {replicas: 0}
  subResource: scale
- name: statefulset-claims
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: statefulset-claims}
    spec:
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
      updateStrategy:
        type: RollingUpdate
        rollingUpdate: {maxUnavailable: 2}
      volumeClaimTemplates:
      - metadata: {name: d}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- name: revision
  object:
    apiVersion: apps/v1
    kind: ControllerRevision
    metadata: {name: revision}
    data:
      a: [1, null]
    revision: 1
- name: job
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: job}
    spec:
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
          restartPolicy: Never
- name: job-labelled
  object:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: job-labelled
      labels: {x: y}
    spec:
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
          restartPolicy: Never
      parallelism: 2
      managedBy: a.io/b
- name: job-indexed
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: job-indexed}
    spec:
      template:
        spec:
          containers:
          - {name: app, image: 'app:1'}
          restartPolicy: Never
      completions: 3
      completionMode: Indexed
      backoffLimitPerIndex: 1
      successPolicy:
        rules:
        - {succeededCount: 1}
      podFailurePolicy:
        rules:
        - action: Ignore
          onPodConditions:
          - {type: DisruptionTarget}
- name: job-manual
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: job-manual}
    spec:
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
          restartPolicy: Never
      manualSelector: true
      selector:
        matchLabels: {app: a}
- name: job-changed
  operation: UPDATE
  existing:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: job-changed}
    spec:
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: app, image: 'app:1'}
          restartPolicy: Never
  patch:
    spec: {parallelism: 3}
- name: cron
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: cron}
    spec:
      schedule: '@daily'
      jobTemplate:
        spec:
          template:
            metadata:
              labels: {app: a}
            spec:
              containers:
              - {name: app, image: 'app:1'}
              restartPolicy: Never
          completionMode: Indexed
          completions: 2
          successPolicy:
            rules:
            - {succeededCount: 1}
- name: service
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: service}
    spec:
      ports:
      - {name: a, port: 80}
- name: service-node-port
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: service-node-port}
    spec:
      ports:
      - {name: a, port: 80}
      type: NodePort
      sessionAffinity: ClientIP
      trafficDistribution: PreferClose
- name: service-balancer
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: service-balancer}
    spec:
      ports:
      - {name: a, port: 80}
      type: LoadBalancer
      externalTrafficPolicy: Local
- name: service-no-node-ports
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: service-no-node-ports}
    spec:
      ports:
      - {name: a, port: 80}
      type: LoadBalancer
      allocateLoadBalancerNodePorts: false
- name: service-headless
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: service-headless}
    spec:
      ports:
      - {name: a, port: 80}
      clusterIP: None
- name: service-headless-selector
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: service-headless-selector}
    spec:
      ports:
      - {name: a, port: 80}
      clusterIP: None
      selector: {a: b}
- name: service-prefer-dual
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: service-prefer-dual}
    spec:
      ports:
      - {name: a, port: 80}
      ipFamilyPolicy: PreferDualStack
      externalIPs: [192.0.2.1]
- name: service-name
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: service-name}
    spec:
      ports:
      - {name: a, port: 80}
      type: ExternalName
      externalName: a.b
      internalTrafficPolicy: Local
- name: service-replaced
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Service
    metadata: {name: service-replaced}
    spec:
      ports:
      - {name: a, port: 80}
      type: LoadBalancer
      externalTrafficPolicy: Local
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: service-replaced}
    spec:
      type: LoadBalancer
      externalTrafficPolicy: Local
      ports:
      - {name: a, port: 80}
- name: service-to-cluster-ip
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Service
    metadata: {name: service-to-cluster-ip}
    spec:
      ports:
      - {name: a, port: 80}
      type: LoadBalancer
      externalTrafficPolicy: Local
  patch:
    spec: {type: ClusterIP}
- name: service-to-name
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Service
    metadata: {name: service-to-name}
    spec:
      ports:
      - {name: a, port: 80}
      type: NodePort
      sessionAffinity: ClientIP
      trafficDistribution: PreferClose
  patch:
    spec: {type: ExternalName, externalName: a.b}
- name: service-from-name
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Service
    metadata: {name: service-from-name}
    spec:
      ports:
      - {name: a, port: 80}
      type: ExternalName
      externalName: a.b
      internalTrafficPolicy: Local
  patch:
    spec: {type: NodePort, externalName: null}
- name: service-status
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Service
    metadata: {name: service-status}
    spec:
      ports:
      - {name: a, port: 80}
      type: LoadBalancer
      externalTrafficPolicy: Local
  patch:
    status:
      loadBalancer:
        ingress:
        - {ip: 192.0.2.1}
  subResource: status
- name: service-single-stack
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Service
    metadata: {name: service-single-stack}
    spec:
      ports:
      - {name: a, port: 80}
      clusterIP: None
  patch:
    spec: {ipFamilyPolicy: SingleStack}
- name: endpoints
  object:
    apiVersion: v1
    kind: Endpoints
    metadata: {name: endpoints}
    subsets:
    - addresses:
      - {ip: 10.0.0.2}
      - {ip: 10.0.0.1}
      ports:
      - {port: 1}
    - addresses:
      - {ip: 10.0.0.3}
      ports:
      - {port: 1}
- name: slice
  object:
    apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: {name: slice}
    addressType: IPv4
    ports: []
    endpoints:
    - addresses: [10.0.0.1]
      deprecatedTopology: {a: b}
- name: slice-labelled
  operation: UPDATE
  existing:
    apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: {name: slice-labelled}
    addressType: IPv4
    ports: []
    endpoints:
    - addresses: [10.0.0.1]
      deprecatedTopology: {a: b}
  patch:
    metadata:
      labels: {app: a}
- name: ingress
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: ingress}
    spec:
      defaultBackend:
        service:
          name: s
          port: {number: 1}
- name: ingress-class
  object:
    apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: {name: ingress-class}
    spec:
      controller: a.io/b
      parameters: {kind: K, name: x}
- name: network-policy
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: network-policy}
    spec:
      ingress: []
      egress:
      - ports:
        - {port: 1}
- name: network-policy-empty
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: network-policy-empty}
- name: cidr
  object:
    apiVersion: networking.k8s.io/v1
    kind: ServiceCIDR
    metadata: {name: cidr}
    spec:
      cidrs: [10.9.0.0/24]
    status:
      conditions:
      - {type: A, status: 'True', reason: R}
- name: secret
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: secret}
    data: {a: YQ==, b: Yg==, c: null, d: ''}
    stringData: {a: x, e: ''}
- name: config
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: config}
    data: {a: null}
    binaryData: {b: 'Y

        Q==', c: null}
- name: account
  object:
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: account}
    secrets:
    - {name: s, namespace: x, kind: Secret}
- name: namespace
  object:
    apiVersion: v1
    kind: Namespace
    metadata: {name: namespace}
    spec:
      finalizers: [a.io/b]
    status: {phase: Terminating}
- name: namespace-changed
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Namespace
    metadata: {name: namespace-changed}
    spec:
      finalizers: [a.io/b]
    status: {phase: Terminating}
  patch:
    metadata:
      labels: {kubernetes.io/metadata.name: x}
    spec:
      finalizers: []
- name: node
  object:
    apiVersion: v1
    kind: Node
    metadata: {name: node}
    spec:
      podCIDR: 10.1.0.0/24
      configSource: {}
    status:
      capacity: {cpu: 2}
      runtimeHandlers:
      - {name: r}
- name: node-status
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: Node
    metadata: {name: node-status}
    spec:
      podCIDR: 10.1.0.0/24
      configSource: {}
    status:
      capacity: {cpu: 2}
      runtimeHandlers:
      - {name: r}
  patch:
    spec: {unschedulable: true}
    status:
      capacity: {cpu: 3}
  subResource: status
- name: limits
  object:
    apiVersion: v1
    kind: LimitRange
    metadata: {name: limits}
    spec:
      limits:
      - type: Container
        max: {cpu: 2}
        min: {memory: 1Mi}
      - type: Pod
        max: {cpu: 4}
- name: quota
  object:
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec:
      hard: {pods: 1000}
    status:
      used: {pods: 1}
- name: volume
  object:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: volume}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      csi: {driver: d, volumeHandle: h}
      volumeAttributesClassName: x
- name: volume-status
  operation: UPDATE
  existing:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: volume-status}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      csi: {driver: d, volumeHandle: h}
      volumeAttributesClassName: x
  patch:
    status: {phase: Bound}
  subResource: status
- name: claim
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: claim}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
      volumeAttributesClassName: x
    status: {phase: Bound}
- name: claim-clone
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: claim-clone}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
      dataSource: {kind: PersistentVolumeClaim, name: c}
    status: {phase: Bound}
- name: claim-odd-source
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: claim-odd-source}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
      dataSource: {apiGroup: a.io, kind: K, name: c}
    status: {phase: Bound}
- name: claim-reference
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: claim-reference}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
      dataSourceRef: {apiGroup: a.io, kind: K, name: c}
    status: {phase: Bound}
- name: claim-far-reference
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: claim-far-reference}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
      dataSourceRef: {apiGroup: a.io, kind: K, name: c, namespace: x}
    status: {phase: Bound}
- name: storage-class
  object:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: storage-class}
    provisioner: p
- name: driver
  object:
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata: {name: driver}
    spec: {}
- name: driver-changed
  operation: UPDATE
  existing:
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata: {name: driver-changed}
    spec: {}
  patch:
    spec: {requiresRepublish: true}
- name: csi-node
  object:
    apiVersion: storage.k8s.io/v1
    kind: CSINode
    metadata: {name: csi-node}
    spec:
      drivers: []
- name: capacity
  object:
    apiVersion: storage.k8s.io/v1
    kind: CSIStorageCapacity
    metadata: {name: capacity}
    storageClassName: s
    capacity: 1024Mi
- name: attachment
  object:
    apiVersion: storage.k8s.io/v1
    kind: VolumeAttachment
    metadata: {name: attachment}
    spec:
      attacher: a
      nodeName: x
      source: {persistentVolumeName: v}
    status: {attached: true}
- name: attributes
  object:
    apiVersion: storage.k8s.io/v1
    kind: VolumeAttributesClass
    metadata: {name: attributes}
    driverName: d
    parameters: {a: b}
- name: priority
  object:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: priority}
- name: priority-changed
  operation: UPDATE
  existing:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: priority-changed}
  patch: {description: d}
- name: runtime
  object:
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata: {name: runtime}
    handler: h
    overhead:
      podFixed: {cpu: '0.0001'}
- name: budget
  object:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: budget}
    spec:
      minAvailable: 0
      selector: {}
      unhealthyPodEvictionPolicy: AlwaysAllow
- name: lease
  object:
    apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: lease}
    spec: {renewTime: '2030-01-01T01:00:00.000010+01:00'}
- name: lease-strategy
  object:
    apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: lease-strategy}
    spec: {strategy: OldestEmulationVersion}
- name: role
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: role}
    rules: []
- name: cluster-role
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: cluster-role}
- name: role-binding
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: role-binding}
    roleRef: {kind: Role, name: r}
    subjects:
    - {kind: User, name: u}
    - {kind: ServiceAccount, name: s}
- name: cluster-binding
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: cluster-binding}
    roleRef: {kind: ClusterRole, name: view}
- name: event
  object:
    apiVersion: v1
    kind: Event
    metadata: {name: event}
    involvedObject: {namespace: default}
    message: m
    count: 2
- name: event-new
  object:
    apiVersion: events.k8s.io/v1
    kind: Event
    metadata: {name: event-new}
    eventTime: '2030-01-01T00:00:00.000000Z'
    regarding: {namespace: default}
    note: m
    reportingController: a.io/b
    reportingInstance: i
    action: A
    reason: R
    type: Normal
- name: scaler
  object:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: scaler}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}
      maxReplicas: 3
      behavior:
        scaleDown: {stabilizationWindowSeconds: 5}
      metrics:
      - type: Resource
        resource:
          name: cpu
          target: {type: Utilization, averageUtilization: 50}
      - type: Pods
        pods:
          metric:
            name: m<
            selector:
              matchLabels: {b: c, a: b}
          target: {type: AverageValue, averageValue: 1k}
      - type: Object
        object:
          describedObject: {apiVersion: v1, kind: Service, name: s}
          metric: {name: m}
          target: {type: AverageValue, averageValue: 2}
      - type: External
        external:
          metric: {name: m}
          target: {type: Value, value: 2}
      - type: ContainerResource
        containerResource:
          name: memory
          container: c
          target: {type: Utilization, averageUtilization: 5}
- name: scaler-v1
  object:
    apiVersion: autoscaling/v1
    kind: HorizontalPodAutoscaler
    metadata: {name: scaler-v1}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}
      maxReplicas: 3
    status: {currentReplicas: 1, desiredReplicas: 1, currentCPUUtilizationPercentage: 4}
- name: scaler-annotated
  object:
    apiVersion: autoscaling/v1
    kind: HorizontalPodAutoscaler
    metadata:
      name: scaler-annotated
      annotations: {autoscaling.alpha.kubernetes.io/metrics: '[{"type":"Resource","resource":{"name":"memory","targetAverageValue":"1024Mi"}}]',
        autoscaling.alpha.kubernetes.io/behavior: '{"scaleUp":{"selectPolicy":"Min","Policies":[{"type":"Pods","value":1,"periodSeconds":1}]}}',
        autoscaling.alpha.kubernetes.io/conditions: junk}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}
      maxReplicas: 3
- name: scaler-changed
  operation: UPDATE
  existing:
    apiVersion: autoscaling/v1
    kind: HorizontalPodAutoscaler
    metadata: {name: scaler-changed}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}
      maxReplicas: 3
    status: {currentReplicas: 1, desiredReplicas: 1, currentCPUUtilizationPercentage: 4}
  patch:
    spec: {maxReplicas: 4}
- name: scaler-status
  operation: UPDATE
  existing:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: scaler-status}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}
      maxReplicas: 3
      behavior:
        scaleDown: {stabilizationWindowSeconds: 5}
      metrics:
      - type: Resource
        resource:
          name: cpu
          target: {type: Utilization, averageUtilization: 50}
      - type: Pods
        pods:
          metric:
            name: m<
            selector:
              matchLabels: {b: c, a: b}
          target: {type: AverageValue, averageValue: 1k}
      - type: Object
        object:
          describedObject: {apiVersion: v1, kind: Service, name: s}
          metric: {name: m}
          target: {type: AverageValue, averageValue: 2}
      - type: External
        external:
          metric: {name: m}
          target: {type: Value, value: 2}
      - type: ContainerResource
        containerResource:
          name: memory
          container: c
          target: {type: Utilization, averageUtilization: 5}
  patch:
    status:
      desiredReplicas: 2
      conditions:
      - {type: A, status: 'True'}
      currentMetrics:
      - type: Resource
        resource:
          name: cpu
          current: {averageUtilization: 3}
  subResource: status
- name: flow
  object:
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    kind: FlowSchema
    metadata: {name: flow}
    spec:
      priorityLevelConfiguration: {name: p}
- name: level
  object:
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    kind: PriorityLevelConfiguration
    metadata: {name: level}
    spec:
      type: Limited
      limited:
        limitResponse:
          type: Queue
          queuing: {}
- name: v1.example.com
  object:
    apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata: {name: v1.example.com}
    spec: {group: example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1}
- name: things.example.com
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: things.example.com}
    spec:
      group: example.com
      scope: Cluster
      names: {kind: Thing, plural: things}
      versions:
      - name: v1
        served: true
        storage: true
        selectableFields:
        - {jsonPath: .c}
        subresources:
          status: {}
        schema:
          openAPIV3Schema:
            type: object
            properties:
              a:
                type: array
                items:
                  type: integer
                  minimum: 0
                  nullable: false
                  misspelt: 1
                  default: 0
                  enum: [0, 1]
              b: {type: object, additionalProperties: true}
              c: {type: string, default: null}
- name: mutating-hook
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: mutating-hook}
    webhooks:
    - name: a.b.io
      sideEffects: None
      admissionReviewVersions: [v1]
      clientConfig: {url: 'https://127.0.0.1:1'}
      rules:
      - apiGroups: [none.io]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [x]
- name: validating-hook
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: validating-hook}
    webhooks:
    - name: a.b.io
      sideEffects: None
      admissionReviewVersions: [v1]
      clientConfig: {url: 'https://127.0.0.1:1'}
      rules:
      - apiGroups: [none.io]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [x]
- name: policy
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: policy}
    spec:
      matchConstraints:
        resourceRules:
        - apiGroups: [none.io]
          apiVersions: [v1]
          operations: [CREATE]
          resources: [x]
      validations:
      - {expression: 'true'}
- name: binding
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: binding}
    spec:
      policyName: p
      validationActions: [Deny]
      matchResources: {}
- name: mutation
  object:
    apiVersion: admissionregistration.k8s.io/v1beta1
    kind: MutatingAdmissionPolicy
    metadata: {name: mutation}
    spec:
      reinvocationPolicy: Never
      matchConstraints:
        resourceRules:
        - apiGroups: [none.io]
          apiVersions: [v1]
          operations: [CREATE]
          resources: [x]
      mutations:
      - patchType: JSONPatch
        jsonPatch: {expression: '[JSONPatch{}]'}
- name: mutation-binding
  object:
    apiVersion: admissionregistration.k8s.io/v1beta1
    kind: MutatingAdmissionPolicyBinding
    metadata: {name: mutation-binding}
    spec:
      policyName: p
      matchResources: {}
- name: device-class
  object:
    apiVersion: resource.k8s.io/v1
    kind: DeviceClass
    metadata: {name: device-class}
    spec: {extendedResourceName: a.io/b}
- name: device-claim
  object:
    apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: device-claim}
    spec:
      devices:
        requests:
        - name: a
          exactly:
            deviceClassName: c
            tolerations:
            - {key: k}
            capacity:
              requests: {a: 1}
        - name: b
          firstAvailable:
          - {name: x, deviceClassName: c}
- name: device-template
  object:
    apiVersion: resource.k8s.io/v1
    kind: ResourceClaimTemplate
    metadata: {name: device-template}
    spec:
      spec:
        devices:
          requests:
          - name: a
            exactly:
              deviceClassName: c
              tolerations:
              - {key: k}
              capacity:
                requests: {a: 1}
          - name: b
            firstAvailable:
            - {name: x, deviceClassName: c}
- name: device-slice
  object:
    apiVersion: resource.k8s.io/v1
    kind: ResourceSlice
    metadata: {name: device-slice}
    spec:
      driver: a.io
      nodeName: x
      pool: {name: p, resourceSliceCount: 1}
      devices:
      - name: d
        taints:
        - {key: k, effect: NoSchedule}
        capacity:
          a: {value: 1024Mi}
