# Model-written. Each valid object is followed by copies with many faults at once.
cases:
- name: pod-with-every-source-in-one-volume
  object: {apiVersion: v1, kind: Pod, metadata: {name: s30x}, spec: {containers: [{name: a, image: i}], automountServiceAccountToken: false,
      volumes: [{name: v, hostPath: {path: /a, type: File}, gcePersistentDisk: {pdName: a, partition: 1},
          awsElasticBlockStore: {volumeID: a, partition: 1}, nfs: {server: a, path: /a}, iscsi: {targetPortal: a,
            iqn: 'iqn.2001-04.com.example:x', lun: 1, chapAuthSession: true, secretRef: {name: a}, initiatorName: eui.0123456789ABCDEF},
          glusterfs: {endpoints: a, path: a}, flocker: {datasetName: a}, rbd: {monitors: [a], image: a},
          cephfs: {monitors: [a]}, quobyte: {registry: 'a:1', volume: a, tenant: a}, fc: {targetWWNs: [
              a], lun: 1}, flexVolume: {driver: a, options: {a/b: c}}, azureFile: {secretName: a, shareName: a},
          vsphereVolume: {volumePath: a}, photonPersistentDisk: {pdID: a}, portworxVolume: {volumeID: a},
          azureDisk: {diskName: a, diskURI: 'https://a', cachingMode: None, kind: Shared}, scaleIO: {
            gateway: a, system: a, volumeName: a, secretRef: {name: a}}, emptyDir: {sizeLimit: 1Gi},
          gitRepo: {repository: a, directory: a}, secret: {secretName: a, defaultMode: 256, items: [
              {key: a, path: a, mode: 256}]}, configMap: {name: a, items: [{key: a, path: a}]}, persistentVolumeClaim: {
            claimName: a}, cinder: {volumeID: a, secretRef: {name: a}}, storageos: {volumeName: a, volumeNamespace: a,
            secretRef: {name: a}}, csi: {driver: a.B, nodePublishSecretRef: {name: a}}, image: {reference: a,
            pullPolicy: Never}, downwardAPI: {defaultMode: 256, items: [{path: a, mode: 1, fieldRef: {
                  apiVersion: v1, fieldPath: metadata.labels}}, {path: b, resourceFieldRef: {containerName: a,
                  resource: limits.cpu, divisor: 1m}}]}, projected: {defaultMode: 1, sources: [{secret: {
                  name: a, items: [{key: a, path: a}]}}, {configMap: {name: a, items: [{key: a, path: b}]}},
              {serviceAccountToken: {path: t, expirationSeconds: 600}}, {downwardAPI: {items: [{path: c,
                      fieldRef: {fieldPath: metadata.name}}]}}]}, ephemeral: {volumeClaimTemplate: {
              metadata: {labels: {a: b}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {
                    storage: 1Gi}}}}}}]}}
- name: pod-create-2-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s36c}, spec: {volumes: [{name: v, emptyDir: {}}, {name: w,
          persistentVolumeClaim: {claimName: c}}], containers: [{name: a, image: i, volumeMounts: [
            {name: v, mountPath: /v, subPath: a, readOnly: true, recursiveReadOnly: Enabled, mountPropagation: None},
            {name: v, mountPath: /x, subPathExpr: a}], volumeDevices: [{name: w, devicePath: /w}]}],
      automountServiceAccountToken: false}}
- name: pod-create-2-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s36c}, spec: {volumes: [{name: v, emptyDir: {}}, {name: w,
          persistentVolumeClaim: {}}], containers: [{name: a, image: i, volumeMounts: [{name: zz, mountPath: '',
              subPath: a, readOnly: true, recursiveReadOnly: zz, mountPropagation: '', subPathExpr: a},
            {name: B_ x, mountPath: '', subPathExpr: a, subPath: a}], volumeDevices: [{devicePath: ''}],
          resources: {claims: [{name: c, request: r}], limits: {cpu: '2', a.b/g: '1', hugepages-2Mi: 4Mi},
            requests: {cpu: '1', a.b/g: '1', hugepages-2Mi: 4Mi}}}], automountServiceAccountToken: false}}
- name: pod-create-2-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s36c}, spec: {volumes: [{name: zz, emptyDir: {}, scaleIO: {
            gateway: a, system: a, volumeName: a, secretRef: {name: a}}, downwardAPI: {defaultMode: 256,
            items: [{path: a, mode: 1, fieldRef: {apiVersion: v1, fieldPath: metadata.labels}}, {path: b,
                resourceFieldRef: {containerName: a, resource: limits.cpu, divisor: 1m}}]}}, {name: ../a,
          persistentVolumeClaim: {claimName: c}, flexVolume: {driver: a, options: {a/b: c}}, projected: {
            defaultMode: 1, sources: [{secret: {name: a, items: [{key: a, path: a}]}}, {configMap: {
                  name: a, items: [{key: a, path: b}]}}, {serviceAccountToken: {path: t, expirationSeconds: 600}},
              {downwardAPI: {items: [{path: c, fieldRef: {fieldPath: metadata.name}}]}}]}}], containers: [
        {name: '', image: '', volumeMounts: [{name: v, mountPath: /v, subPath: a, readOnly: false, recursiveReadOnly: Enabled,
              mountPropagation: None}, {}], volumeDevices: [{}], securityContext: {runAsUser: 1, runAsGroup: 1,
            seccompProfile: {type: Localhost, localhostProfile: a}, appArmorProfile: {type: Localhost,
              localhostProfile: a}, privileged: false, allowPrivilegeEscalation: false, procMount: Unmasked,
            capabilities: {add: [A]}}}], automountServiceAccountToken: false}}
- name: pod-create-3-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s37c}, spec: {hostNetwork: true, initContainers: [{name: b,
          image: i}, {name: c, image: i, ports: [{containerPort: 1, hostPort: 1}]}], containers: [{
          name: a, image: i, imagePullPolicy: Never, terminationMessagePolicy: File, ports: [{name: h,
              containerPort: 80, hostPort: 80, protocol: TCP}]}], automountServiceAccountToken: false}}
