# Model-written. Each valid object is followed by copies with many faults at once.
cases:
- name: deployment-create-1-valid
  object: {apiVersion: apps/v1, kind: Deployment, metadata: {name: s52c}, spec: {replicas: 1, minReadySeconds: 1,
      revisionHistoryLimit: 1, progressDeadlineSeconds: 5, selector: {matchLabels: {a: b}, matchExpressions: [
          {key: k, operator: In, values: [v]}]}, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0,
          maxUnavailable: 10%}}, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {
          restartPolicy: Always, containers: [{name: a, image: i}]}}}}
- name: deployment-create-1-faults
  object: {apiVersion: apps/v1, kind: Deployment, metadata: {name: s52c}, spec: {replicas: 1, minReadySeconds: 1,
      revisionHistoryLimit: 1, progressDeadlineSeconds: 5, selector: {matchLabels: {a: a/b}, matchExpressions: [
          {key: B_ x, operator: B_ x, values: [zz]}]}, strategy: {type: B_ x, rollingUpdate: {maxSurge: -1,
          maxUnavailable: B_ x}}, template: {metadata: {labels: {a: b, k: B_ x}, annotations: {x: z,
            ? '' : z}}, spec: {restartPolicy: OnFailure, containers: [{name: B_ x}]}}}}
- name: deployment-create-1-more-faults
  object: {apiVersion: apps/v1, kind: Deployment, metadata: {name: s52c}, spec: {replicas: -1, minReadySeconds: -1,
      revisionHistoryLimit: -1, progressDeadlineSeconds: 0, selector: {matchLabels: {a: b, ? '' : b},
        matchExpressions: [{key: k, operator: In, values: []}]}, strategy: {type: RollingUpdate, rollingUpdate: {
          maxSurge: 0, maxUnavailable: 10%}}, template: {metadata: {labels: {a: '', k: v, B_ x: b},
          annotations: {x: z, B_ x: z}}, spec: {restartPolicy: Always, containers: [{}]}}}}
- name: deployment-update-1-faults
  object: {apiVersion: apps/v1, kind: Deployment, metadata: {name: s52u}, spec: {replicas: 1, minReadySeconds: 1,
      revisionHistoryLimit: 1, progressDeadlineSeconds: 5, selector: {matchLabels: {a: b, B_ x: b},
        matchExpressions: [{key: B_ x, operator: B_ x, values: [zz]}]}, strategy: {type: B_ x, rollingUpdate: {
          maxSurge: -1, maxUnavailable: ''}}, template: {metadata: {labels: {a: b, k: B_ x}, annotations: {
            x: z, B_ x: z}}, spec: {restartPolicy: a-, containers: [{image: ''}]}}}}
  operation: UPDATE
  existing: {apiVersion: apps/v1, kind: Deployment, metadata: {name: s52u}, spec: {replicas: 1, minReadySeconds: 1,
      revisionHistoryLimit: 1, progressDeadlineSeconds: 5, selector: {matchLabels: {a: b}, matchExpressions: [
          {key: k, operator: In, values: [v]}]}, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0,
          maxUnavailable: 10%}}, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {
          restartPolicy: Always, containers: [{name: a, image: i}]}}}}
- name: deployment-status-1-valid
  object: {apiVersion: apps/v1, kind: Deployment, metadata: {name: s53s}, spec: {replicas: 1, minReadySeconds: 1,
      revisionHistoryLimit: 1, progressDeadlineSeconds: 5, selector: {matchLabels: {a: b}, matchExpressions: [
          {key: k, operator: In, values: [v]}]}, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0,
          maxUnavailable: 10%}}, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {
          restartPolicy: Always, containers: [{name: a, image: i}]}}}, status: {replicas: 2, readyReplicas: 2,
      availableReplicas: 1, updatedReplicas: 1, collisionCount: 1, observedGeneration: 1}}
  operation: UPDATE
  existing: {apiVersion: apps/v1, kind: Deployment, metadata: {name: s53s}, spec: {replicas: 1, minReadySeconds: 1,
      revisionHistoryLimit: 1, progressDeadlineSeconds: 5, selector: {matchLabels: {a: b}, matchExpressions: [
          {key: k, operator: In, values: [v]}]}, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0,
          maxUnavailable: 10%}}, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {
          restartPolicy: Always, containers: [{name: a, image: i}]}}}}
  subResource: status
