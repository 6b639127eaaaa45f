# Model-written objects, for what Kubernetes 1.30 defaults, drops and sets in them.
cases:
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
- name: level-beta
  object:
    apiVersion: flowcontrol.apiserver.k8s.io/v1beta3
    kind: PriorityLevelConfiguration
    metadata: {name: level-beta}
    spec:
      type: Limited
      limited:
        limitResponse: {type: Reject}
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