- name: pod-create-3-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s37c}, spec: {hostNetwork: true, initContainers: [{name: '',
          image: i}, {name: c, image: '', ports: [{containerPort: 200000, hostPort: -1}], livenessProbe: {
            httpGet: {path: /, port: 80, scheme: HTTP, httpHeaders: [{name: A, value: b}]}, initialDelaySeconds: 1,
            successThreshold: 1, terminationGracePeriodSeconds: 1}}], containers: [{image: '', imagePullPolicy: Never,
          terminationMessagePolicy: zz, ports: [{name: a/b, containerPort: -1, hostPort: 80, protocol: ..a}],
          volumeMounts: [{name: v, mountPath: /v}]}], automountServiceAccountToken: false}}
- name: pod-create-3-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s37c}, spec: {hostNetwork: true, initContainers: [{name: b,
          image: i, resources: {claims: [{name: c, request: r}], limits: {cpu: '2', a.b/g: '1', hugepages-2Mi: 4Mi},
            requests: {cpu: '1', a.b/g: '1', hugepages-2Mi: 4Mi}}, volumeDevices: [{name: w, devicePath: /w}],
          readinessProbe: {tcpSocket: {port: h}, periodSeconds: 1}, startupProbe: {grpc: {port: 1},
            failureThreshold: 1}, securityContext: {runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost,
              localhostProfile: a}, appArmorProfile: {type: Localhost, localhostProfile: a}, privileged: false,
            allowPrivilegeEscalation: false, procMount: Unmasked, capabilities: {add: [A]}}}, {name: a/b,
          image: i, ports: [{}], resources: {claims: [{name: c, request: r}], limits: {cpu: '2', a.b/g: '1',
              hugepages-2Mi: 4Mi}, requests: {cpu: '1', a.b/g: '1', hugepages-2Mi: 4Mi}}, securityContext: {
            runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost, localhostProfile: a}, appArmorProfile: {
              type: Localhost, localhostProfile: a}, privileged: false, allowPrivilegeEscalation: false,
            procMount: Unmasked, capabilities: {add: [A]}}}], containers: [{name: a, image: i, imagePullPolicy: OnFailure,
          terminationMessagePolicy: File, ports: [{name: h, containerPort: 80, hostPort: 200000, protocol: TCP}],
          securityContext: {runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost, localhostProfile: a},
            appArmorProfile: {type: Localhost, localhostProfile: a}, privileged: false, allowPrivilegeEscalation: false,
            procMount: Unmasked, capabilities: {add: [A]}}}], automountServiceAccountToken: false}}
- name: pod-update-1-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s37u}, spec: {hostNetwork: true, initContainers: [{name: b,
          image: '', securityContext: {runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost,
              localhostProfile: a}, appArmorProfile: {type: Localhost, localhostProfile: a}, privileged: false,
            allowPrivilegeEscalation: false, procMount: Unmasked, capabilities: {add: [A]}}}, {name: B_
            x, image: i, ports: [{containerPort: 2, hostPort: -1}]}], containers: [{name: a/b, image: i,
          imagePullPolicy: zz, terminationMessagePolicy: File, ports: [{name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,
              containerPort: 200000, hostPort: -1, protocol: B_ x}], securityContext: {runAsUser: 1,
            runAsGroup: 1, seccompProfile: {type: Localhost, localhostProfile: a}, appArmorProfile: {
              type: Localhost, localhostProfile: a}, privileged: false, allowPrivilegeEscalation: false,
            procMount: Unmasked, capabilities: {add: [A]}}}], automountServiceAccountToken: false}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Pod, metadata: {name: s37u}, spec: {hostNetwork: true, initContainers: [{name: b,
          image: i}, {name: c, image: i, ports: [{containerPort: 1, hostPort: 1}]}], containers: [{
          name: a, image: i, imagePullPolicy: Never, terminationMessagePolicy: File, ports: [{name: h,
              containerPort: 80, hostPort: 80, protocol: TCP}]}], automountServiceAccountToken: false}}
- name: pod-create-4-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s38c}, spec: {containers: [{name: a, image: i, env: [
            {name: A, value: b}, {name: B, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: 'metadata.labels[''a'']'}}},
            {name: C, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}, {name: D,
              valueFrom: {secretKeyRef: {name: a, key: a}}}], envFrom: [{prefix: A, configMapRef: {
                name: a}}, {secretRef: {name: a}}]}], automountServiceAccountToken: false}}
- name: pod-create-4-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s38c}, spec: {containers: [{name: a, image: i, env: [
            {name: A, value: b}, {name: '', valueFrom: {fieldRef: {apiVersion: v1, fieldPath: ../a},
                secretKeyRef: {name: a, key: a}}}, {name: C, valueFrom: {resourceFieldRef: {resource: zz,
                  divisor: '9'}, secretKeyRef: {name: a, key: a}}}, {valueFrom: {secretKeyRef: {name: B_
                    x}, fieldRef: {apiVersion: v1, fieldPath: 'metadata.labels[''a'']'}}}], envFrom: [
            {prefix: A, configMapRef: {name: B_ x}}, {secretRef: {name: B_ x}}]}], automountServiceAccountToken: false}}
- name: pod-create-4-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s38c}, spec: {containers: [{name: '', env: [{value: b,
              valueFrom: {fieldRef: {apiVersion: v1, fieldPath: 'metadata.labels[''a'']'}}}, {name: B,
              valueFrom: {fieldRef: {apiVersion: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,
                  fieldPath: 'metadata.labels[''a'']'}, resourceFieldRef: {resource: limits.memory,
                  divisor: 1Mi}}}, {valueFrom: {}}, {name: D, valueFrom: {secretKeyRef: {}, resourceFieldRef: {
                  resource: limits.memory, divisor: 1Mi}}}], envFrom: [{prefix: A}, {secretRef: {name: a}}],
          securityContext: {runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost, localhostProfile: a},
            appArmorProfile: {type: Localhost, localhostProfile: a}, privileged: false, allowPrivilegeEscalation: false,
            procMount: Unmasked, capabilities: {add: [A]}}}], automountServiceAccountToken: false}}