- name: deployment-status-1-faults
  object: {apiVersion: apps/v1, kind: Deployment, metadata: {name: s53s}, spec: {replicas: 1, minReadySeconds: 1,
      revisionHistoryLimit: 1, progressDeadlineSeconds: 5, selector: {matchLabels: {a: b}, matchExpressions: [
          {key: k, operator: In, values: [v]}]}, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0,
          maxUnavailable: 10%}}, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {
          restartPolicy: Always, containers: [{name: a, image: i}]}}}, status: {replicas: -1, readyReplicas: 0,
      availableReplicas: 1, updatedReplicas: -1, collisionCount: -1, observedGeneration: -1}}
  operation: UPDATE
  existing: {apiVersion: apps/v1, kind: Deployment, metadata: {name: s53s}, spec: {replicas: 1, minReadySeconds: 1,
      revisionHistoryLimit: 1, progressDeadlineSeconds: 5, selector: {matchLabels: {a: b}, matchExpressions: [
          {key: k, operator: In, values: [v]}]}, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0,
          maxUnavailable: 10%}}, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {
          restartPolicy: Always, containers: [{name: a, image: i}]}}}}
  subResource: status
- name: replicaset-create-1-valid
  object: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: s54c}, spec: {replicas: 1, selector: {matchLabels: {
          a: b}}, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
          containers: [{name: a, image: i}]}}}}
- name: replicaset-create-1-faults
  object: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: s54c}, spec: {replicas: -1, selector: {matchLabels: {
          B_ x: b}}, template: {metadata: {labels: {a: zz, k: B_ x}, annotations: {x: z, ? '' : z}},
        spec: {restartPolicy: OnFailure, containers: [{name: '', image: ''}]}}}}
- name: replicaset-create-1-more-faults
  object: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: s54c}, spec: {replicas: 1, selector: {matchLabels: {
          a: b, ? '' : b, x.y/z: b}}, template: {metadata: {labels: {a: b, k: v, B_ x: b}, annotations: {
            x: z, B_ x: z}}, spec: {restartPolicy: Always, containers: [{}]}}}}
- name: daemonset-create-1-valid
  object: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: s55c}, spec: {revisionHistoryLimit: 1, selector: {
        matchLabels: {a: b}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}},
      template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
          containers: [{name: a, image: i}]}}}}
- name: daemonset-create-1-faults
  object: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: s55c}, spec: {revisionHistoryLimit: -1, selector: {
        matchLabels: {a: a/b}}, updateStrategy: {type: Recreate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}},
      template: {metadata: {labels: {k: ../a}, annotations: {x: z, ? '' : z}}, spec: {restartPolicy: zz,
          containers: [{name: B_ x}]}}}}
- name: daemonset-create-1-more-faults
  object: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: s55c}, spec: {revisionHistoryLimit: 1, selector: {
        matchLabels: {a: b, ? '' : b, k8s.io/a: b}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {
          maxSurge: 0, maxUnavailable: 1}}, template: {metadata: {labels: {a: b, k: v, ? '' : b}, annotations: {
            x: z, B_ x: z}}, spec: {restartPolicy: Always, containers: [{}]}}}}
- name: daemonset-update-1-faults
  object: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: s55u}, spec: {revisionHistoryLimit: -1, selector: {
        matchLabels: {a: '', B_ x: b}}, updateStrategy: {type: Recreate, rollingUpdate: {maxSurge: -1,
          maxUnavailable: 0}}, template: {metadata: {labels: {a: a/b, k: v}, annotations: {x: z, B_ x: z}},
        spec: {restartPolicy: OnFailure, containers: [{name: ''}]}}}}
  operation: UPDATE
  existing: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: s55u}, spec: {revisionHistoryLimit: 1, selector: {
        matchLabels: {a: b}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}},
      template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
          containers: [{name: a, image: i}]}}}}
- name: daemonset-status-1-valid
  object: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: s56s}, spec: {revisionHistoryLimit: 1, selector: {
        matchLabels: {a: b}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}},
      template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
          containers: [{name: a, image: i}]}}}, status: {numberReady: 1, collisionCount: 1}}
  operation: UPDATE
  existing: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: s56s}, spec: {revisionHistoryLimit: 1, selector: {
        matchLabels: {a: b}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}},
      template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
          containers: [{name: a, image: i}]}}}}
  subResource: status
- name: daemonset-status-1-faults
  object: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: s56s}, spec: {revisionHistoryLimit: 1, selector: {
        matchLabels: {a: b}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}},
      template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
          containers: [{name: a, image: i}]}}}, status: {numberReady: -1, collisionCount: -1}}
  operation: UPDATE
  existing: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: s56s}, spec: {revisionHistoryLimit: 1, selector: {
        matchLabels: {a: b}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}},
      template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
          containers: [{name: a, image: i}]}}}}
  subResource: status
- name: statefulset-create-1-valid
  object: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s57c}, spec: {replicas: 1, serviceName: a,
      revisionHistoryLimit: 1, podManagementPolicy: Parallel, ordinals: {start: 1}, persistentVolumeClaimRetentionPolicy: {
        whenScaled: Delete}, selector: {matchLabels: {a: b}}, updateStrategy: {type: RollingUpdate,
        rollingUpdate: {partition: 1}}, volumeClaimTemplates: [{metadata: {name: d}, spec: {accessModes: [
              ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}], template: {metadata: {labels: {
            a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always, containers: [{name: a,
              image: i, volumeMounts: [{name: d, mountPath: /d}]}]}}}}
- name: statefulset-create-1-faults
  object: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s57c}, spec: {replicas: 1, serviceName: a,
      revisionHistoryLimit: 1, podManagementPolicy: Parallel, ordinals: {start: 1}, persistentVolumeClaimRetentionPolicy: {
        whenScaled: Delete}, selector: {matchLabels: {}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {
          partition: 1}}, volumeClaimTemplates: [{metadata: {name: ''}, spec: {accessModes: [a/b], resources: {
              requests: {}}}}], template: {metadata: {labels: {a: zz, k: v, B_ x: b}, annotations: {
            x: z, B_ x: z}}, spec: {restartPolicy: B_ x, containers: [{image: '', volumeMounts: [{name: ''}]}]}}}}
- name: statefulset-create-1-more-faults
  object: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s57c}, spec: {replicas: 1, serviceName: a,
      revisionHistoryLimit: 1, podManagementPolicy: Parallel, ordinals: {start: 1}, persistentVolumeClaimRetentionPolicy: {
        whenScaled: ' a'}, selector: {matchLabels: {a: b, foo: b, B_ x: b}}, updateStrategy: {type: zz,
        rollingUpdate: {partition: -1}}, volumeClaimTemplates: [{spec: {accessModes: [], resources: {}}}],
      template: {metadata: {labels: {a: b, k: v, ? '' : b}, annotations: {x: z, ? '' : z}}, spec: {
          restartPolicy: Always, containers: [{name: a, image: i, volumeMounts: [{}]}], resources: {
            requests: {storage: 1Gi}}}}}}