- name: pod-create-5-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s39c}, spec: {containers: [{name: a, image: i, livenessProbe: {
            httpGet: {path: /, port: 80, scheme: HTTP, httpHeaders: [{name: A, value: b}]}, initialDelaySeconds: 1,
            successThreshold: 1, terminationGracePeriodSeconds: 1}, readinessProbe: {tcpSocket: {port: h},
            periodSeconds: 1}, startupProbe: {grpc: {port: 1}, failureThreshold: 1}, lifecycle: {preStop: {
              sleep: {seconds: 1}}, postStart: {exec: {command: [a]}}}}], automountServiceAccountToken: false}}
- name: pod-create-5-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s39c}, spec: {containers: [{name: a, image: i, livenessProbe: {
            httpGet: {path: /, port: 0, scheme: a-, httpHeaders: [{name: CAP_SYS_ADMIN, value: b}]},
            initialDelaySeconds: 1, successThreshold: 200000, terminationGracePeriodSeconds: 1, exec: {
              command: [a]}}, readinessProbe: {tcpSocket: {}, periodSeconds: -1, terminationGracePeriodSeconds: 1},
          startupProbe: {grpc: {}, failureThreshold: 1, exec: {command: [a]}}, lifecycle: {preStop: {
              sleep: {seconds: -1}}, postStart: {exec: {command: []}}}}], automountServiceAccountToken: false}}
- name: pod-create-5-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s39c}, spec: {containers: [{name: a, image: i, livenessProbe: {
            httpGet: {path: /, port: 80, scheme: HTTP, httpHeaders: [{}]}, initialDelaySeconds: -1,
            successThreshold: 1, terminationGracePeriodSeconds: 0, grpc: {port: 1}}, readinessProbe: {
            periodSeconds: 1, grpc: {port: 1}, httpGet: {path: /, port: 80, scheme: HTTP, httpHeaders: [
                {name: A, value: b}]}}, startupProbe: {failureThreshold: -1}, lifecycle: {preStop: {
              exec: {command: [a]}}, postStart: {}}}], automountServiceAccountToken: false}}
- name: pod-create-6-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s40c}, spec: {restartPolicy: OnFailure, initContainers: [
        {name: s, image: i, restartPolicy: Always, resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}],
          livenessProbe: {exec: {command: [a]}}, lifecycle: {preStop: {exec: {command: [a]}}}}], containers: [
        {name: a, image: i}], automountServiceAccountToken: false}}
- name: pod-create-6-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s40c}, spec: {restartPolicy: OnFailure, initContainers: [
        {name: B_ x, image: '', restartPolicy: Always, resizePolicy: [{resourceName: zz, restartPolicy: RestartContainer}],
          livenessProbe: {exec: {command: []}, tcpSocket: {port: h}, httpGet: {path: /, port: 80, scheme: HTTP,
              httpHeaders: [{name: A, value: b}]}, grpc: {port: 1}}, lifecycle: {preStop: {exec: {command: []},
              sleep: {seconds: 1}}}}], containers: [{name: B_ x, volumeDevices: [{name: w, devicePath: /w}]}],
      automountServiceAccountToken: false}}
- name: pod-create-6-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s40c}, spec: {restartPolicy: B_ x, initContainers: [
        {name: s, image: i, restartPolicy: a-, resizePolicy: [{resourceName: cpu}], livenessProbe: {},
          lifecycle: {preStop: {}}, volumeMounts: [{name: v, mountPath: /v}], resources: {claims: [
              {name: c, request: r}], limits: {cpu: '2', a.b/g: '1', hugepages-2Mi: 4Mi}, requests: {
              cpu: '1', a.b/g: '1', hugepages-2Mi: 4Mi}}}], containers: [{name: a, image: i, securityContext: {
            runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost, localhostProfile: a}, appArmorProfile: {
              type: Localhost, localhostProfile: a}, privileged: false, allowPrivilegeEscalation: false,
            procMount: Unmasked, capabilities: {add: [A]}}, volumeMounts: [{name: v, mountPath: /v}]}],
      automountServiceAccountToken: false, dnsPolicy: None}}
- name: pod-create-7-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s41c}, spec: {resourceClaims: [{name: c, resourceClaimName: c}],
      containers: [{name: a, image: i, resources: {claims: [{name: c, request: r}], limits: {cpu: '2',
              a.b/g: '1', hugepages-2Mi: 4Mi}, requests: {cpu: '1', a.b/g: '1', hugepages-2Mi: 4Mi}}}],
      automountServiceAccountToken: false}}
- name: pod-create-7-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s41c}, spec: {resourceClaims: [{name: c, resourceClaimName: c}],
      containers: [{name: a, image: i, resources: {claims: [{name: zz, request: ' a'}], limits: {cpu: '2',
              a.b/g: 1500m, hugepages-2Mi: '9', B_ x: '2', foo: '2'}, requests: {cpu: '-1', a.b/g: 1500m,
              hugepages-2Mi: '9', k8s.io/a: '1', foo: '1', ? '' : '1'}}}], automountServiceAccountToken: false}}
- name: pod-create-7-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s41c}, spec: {resourceClaims: [{name: '', resourceClaimName: a-}],
      containers: [{name: '', resources: {claims: [{}], limits: {cpu: '-1', a.b/g: '1', hugepages-2Mi: 4Mi,
              ? '' : '2'}, requests: {cpu: '1', a.b/g: '1', hugepages-2Mi: 4Mi, B_ x: '1', x.y/z: '1'}},
          securityContext: {runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost, localhostProfile: a},
            appArmorProfile: {type: Localhost, localhostProfile: a}, privileged: false, allowPrivilegeEscalation: false,
            procMount: Unmasked, capabilities: {add: [A]}}, volumeMounts: [{name: v, mountPath: /v}]}],
      automountServiceAccountToken: false, dnsPolicy: None}}
- name: pod-create-8-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s42c}, spec: {resources: {limits: {cpu: '2', memory: 1Gi},
        requests: {cpu: '1'}}, containers: [{name: a, image: i, resources: {limits: {cpu: '2'}, requests: {
              cpu: '1'}}}], automountServiceAccountToken: false}}
- name: pod-create-8-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s42c}, spec: {resources: {limits: {cpu: '2', memory: 1Gi,
          ? '' : '2'}, requests: {cpu: '1073741824', ? '' : '1'}}, containers: [{name: B_ x, image: i,
          resources: {limits: {cpu: '9', foo: '2', B_ x: '2', ? '' : '2'}, requests: {x.y/z: '1', ? ''
              : '1'}, claims: [{name: c, request: r}]}}], automountServiceAccountToken: false}}