- name: statefulset-update-1-faults
  object: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s57u}, spec: {replicas: 1, serviceName: a,
      revisionHistoryLimit: 1, podManagementPolicy: Parallel, ordinals: {start: 1}, persistentVolumeClaimRetentionPolicy: {
        whenScaled: Delete}, selector: {matchLabels: {a: b, ? '' : b}}, updateStrategy: {type: RollingUpdate,
        rollingUpdate: {partition: -1}}, volumeClaimTemplates: [{metadata: {name: a/b}, spec: {accessModes: [
              ReadWriteOnce], resources: {requests: {}}}}], template: {metadata: {labels: {a: '', k: v,
            B_ x: b}, annotations: {x: z, ? '' : z}}, spec: {restartPolicy: ..a, containers: [{name: '',
              image: '', volumeMounts: [{name: ..a, mountPath: ''}]}]}}}}
  operation: UPDATE
  existing: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s57u}, spec: {replicas: 1, serviceName: a,
      revisionHistoryLimit: 1, podManagementPolicy: Parallel, ordinals: {start: 1}, persistentVolumeClaimRetentionPolicy: {
        whenScaled: Delete}, selector: {matchLabels: {a: b}}, updateStrategy: {type: RollingUpdate,
        rollingUpdate: {partition: 1}}, volumeClaimTemplates: [{metadata: {name: d}, spec: {accessModes: [
              ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}], template: {metadata: {labels: {
            a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always, containers: [{name: a,
              image: i, volumeMounts: [{name: d, mountPath: /d}]}]}}}}
- name: replicationcontroller-create-1-valid
  object: {apiVersion: v1, kind: ReplicationController, metadata: {name: s58c}, spec: {replicas: 1, selector: {
        a: b}, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Always,
          containers: [{name: a, image: i}]}}}}
- name: replicationcontroller-create-1-faults
  object: {apiVersion: v1, kind: ReplicationController, metadata: {name: s58c}, spec: {replicas: -1, selector: {
        a: b}, template: {metadata: {labels: {a: B_ x, k: v, ? '' : b}, annotations: {x: z, B_ x: z}},
        spec: {restartPolicy: OnFailure, containers: [{name: ''}]}}}}
- name: replicationcontroller-create-1-more-faults
  object: {apiVersion: v1, kind: ReplicationController, metadata: {name: s58c}, spec: {replicas: 1, selector: {
        a: B_ x}, template: {metadata: {labels: {a: b, k: v, B_ x: b}, annotations: {x: z, ? '' : z}},
        spec: {restartPolicy: Always, containers: [{}]}}}}
- name: podtemplate-create-1-valid
  object: {apiVersion: v1, kind: PodTemplate, metadata: {name: s59c}, template: {metadata: {labels: {a: b, k: v},
        annotations: {x: z}}, spec: {restartPolicy: Always, containers: [{name: a, image: i}]}}}
- name: podtemplate-create-1-faults
  object: {apiVersion: v1, kind: PodTemplate, metadata: {name: s59c}, template: {metadata: {labels: {a: b, k: v,
          B_ x: b}, annotations: {x: z, ? '' : z}}, spec: {restartPolicy: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,
        containers: [{image: ''}]}}}
- name: podtemplate-create-1-more-faults
  object: {apiVersion: v1, kind: PodTemplate, metadata: {name: s59c}, template: {metadata: {labels: {a: B_ x,
          k: v}, annotations: {x: z, B_ x: z}}, spec: {restartPolicy: Always, containers: [{}]}}}
- name: job-create-1-valid
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: s60c}, spec: {suspend: true, parallelism: 2, completions: 5,
      completionMode: Indexed, backoffLimitPerIndex: 1, maxFailedIndexes: 1, managedBy: a.b/c, podReplacementPolicy: Failed,
      ttlSecondsAfterFinished: 1, successPolicy: {rules: [{succeededIndexes: '0,2-3', succeededCount: 2}]},
      podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {containerName: a, operator: In, values: [
                1, 2]}}, {action: Ignore, onPodConditions: [{type: a, status: 'True'}]}]}, template: {
        metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Never, containers: [
            {name: a, image: i}]}}}}
- name: job-create-1-faults
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: s60c}, spec: {suspend: true, parallelism: 2, completions: 5,
      completionMode: Indexed, backoffLimitPerIndex: 1, maxFailedIndexes: 1, managedBy: a.b/c, podReplacementPolicy: Failed,
      ttlSecondsAfterFinished: 1, successPolicy: {rules: [{succeededIndexes: '0,2-3', succeededCount: 2}]},
      podFailurePolicy: {rules: [{onExitCodes: {containerName: a, operator: B_ x, values: [2, -1]}},
          {action: zz, onPodConditions: [{status: zz}], onExitCodes: {containerName: a, operator: In,
              values: [1, 2]}}]}, template: {metadata: {labels: {a: B_ x, k: v}, annotations: {x: z,
            B_ x: z}}, spec: {restartPolicy: Never, containers: [{name: o}]}}}}
- name: job-create-1-more-faults
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: s60c}, spec: {suspend: true, parallelism: 200000,
      completions: 5, completionMode: Indexed, backoffLimitPerIndex: 1, maxFailedIndexes: 1, managedBy: a.b/c,
      podReplacementPolicy: TerminatingOrFailed, ttlSecondsAfterFinished: 1, successPolicy: {rules: [
          {succeededIndexes: 1a, succeededCount: 200000}]}, podFailurePolicy: {rules: [{action: FailIndex,
            onExitCodes: {containerName: B_ x, operator: In, values: [1, 2, 1]}, onPodConditions: [
              {type: a, status: 'True'}]}, {action: Ignore, onPodConditions: [{}]}]}, template: {metadata: {
          labels: {a: b, k: v, B_ x: b}, annotations: {x: z, ? '' : z}}, spec: {containers: [{}]}}}}
- name: job-update-1-faults
  operation: UPDATE
  existing: {apiVersion: batch/v1, kind: Job, metadata: {name: s60u}, spec: {suspend: true, parallelism: 2, completions: 5,
      completionMode: Indexed, backoffLimitPerIndex: 1, maxFailedIndexes: 1, managedBy: a.b/c, podReplacementPolicy: Failed,
      ttlSecondsAfterFinished: 1, successPolicy: {rules: [{succeededIndexes: '0,2-3', succeededCount: 2}]},
      podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {containerName: a, operator: In, values: [
                1, 2]}}, {action: Ignore, onPodConditions: [{type: a, status: 'True'}]}]}, template: {
        metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Never, containers: [
            {name: a, image: i}]}}}}
  patch: {spec: {podFailurePolicy: {rules: [{action: zz, onExitCodes: {containerName: a, operator: zz, values: [
                2, 0]}, onPodConditions: [{type: a, status: 'True'}]}, {action: Ignore, onPodConditions: [
              {type: o, status: a.b}], onExitCodes: {containerName: a, operator: In, values: [1, 2]}}]},
      successPolicy: {rules: [{succeededIndexes: a/b, succeededCount: 2}]}, template: {metadata: {labels: {
            a: B_ x}}, spec: {containers: [{name: '', image: ''}]}}}}
- name: job-create-2-valid
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: s61c}, spec: {completions: 1, manualSelector: true,
      selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}},
        spec: {restartPolicy: Never, containers: [{name: a, image: i}]}}}}
- name: job-create-2-faults
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: s61c}, spec: {completions: -1, manualSelector: false,
      selector: {matchLabels: {a: /a/../b}}, template: {metadata: {labels: {k: v, B_ x: b}, annotations: {
            x: z, B_ x: z}}, spec: {restartPolicy: '', containers: [{}]}}, maxFailedIndexes: 1, podFailurePolicy: {
        rules: [{action: FailIndex, onExitCodes: {containerName: a, operator: In, values: [1, 2]}},
          {action: Ignore, onPodConditions: [{type: a, status: 'True'}]}]}}}
- name: job-create-2-more-faults
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: s61c}, spec: {completions: 1, manualSelector: true,
      selector: {matchLabels: {a: b, x.y/z: b, ? '' : b}}, template: {metadata: {labels: {a: b, k: B_
              x}, annotations: {x: z, ? '' : z}}, spec: {restartPolicy: Never, containers: [{}]}}}}