- name: pod-create-8-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s42c}, spec: {resources: {limits: {cpu: '-1', memory: 1Gi,
          foo: '2', B_ x: '2', k8s.io/a: '2'}, requests: {cpu: '1', B_ x: '1', x.y/z: '1', k8s.io/a: '1'}},
      containers: [{name: a, resources: {limits: {cpu: '2'}, requests: {cpu: '1', foo: '1', k8s.io/a: '1',
              B_ x: '1'}}, volumeDevices: [{name: w, devicePath: /w}]}], automountServiceAccountToken: false}}
- name: pod-create-9-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s43c}, spec: {os: {name: linux}, hostUsers: false, hostPID: false,
      hostIPC: false, hostNetwork: false, shareProcessNamespace: true, securityContext: {runAsUser: 1,
        runAsGroup: 1, seccompProfile: {type: Localhost, localhostProfile: a}, appArmorProfile: {type: Localhost,
          localhostProfile: a}, fsGroup: 1, supplementalGroups: [1], fsGroupChangePolicy: Always, supplementalGroupsPolicy: Merge,
        seLinuxChangePolicy: Recursive, sysctls: [{name: net.a, value: b}, {name: kernel.sem, value: b}]},
      containers: [{name: a, image: i, securityContext: {runAsUser: 1, runAsGroup: 1, seccompProfile: {
              type: Localhost, localhostProfile: a}, appArmorProfile: {type: Localhost, localhostProfile: a},
            privileged: false, allowPrivilegeEscalation: false, procMount: Unmasked, capabilities: {
              add: [A]}}}], automountServiceAccountToken: false}}
- name: pod-create-9-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s43c}, spec: {os: {name: linux}, hostUsers: false, hostPID: false,
      hostIPC: false, hostNetwork: false, shareProcessNamespace: true, securityContext: {runAsUser: 1,
        runAsGroup: 1, seccompProfile: {type: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,
          localhostProfile: a}, appArmorProfile: {type: Localhost}, fsGroup: 1, supplementalGroups: [
          1], fsGroupChangePolicy: Always, supplementalGroupsPolicy: Merge, seLinuxChangePolicy: Recursive,
        sysctls: [{name: B_ x, value: b}, {name: B_ x, value: b}]}, containers: [{name: a, image: i,
          securityContext: {runAsUser: -1, runAsGroup: -1, seccompProfile: {type: RuntimeDefault, localhostProfile: a},
            appArmorProfile: {type: B_ x, localhostProfile: ' a'}, privileged: false, allowPrivilegeEscalation: false,
            procMount: B_ x, capabilities: {add: [CAP_SYS_ADMIN]}, windowsOptions: {hostProcess: true,
              runAsUserName: d\u, gmsaCredentialSpecName: a, gmsaCredentialSpec: a}}}], automountServiceAccountToken: false}}
- name: pod-create-9-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s43c}, spec: {os: {name: linux}, hostUsers: false, hostPID: false,
      hostIPC: false, hostNetwork: false, shareProcessNamespace: true, securityContext: {runAsUser: 1,
        runAsGroup: 1, seccompProfile: {type: Localhost}, appArmorProfile: {type: RuntimeDefault, localhostProfile: a},
        fsGroup: 1, supplementalGroups: [-1], fsGroupChangePolicy: Always, supplementalGroupsPolicy: Merge,
        seLinuxChangePolicy: Recursive, sysctls: [{}, {}]}, containers: [{name: '', image: '', securityContext: {
            runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost}, appArmorProfile: {}, privileged: true,
            allowPrivilegeEscalation: false, procMount: Unmasked, capabilities: {add: [A]}}, volumeMounts: [
            {name: v, mountPath: /v}], resources: {claims: [{name: c, request: r}], limits: {cpu: '2',
              a.b/g: '1', hugepages-2Mi: 4Mi}, requests: {cpu: '1', a.b/g: '1', hugepages-2Mi: 4Mi}}}],
      automountServiceAccountToken: false}}
- name: pod-create-10-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s44c}, spec: {os: {name: windows}, hostNetwork: true,
      securityContext: {windowsOptions: {hostProcess: true, runAsUserName: d\u, gmsaCredentialSpecName: a,
          gmsaCredentialSpec: a}}, containers: [{name: a, image: i, securityContext: {windowsOptions: {
              hostProcess: true}}}], automountServiceAccountToken: false}}
- name: pod-create-10-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s44c}, spec: {os: {name: windows}, hostNetwork: true,
      securityContext: {windowsOptions: {hostProcess: true, runAsUserName: ../a, gmsaCredentialSpecName: ../a,
          gmsaCredentialSpec: ''}, supplementalGroupsPolicy: Merge, seccompProfile: {type: Localhost,
          localhostProfile: a}}, containers: [{name: /a/../b, image: '', securityContext: {windowsOptions: {
              hostProcess: false}, seccompProfile: {type: Localhost, localhostProfile: a}, privileged: false},
          resources: {claims: [{name: c, request: r}], limits: {cpu: '2', a.b/g: '1', hugepages-2Mi: 4Mi},
            requests: {cpu: '1', a.b/g: '1', hugepages-2Mi: 4Mi}}, volumeMounts: [{name: v, mountPath: /v}]}],
      automountServiceAccountToken: false}}
- name: pod-create-10-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s44c}, spec: {os: {name: linux}, securityContext: {windowsOptions: {
          hostProcess: false, runAsUserName: d\u, gmsaCredentialSpecName: a, gmsaCredentialSpec: a},
        supplementalGroups: [1], seLinuxChangePolicy: Recursive, fsGroupChangePolicy: Always}, containers: [
        {}], automountServiceAccountToken: false, dnsPolicy: None}}
- name: pod-create-11-valid
  object: {apiVersion: v1, kind: Pod, metadata: {annotations: {kubernetes.io/config.mirror: a, controller.kubernetes.io/pod-deletion-cost: '1',
        seccomp.security.alpha.kubernetes.io/pod: runtime/default, container.seccomp.security.alpha.kubernetes.io/a: localhost/a,
        container.apparmor.security.beta.kubernetes.io/a: localhost/a, scheduler.alpha.kubernetes.io/tolerations: '[{"operator":"Exists"}]'},
      name: s45c}, spec: {nodeName: x, securityContext: {seccompProfile: {type: RuntimeDefault}}, containers: [
        {name: a, image: i, securityContext: {runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost,
              localhostProfile: a}, appArmorProfile: {type: Localhost, localhostProfile: a}}}], automountServiceAccountToken: false}}