- name: job-update-2-faults
  operation: UPDATE
  existing: {apiVersion: batch/v1, kind: Job, metadata: {name: s61u}, spec: {completions: 1, manualSelector: true,
      selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}},
        spec: {restartPolicy: Never, containers: [{name: a, image: i}]}}}}
  patch: {spec: {completionMode: Indexed, completions: 0, managedBy: a.b/c, manualSelector: null, maxFailedIndexes: 1,
      selector: {matchLabels: {B_ x: b}}, template: {metadata: {annotations: {? '' : z}, labels: {B_ x: b,
            a: ''}}, spec: {containers: [{image: zz}], restartPolicy: a-}}}}
- name: job-status-1-valid
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: s62s}, spec: {suspend: true, parallelism: 2, completions: 5,
      completionMode: Indexed, backoffLimitPerIndex: 1, maxFailedIndexes: 1, managedBy: a.b/c, podReplacementPolicy: Failed,
      ttlSecondsAfterFinished: 1, successPolicy: {rules: [{succeededIndexes: '0,2-3', succeededCount: 2}]},
      podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {containerName: a, operator: In, values: [
                1, 2]}}, {action: Ignore, onPodConditions: [{type: a, status: 'True'}]}]}, template: {
        metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Never, containers: [
            {name: a, image: i}]}}}, status: {active: 0, ready: 0, succeeded: 1, completedIndexes: '0',
      failedIndexes: '1', startTime: '2020-01-01T00:00:00Z', completionTime: '2020-01-02T00:00:00Z',
      conditions: [{type: SuccessCriteriaMet, status: 'True'}, {type: Complete, status: 'True'}]}}
  operation: UPDATE
  existing: {apiVersion: batch/v1, kind: Job, metadata: {name: s62s}, spec: {suspend: true, parallelism: 2, completions: 5,
      completionMode: Indexed, backoffLimitPerIndex: 1, maxFailedIndexes: 1, managedBy: a.b/c, podReplacementPolicy: Failed,
      ttlSecondsAfterFinished: 1, successPolicy: {rules: [{succeededIndexes: '0,2-3', succeededCount: 2}]},
      podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {containerName: a, operator: In, values: [
                1, 2]}}, {action: Ignore, onPodConditions: [{type: a, status: 'True'}]}]}, template: {
        metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Never, containers: [
            {name: a, image: i}]}}}}
  subResource: status
- name: job-status-1-faults
  object: {apiVersion: batch/v1, kind: Job, metadata: {name: s62s}, spec: {suspend: true, parallelism: 2, completions: 5,
      completionMode: Indexed, backoffLimitPerIndex: 1, maxFailedIndexes: 1, managedBy: a.b/c, podReplacementPolicy: Failed,
      ttlSecondsAfterFinished: 1, successPolicy: {rules: [{succeededIndexes: '0,2-3', succeededCount: 2}]},
      podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {containerName: a, operator: In, values: [
                1, 2]}}, {action: Ignore, onPodConditions: [{type: a, status: 'True'}]}]}, template: {
        metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Never, containers: [
            {name: a, image: i}]}}}, status: {active: 200000, ready: -1, succeeded: -1, completedIndexes: zz,
      failedIndexes: B_ x, completionTime: '2020-01-02T00:00:00Z', conditions: [{type: '', status: 'True'},
        {type: B_ x, status: 'True'}]}}
  operation: UPDATE
  existing: {apiVersion: batch/v1, kind: Job, metadata: {name: s62s}, spec: {suspend: true, parallelism: 2, completions: 5,
      completionMode: Indexed, backoffLimitPerIndex: 1, maxFailedIndexes: 1, managedBy: a.b/c, podReplacementPolicy: Failed,
      ttlSecondsAfterFinished: 1, successPolicy: {rules: [{succeededIndexes: '0,2-3', succeededCount: 2}]},
      podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {containerName: a, operator: In, values: [
                1, 2]}}, {action: Ignore, onPodConditions: [{type: a, status: 'True'}]}]}, template: {
        metadata: {labels: {a: b, k: v}, annotations: {x: z}}, spec: {restartPolicy: Never, containers: [
            {name: a, image: i}]}}}}
  subResource: status
- name: cronjob-create-1-valid
  object: {apiVersion: batch/v1, kind: CronJob, metadata: {name: s63c}, spec: {schedule: 0 * * * *, timeZone: Europe/Berlin,
      concurrencyPolicy: Allow, startingDeadlineSeconds: 1, failedJobsHistoryLimit: 1, jobTemplate: {
        spec: {manualSelector: false, template: {metadata: {labels: {a: b, k: v}, annotations: {x: z}},
            spec: {restartPolicy: Never, containers: [{name: a, image: i}]}}}}}}
- name: cronjob-create-1-faults
  object: {apiVersion: batch/v1, kind: CronJob, metadata: {name: s63c}, spec: {timeZone: utc, concurrencyPolicy: ..a,
      startingDeadlineSeconds: -1, failedJobsHistoryLimit: -1, jobTemplate: {spec: {manualSelector: true,
          template: {metadata: {labels: {a: b, k: v, B_ x: b}, annotations: {x: z, ? '' : z}}, spec: {
              containers: [{name: ''}]}}}}}}
- name: cronjob-create-1-more-faults
  object: {apiVersion: batch/v1, kind: CronJob, metadata: {name: s63c}, spec: {schedule: 0 * * * *, timeZone: Europe/Berlin,
      concurrencyPolicy: Allow, startingDeadlineSeconds: 1, failedJobsHistoryLimit: 1, jobTemplate: {
        spec: {manualSelector: false, template: {metadata: {labels: {a: b, k: B_ x}, annotations: {
                x: z, B_ x: z}}, spec: {restartPolicy: Never, containers: [{}]}}}}}}
- name: horizontalpodautoscaler-create-1-valid
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: s82c}, spec: {scaleTargetRef: {
        apiVersion: apps/v1, kind: Deployment, name: a}, minReplicas: 2, maxReplicas: 3, behavior: {
        scaleUp: {stabilizationWindowSeconds: 1, selectPolicy: Max, policies: [{type: Pods, value: 1,
              periodSeconds: 1}]}}, metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization,
              averageUtilization: 1}}}, {type: ContainerResource, containerResource: {name: cpu, container: a,
            target: {type: AverageValue, averageValue: '1'}}}, {type: Pods, pods: {metric: {name: a},
            target: {type: AverageValue, averageValue: '1'}}}, {type: External, external: {metric: {
              name: a}, target: {type: Value, value: '1'}}}, {type: Object, object: {describedObject: {
              apiVersion: v1, kind: A, name: a}, metric: {name: a}, target: {type: Value, value: '1'}}}]}}
- name: horizontalpodautoscaler-create-1-faults
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: s82c}, spec: {scaleTargetRef: {
        apiVersion: apps/v1, kind: Deployment, name: a}, minReplicas: 2, maxReplicas: 3, behavior: {
        scaleUp: {stabilizationWindowSeconds: 1, selectPolicy: Max, policies: [{type: Object, value: 0,
              periodSeconds: -1}]}}, metrics: [{type: Resource, resource: {name: cpu, target: {type: '',
              averageUtilization: 0}}}, {type: ContainerResource, containerResource: {name: cpu, container: a,
            target: {type: AverageValue, averageUtilization: 1}}}, {type: Pods, pods: {metric: {name: a},
            target: {type: ..a, averageValue: '1'}}}, {type: External, external: {metric: {}, target: {
              type: Value, value: '1'}}}, {type: Object, object: {describedObject: {apiVersion: v1,
              name: a}, metric: {name: ''}, target: {type: B_ x, value: '1'}}}]}}