- name: pod-create-11-faults
  object: {apiVersion: v1, kind: Pod, metadata: {annotations: {kubernetes.io/config.mirror: a, controller.kubernetes.io/pod-deletion-cost: '1',
        seccomp.security.alpha.kubernetes.io/pod: runtime/default, container.seccomp.security.alpha.kubernetes.io/a: localhost/a,
        container.apparmor.security.beta.kubernetes.io/a: localhost/a, scheduler.alpha.kubernetes.io/tolerations: '[{"operator":"Exists"}]'},
      name: s45c}, spec: {nodeName: x, securityContext: {seccompProfile: {type: zz, localhostProfile: a}},
      containers: [{name: m, securityContext: {runAsUser: -1, runAsGroup: -1, seccompProfile: {type: zz,
              localhostProfile: a}, appArmorProfile: {type: B_ x}, windowsOptions: {hostProcess: true,
              runAsUserName: d\u, gmsaCredentialSpecName: a, gmsaCredentialSpec: a}, procMount: Unmasked},
          resources: {claims: [{name: c, request: r}], limits: {cpu: '2', a.b/g: '1', hugepages-2Mi: 4Mi},
            requests: {cpu: '1', a.b/g: '1', hugepages-2Mi: 4Mi}}}], automountServiceAccountToken: false}}
- name: pod-create-11-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {annotations: {kubernetes.io/config.mirror: a, controller.kubernetes.io/pod-deletion-cost: /a/../b,
        seccomp.security.alpha.kubernetes.io/pod: '', container.seccomp.security.alpha.kubernetes.io/a: '',
        container.apparmor.security.beta.kubernetes.io/a: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,
        scheduler.alpha.kubernetes.io/tolerations: ../a}, name: s45c}, spec: {securityContext: {seccompProfile: {
          type: RuntimeDefault}, windowsOptions: {hostProcess: true, runAsUserName: d\u, gmsaCredentialSpecName: a,
          gmsaCredentialSpec: a}}, containers: [{name: a, image: i, securityContext: {runAsUser: 1,
            runAsGroup: 1, seccompProfile: {type: Localhost, localhostProfile: ''}, appArmorProfile: {}}}],
      automountServiceAccountToken: false, ephemeralContainers: [{name: e, image: i, targetContainerName: a,
          volumeMounts: [{name: v, mountPath: /v}]}]}}
- name: pod-update-2-faults
  object: {apiVersion: v1, kind: Pod, metadata: {annotations: {kubernetes.io/config.mirror: a, controller.kubernetes.io/pod-deletion-cost: '1',
        seccomp.security.alpha.kubernetes.io/pod: runtime/default, container.seccomp.security.alpha.kubernetes.io/a: localhost/a,
        container.apparmor.security.beta.kubernetes.io/a: localhost/a, scheduler.alpha.kubernetes.io/tolerations: '[{"operator":"Exists"}]'},
      name: s45u}, spec: {nodeName: x, securityContext: {seccompProfile: {type: B_ x, localhostProfile: a}},
      containers: [{name: k, securityContext: {runAsUser: -1, runAsGroup: -1, seccompProfile: {type: zz,
              localhostProfile: k}, appArmorProfile: {type: zz}, procMount: Unmasked, windowsOptions: {
              hostProcess: true, runAsUserName: d\u, gmsaCredentialSpecName: a, gmsaCredentialSpec: a}}}],
      automountServiceAccountToken: false}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Pod, metadata: {annotations: {kubernetes.io/config.mirror: a, controller.kubernetes.io/pod-deletion-cost: '1',
        seccomp.security.alpha.kubernetes.io/pod: runtime/default, container.seccomp.security.alpha.kubernetes.io/a: localhost/a,
        container.apparmor.security.beta.kubernetes.io/a: localhost/a, scheduler.alpha.kubernetes.io/tolerations: '[{"operator":"Exists"}]'},
      name: s45u}, spec: {nodeName: x, securityContext: {seccompProfile: {type: RuntimeDefault}}, containers: [
        {name: a, image: i, securityContext: {runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost,
              localhostProfile: a}, appArmorProfile: {type: Localhost, localhostProfile: a}}}], automountServiceAccountToken: false}}
- name: pod-create-12-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s46c}, spec: {dnsPolicy: None, dnsConfig: {nameservers: [
          1.1.1.1], searches: [a.b], options: [{name: a}]}, hostAliases: [{ip: 1.1.1.1, hostnames: [
            a]}], hostname: a, subdomain: a, readinessGates: [{conditionType: a}], imagePullSecrets: [
        {name: a}], containers: [{name: a, image: i}], automountServiceAccountToken: false}}
- name: pod-create-12-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s46c}, spec: {dnsPolicy: 10.96.9.19, dnsConfig: {nameservers: [
          a_b.c], searches: [a/b], options: [{}]}, hostAliases: [{ip: a_b.c, hostnames: [' a']}], hostname: a/b,
      subdomain: a, readinessGates: [{}], imagePullSecrets: [{name: a}], containers: [{securityContext: {
            runAsUser: 1, runAsGroup: 1, seccompProfile: {type: Localhost, localhostProfile: a}, appArmorProfile: {
              type: Localhost, localhostProfile: a}, privileged: false, allowPrivilegeEscalation: false,
            procMount: Unmasked, capabilities: {add: [A]}}}], automountServiceAccountToken: false, resources: {
        requests: {storage: 1Gi}}}}
- name: pod-create-12-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s46c}, spec: {dnsPolicy: None, dnsConfig: {nameservers: [],
        searches: [a.b], options: [{name: a}]}, hostAliases: [{}], hostname: a, subdomain: B_ x, readinessGates: [
        {conditionType: a}], imagePullSecrets: [{name: a}], containers: [{}], automountServiceAccountToken: false}}
- name: pod-create-13-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s47c}, spec: {activeDeadlineSeconds: 5, terminationGracePeriodSeconds: 5,
      nodeSelector: {a: b}, schedulingGates: [{name: a}], tolerations: [{key: a, operator: Equal, value: b,
          effect: NoExecute, tolerationSeconds: 1}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
            nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In, values: [b]}], matchFields: [
                  {key: metadata.name, operator: In, values: [b]}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [
            {weight: 1, preference: {matchExpressions: [{key: a, operator: In, values: [b]}], matchFields: [
                  {key: metadata.name, operator: In, values: [b]}]}}]}}, containers: [{name: a, image: i}],
      automountServiceAccountToken: false}}
- name: pod-create-13-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s47c}, spec: {activeDeadlineSeconds: 5, terminationGracePeriodSeconds: 5,
      nodeSelector: {a: b}, schedulingGates: [{name: a}], tolerations: [{key: a, operator: Equal, value: b,
          effect: NoExecute, tolerationSeconds: 1}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
            nodeSelectorTerms: [{matchExpressions: [{key: B_ x, operator: Equal, values: [../a]}], matchFields: [
                  {key: '', operator: DoesNotExist, values: ['']}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [
            {weight: 1, preference: {matchExpressions: [{key: B_ x, operator: B_ x, values: []}], matchFields: [
                  {key: 1a, operator: a/b, values: [../a]}]}}]}}, containers: [{name: a, image: i}],
      automountServiceAccountToken: false}}
- name: pod-create-13-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s47c}, spec: {activeDeadlineSeconds: 5, terminationGracePeriodSeconds: 5,
      nodeSelector: {a: b}, schedulingGates: [{}], tolerations: [{key: '', operator: Equal, value: b,
          effect: zz, tolerationSeconds: 1}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
            nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In}], matchFields: [{key: metadata.name,
                    operator: In, values: []}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [
            {preference: {matchExpressions: [{}], matchFields: [{key: metadata.name, operator: In, values: []}]}}]}},
      containers: [{image: '', volumeMounts: [{name: v, mountPath: /v}], securityContext: {runAsUser: 1,
            runAsGroup: 1, seccompProfile: {type: Localhost, localhostProfile: a}, appArmorProfile: {
              type: Localhost, localhostProfile: a}, privileged: false, allowPrivilegeEscalation: false,
            procMount: Unmasked, capabilities: {add: [A]}}}], automountServiceAccountToken: false}}
- name: pod-update-3-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s47u}, spec: {activeDeadlineSeconds: 5, terminationGracePeriodSeconds: 5,
      nodeSelector: {a: b}, schedulingGates: [{name: a}], tolerations: [{key: a, operator: Equal, value: b,
          effect: NoExecute, tolerationSeconds: 1}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
            nodeSelectorTerms: [{matchExpressions: [{key: ' a', operator: B_ x, values: [../a]}], matchFields: [
                  {key: '', operator: a-, values: [1a]}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [
            {weight: 1, preference: {matchExpressions: [{key: B_ x, operator: Equal}], matchFields: [
                  {key: a-, operator: DoesNotExist, values: [..a]}]}}]}}, containers: [{name: a, image: i}],
      automountServiceAccountToken: false}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Pod, metadata: {name: s47u}, spec: {activeDeadlineSeconds: 5, terminationGracePeriodSeconds: 5,
      nodeSelector: {a: b}, schedulingGates: [{name: a}], tolerations: [{key: a, operator: Equal, value: b,
          effect: NoExecute, tolerationSeconds: 1}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
            nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In, values: [b]}], matchFields: [
                  {key: metadata.name, operator: In, values: [b]}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [
            {weight: 1, preference: {matchExpressions: [{key: a, operator: In, values: [b]}], matchFields: [
                  {key: metadata.name, operator: In, values: [b]}]}}]}}, containers: [{name: a, image: i}],
      automountServiceAccountToken: false}}
- name: pod-create-14-valid
  object: {apiVersion: v1, kind: Pod, metadata: {labels: {m: x, a: b}, name: s48c}, spec: {affinity: {podAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {a: b}, matchExpressions: [
                  {key: k, operator: In, values: [v]}]}, namespaceSelector: {}, namespaces: [a], topologyKey: a,
              matchLabelKeys: [m], mismatchLabelKeys: [o]}]}, podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [
            {weight: 1, podAffinityTerm: {topologyKey: a}}]}}, topologySpreadConstraints: [{maxSkew: 1,
          topologyKey: a, whenUnsatisfiable: DoNotSchedule, minDomains: 1, nodeTaintsPolicy: Honor,
          matchLabelKeys: [m], labelSelector: {matchLabels: {a: b}}}], containers: [{name: a, image: i}],
      automountServiceAccountToken: false}}
- name: pod-create-14-faults
  object: {apiVersion: v1, kind: Pod, metadata: {labels: {m: x, a: b}, name: s48c}, spec: {affinity: {podAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {a: a/b}, matchExpressions: [
                  {key: B_ x, operator: '', values: [B_ x]}]}, namespaceSelector: {}, namespaces: [
                B_ x], topologyKey: ../a, matchLabelKeys: [B_ x], mismatchLabelKeys: [m]}]}, podAntiAffinity: {
          preferredDuringSchedulingIgnoredDuringExecution: [{weight: 0, podAffinityTerm: {topologyKey: ' a'}}]}},
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, minDomains: 1,
          nodeTaintsPolicy: Honor, matchLabelKeys: [a], labelSelector: {matchLabels: {a: b, B_ x: b}}}],
      containers: [{name: a, image: i}], automountServiceAccountToken: false}}
- name: pod-create-14-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {labels: {m: x, a: b}, name: s48c}, spec: {affinity: {podAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {a: b, B_ x: b},
                matchExpressions: [{key: k, operator: In}]}, namespaceSelector: {}, namespaces: [a],
              topologyKey: a, matchLabelKeys: [m, m], mismatchLabelKeys: [o]}]}, podAntiAffinity: {
          preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1}]}}, topologySpreadConstraints: [
        {maxSkew: 1, whenUnsatisfiable: B_ x, minDomains: -1, nodeTaintsPolicy: '', matchLabelKeys: [
            m], labelSelector: {matchLabels: {a: b, ? '' : b}}}], containers: [{name: B_ x, image: i,
          volumeMounts: [{name: v, mountPath: /v}], resources: {claims: [{name: c, request: r}], limits: {
              cpu: '2', a.b/g: '1', hugepages-2Mi: 4Mi}, requests: {cpu: '1', a.b/g: '1', hugepages-2Mi: 4Mi}}}],
      automountServiceAccountToken: false}}