- name: horizontalpodautoscaler-create-1-more-faults
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: s82c}, spec: {scaleTargetRef: {
        apiVersion: apps/v1, kind: Deployment, name: a}, minReplicas: 2, maxReplicas: 3, behavior: {
        scaleUp: {stabilizationWindowSeconds: 1, selectPolicy: Max, policies: [{type: Pods, value: 1,
              periodSeconds: 1}]}}, metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization,
              averageUtilization: 1, averageValue: '1'}}}, {type: ContainerResource, containerResource: {
            name: ..a, container: '', target: {type: 1a, averageValue: '1'}}}, {type: Pods, pods: {
            metric: {}, target: {type: AverageValue, averageValue: '-1'}}}, {type: External, external: {
            metric: {name: a}, target: {type: zz, averageValue: '1'}}}, {type: Object, object: {describedObject: {
              apiVersion: v1, kind: A, name: ../a}, target: {type: Value, value: '0'}}}]}}
- name: horizontalpodautoscaler-create-2-valid
  object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: s83c}, spec: {scaleTargetRef: {
        apiVersion: apps/v1, kind: Deployment, name: a}, minReplicas: 2, maxReplicas: 3, targetCPUUtilizationPercentage: 1}}
- name: horizontalpodautoscaler-create-2-faults
  object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: s83c}, spec: {scaleTargetRef: {
        apiVersion: ..a, kind: /a/../b}, minReplicas: 200000, maxReplicas: 3, targetCPUUtilizationPercentage: -1}}
- name: horizontalpodautoscaler-create-2-more-faults
  object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: s83c}, spec: {scaleTargetRef: {},
      minReplicas: 2, maxReplicas: 0, targetCPUUtilizationPercentage: 1}}
- name: horizontalpodautoscaler-update-1-faults
  object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: s83u}, spec: {scaleTargetRef: {
        apiVersion: 1a, kind: ''}, minReplicas: -1, maxReplicas: -1, targetCPUUtilizationPercentage: 0}}
  operation: UPDATE
  existing: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: s83u}, spec: {scaleTargetRef: {
        apiVersion: apps/v1, kind: Deployment, name: a}, minReplicas: 2, maxReplicas: 3, targetCPUUtilizationPercentage: 1}}
- name: poddisruptionbudget-create-1-valid
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {labels: {a: b}, finalizers: [a/b], name: s84c},
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {a: b}}}}
- name: poddisruptionbudget-create-1-faults
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {labels: {a: a/b}, finalizers: [''],
      name: s84c}, spec: {minAvailable: -1, unhealthyPodEvictionPolicy: a.b, selector: {matchLabels: {
          a: ../a}}}}
- name: poddisruptionbudget-create-1-more-faults
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {labels: {a: b, ? '' : b}, finalizers: [
        a/b], name: s84c}, spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {
        matchLabels: {a: b, ? '' : b}}}}
- name: poddisruptionbudget-status-1-valid
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {labels: {a: b}, finalizers: [a/b], name: s85s},
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {a: b}}},
    status: {expectedPods: 1, conditions: [{type: A, status: 'True', reason: A, message: a, lastTransitionTime: '2020-01-01T00:00:00Z'}]}}
  operation: UPDATE
  existing: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {labels: {a: b}, finalizers: [a/b], name: s85s},
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {a: b}}}}
  subResource: status
- name: poddisruptionbudget-status-1-faults
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {labels: {a: b}, finalizers: [a/b], name: s85s},
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {a: b}}},
    status: {expectedPods: -1, conditions: [{type: '', status: zz, reason: '', message: a}]}}
  operation: UPDATE
  existing: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {labels: {a: b}, finalizers: [a/b], name: s85s},
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {a: b}}}}
  subResource: status
- name: controllerrevision-create-1-valid
  object: {apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: s100c}, revision: 1, data: {a: b}}
- name: controllerrevision-create-1-faults
  object: {apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: s100c}, revision: -1}
- name: controllerrevision-update-1-faults
  object: {apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: s100u}, revision: -1, data: {a: b,
      x.y/z: b}}
  operation: UPDATE
  existing: {apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: s100u}, revision: 1, data: {a: b}}