- name: pod-resize-1-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s49r}, spec: {containers: [{name: a, image: i, resources: {
            limits: {cpu: '2', memory: 1Gi, ephemeral-storage: 1Gi}, requests: {cpu: '1'}}}], automountServiceAccountToken: false}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Pod, metadata: {name: s49r}, spec: {containers: [{name: a, image: i, resources: {
            limits: {cpu: '2', memory: 1Gi, ephemeral-storage: 1Gi}, requests: {cpu: '1'}}}], automountServiceAccountToken: false}}
  subResource: resize
- name: pod-resize-1-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s49r}, spec: {containers: [{name: ..a, image: i, resources: {
            limits: {cpu: '-1', ephemeral-storage: '-1', ? '' : '2', foo: '2', B_ x: '2'}, requests: {
              cpu: '-1', foo: '1', B_ x: '1'}, claims: [{name: c, request: r}]}}], automountServiceAccountToken: false}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Pod, metadata: {name: s49r}, spec: {containers: [{name: a, image: i, resources: {
            limits: {cpu: '2', memory: 1Gi, ephemeral-storage: 1Gi}, requests: {cpu: '1'}}}], automountServiceAccountToken: false}}
  subResource: resize
- name: pod-ephemeral-1-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s50e}, spec: {volumes: [{name: v, emptyDir: {}}], containers: [
        {name: a, image: i}], automountServiceAccountToken: false, ephemeralContainers: [{name: e, image: i,
          targetContainerName: a, volumeMounts: [{name: v, mountPath: /v}]}]}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Pod, metadata: {name: s50e}, spec: {volumes: [{name: v, emptyDir: {}}], containers: [
        {name: a, image: i}], automountServiceAccountToken: false}}
  subResource: ephemeralcontainers
- name: pod-ephemeral-1-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s50e}, spec: {volumes: [{name: v, emptyDir: {}}], containers: [
        {name: a, image: i}], automountServiceAccountToken: false, ephemeralContainers: [{name: B_ x,
          image: '', targetContainerName: ../a, volumeMounts: [{name: B_ x, subPathExpr: a, recursiveReadOnly: Enabled,
              subPath: a}], resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}], startupProbe: {
            grpc: {port: 1}, failureThreshold: 1}, readinessProbe: {tcpSocket: {port: h}, periodSeconds: 1},
          livenessProbe: {httpGet: {path: /, port: 80, scheme: HTTP, httpHeaders: [{name: A, value: b}]},
            initialDelaySeconds: 1, successThreshold: 1, terminationGracePeriodSeconds: 1}}]}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Pod, metadata: {name: s50e}, spec: {volumes: [{name: v, emptyDir: {}}], containers: [
        {name: a, image: i}], automountServiceAccountToken: false}}
  subResource: ephemeralcontainers
- name: pod-status-1-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: s51s}, spec: {containers: [{name: a, image: i}], automountServiceAccountToken: false},
    status: {phase: Running, qosClass: BestEffort, nominatedNodeName: a, conditions: [{type: a, status: 'True'}],
      podIP: 1.1.1.1, podIPs: [{ip: 1.1.1.1}, {ip: '::2'}], hostIP: 1.1.1.1, hostIPs: [{ip: 1.1.1.1}]}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Pod, metadata: {name: s51s}, spec: {containers: [{name: a, image: i}], automountServiceAccountToken: false}}
  subResource: status
- name: pod-status-1-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: s51s}, spec: {containers: [{name: a, image: i}], automountServiceAccountToken: false},
    status: {phase: Running, qosClass: B_ x, nominatedNodeName: B_ x, conditions: [{type: ' a', status: 'True'}],
      podIP: B_ x, podIPs: [{ip: 1.1.1.1}, {ip: 1.1.1.1}], hostIP: 1.1.1.1, hostIPs: [{ip: ''}]}}
  operation: UPDATE
  existing: {apiVersion: v1, kind: Pod, metadata: {name: s51s}, spec: {containers: [{name: a, image: i}], automountServiceAccountToken: false}}
  subResource: status
- name: volumes-valid
  object: {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: i}], volumes: [
        {name: v0, hostPath: {path: /a, type: File}}, {name: v1, gcePersistentDisk: {pdName: a, partition: 1}},
        {name: v2, awsElasticBlockStore: {volumeID: a, partition: 1}}, {name: v3, nfs: {server: a, path: /a}},
        {name: v4, iscsi: {targetPortal: a, iqn: 'iqn.2001-04.com.example:x', lun: 1, chapAuthSession: true,
            secretRef: {name: a}, initiatorName: eui.0123456789ABCDEF}}, {name: v5, glusterfs: {endpoints: a,
            path: a}}, {name: v6, flocker: {datasetName: a}}, {name: v7, rbd: {monitors: [a], image: a}},
        {name: v8, cephfs: {monitors: [a]}}, {name: v9, quobyte: {registry: 'a:1', volume: a, tenant: a}},
        {name: v10, fc: {targetWWNs: [a], lun: 1}}, {name: v11, flexVolume: {driver: a, options: {a/b: c}}},
        {name: v12, azureFile: {secretName: a, shareName: a}}, {name: v13, vsphereVolume: {volumePath: a}},
        {name: v14, photonPersistentDisk: {pdID: a}}, {name: v15, portworxVolume: {volumeID: a}}, {
          name: v16, azureDisk: {diskName: a, diskURI: 'https://a', cachingMode: None, kind: Shared}},
        {name: v17, scaleIO: {gateway: a, system: a, volumeName: a, secretRef: {name: a}}}, {name: v18,
          emptyDir: {sizeLimit: 1Gi}}, {name: v19, gitRepo: {repository: a, directory: a}}, {name: v20,
          secret: {secretName: a, defaultMode: 256, items: [{key: a, path: a, mode: 256}]}}, {name: v21,
          configMap: {name: a, items: [{key: a, path: a}]}}, {name: v22, persistentVolumeClaim: {claimName: a}},
        {name: v23, cinder: {volumeID: a, secretRef: {name: a}}}, {name: v24, storageos: {volumeName: a,
            volumeNamespace: a, secretRef: {name: a}}}, {name: v25, csi: {driver: a.B, nodePublishSecretRef: {
              name: a}}}, {name: v26, image: {reference: a, pullPolicy: Never}}, {name: v27, downwardAPI: {
            defaultMode: 256, items: [{path: a, mode: 1, fieldRef: {apiVersion: v1, fieldPath: metadata.labels}},
              {path: b, resourceFieldRef: {containerName: a, resource: limits.cpu, divisor: 1m}}]}},
        {name: v28, projected: {defaultMode: 1, sources: [{secret: {name: a, items: [{key: a, path: a}]}},
              {configMap: {name: a, items: [{key: a, path: b}]}}, {serviceAccountToken: {path: t, expirationSeconds: 600}},
              {downwardAPI: {items: [{path: c, fieldRef: {fieldPath: metadata.name}}]}}]}}, {name: v29,
          ephemeral: {volumeClaimTemplate: {metadata: {labels: {a: b}}, spec: {accessModes: [ReadWriteOnce],
                resources: {requests: {storage: 1Gi}}}}}}]}}
- name: volumes-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: i}], volumes: [
        {name: v0, hostPath: {path: '', type: B_ x}}, {name: v1, gcePersistentDisk: {pdName: '', partition: -1}},
        {name: v2, awsElasticBlockStore: {partition: 200000}}, {name: v3, nfs: {server: ''}}, {name: v4,
          iscsi: {targetPortal: '', iqn: zz, lun: 200000, chapAuthSession: true, initiatorName: B_ x}},
        {name: v5, glusterfs: {endpoints: ''}}, {name: v6, flocker: {}}, {name: v7, rbd: {monitors: [],
            image: ''}}, {name: v8, cephfs: {}}, {name: v9, quobyte: {registry: '', volume: '', tenant: a}},
        {name: v10, fc: {targetWWNs: [], lun: -1}}, {name: v11, flexVolume: {driver: '', options: {
              a/b: c, k8s.io/a: c}}}, {name: v12, azureFile: {shareName: ''}}, {name: v13, vsphereVolume: {}},
        {name: v14, photonPersistentDisk: {pdID: ''}}, {name: v15, portworxVolume: {volumeID: ''}},
        {name: v16, azureDisk: {diskURI: zz, cachingMode: Bidirectional, kind: zz}}, {name: v17, scaleIO: {
            volumeName: '', secretRef: {name: a}}}, {name: v18, emptyDir: {sizeLimit: '-1'}}, {name: v19,
          gitRepo: {repository: '', directory: a}}, {name: v20, secret: {secretName: '', defaultMode: -1,
            items: [{path: '', mode: 200000}]}}, {name: v21, configMap: {name: '', items: [{path: ''}]}},
        {name: v22, persistentVolumeClaim: {claimName: ''}}, {name: v23, cinder: {secretRef: {name: ''}}},
        {name: v24, storageos: {volumeName: B_ x, volumeNamespace: B_ x, secretRef: {}}}, {name: v25,
          csi: {driver: B_ x, nodePublishSecretRef: {name: ''}}}, {name: v26, downwardAPI: {defaultMode: -1,
            items: [{path: a, mode: -1, fieldRef: {apiVersion: B_ x, fieldPath: metadata.labels}}, {
                resourceFieldRef: {containerName: '', resource: B_ x, divisor: '1073741824'}, fieldRef: {
                  apiVersion: v1, fieldPath: metadata.labels}}]}}, {name: v27, projected: {defaultMode: 1,
            sources: [{secret: {name: '', items: [{key: '', path: ''}]}, configMap: {name: a, items: [
                    {key: a, path: b}]}}, {configMap: {name: '', items: [{path: ''}]}}, {serviceAccountToken: {
                  path: '', expirationSeconds: 0}}, {downwardAPI: {items: [{fieldRef: {}, resourceFieldRef: {
                        containerName: a, resource: limits.cpu, divisor: 1m}}]}}]}}, {name: v28, ephemeral: {
            volumeClaimTemplate: {metadata: {labels: {a: b, B_ x: b}}, spec: {accessModes: [B_ x], resources: {
                  requests: {storage: '0'}}}}}}]}}
- name: volumes-more-faults
  object: {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: i}], volumes: [
        {name: v0, hostPath: {}}, {name: v1, gcePersistentDisk: {}}, {name: v2, awsElasticBlockStore: {}},
        {name: v3, nfs: {}}, {name: v4, iscsi: {}}, {name: v5, glusterfs: {}}, {name: v6, rbd: {}},
        {name: v7, quobyte: {}}, {name: v8, fc: {}}, {name: v9, flexVolume: {}}, {name: v10, azureFile: {}},
        {name: v11, azureDisk: {}}, {name: v12, scaleIO: {}}, {name: v13, gitRepo: {}}, {name: v14,
          secret: {secretName: a, defaultMode: 256, items: [{}]}}, {name: v15, configMap: {name: a,
            items: [{}]}}, {name: v16, cinder: {}}, {name: v17, storageos: {}}, {name: v18, csi: {}},
        {name: v19, downwardAPI: {defaultMode: 256, items: [{path: '', mode: 1, fieldRef: {apiVersion: v1,
                  fieldPath: zz}, resourceFieldRef: {containerName: a, resource: limits.cpu, divisor: 1m}},
              {path: b, resourceFieldRef: {}}]}}, {name: v20, projected: {defaultMode: -1, sources: [
              {secret: {name: a, items: [{}]}, downwardAPI: {items: [{path: c, fieldRef: {fieldPath: metadata.name}}]}},
              {configMap: {name: a, items: [{}]}, downwardAPI: {items: [{path: c, fieldRef: {fieldPath: metadata.name}}]}},
              {serviceAccountToken: {}, downwardAPI: {items: [{path: c, fieldRef: {fieldPath: metadata.name}}]}},
              {downwardAPI: {items: [{path: c}]}, configMap: {name: a, items: [{key: a, path: b}]}}]}},
        {name: v21, ephemeral: {volumeClaimTemplate: {metadata: {labels: {a: B_ x}}, spec: {resources: {}}}}}]}}
