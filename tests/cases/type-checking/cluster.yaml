apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kites.lint.example}
spec:
  group: lint.example
  scope: Namespaced
  names: {kind: Kite, plural: kites, singular: flyer}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          metadata:
            type: object
            properties:
              name: {type: string, maxLength: 20}
          spec:
            type: object
            properties:
              size: {type: integer}
              when: {type: string, format: date-time}
              day: {type: string, format: date}
              span: {type: string, format: duration}
              blob: {type: string, format: byte}
              any: {x-kubernetes-preserve-unknown-fields: true}
              anys:
                type: array
                items: {x-kubernetes-preserve-unknown-fields: true}
              anymap:
                type: object
                additionalProperties: {x-kubernetes-preserve-unknown-fields: true}
              inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
              inner2:
                type: object
                x-kubernetes-embedded-resource: true
                properties:
                  spec:
                    type: object
                    properties:
                      a: {type: string}
              x-y: {type: string}
              namespace: {type: string}
              if: {type: string}
              a__b: {type: string}
              maybe: {type: string, nullable: true}
              port: {x-kubernetes-int-or-string: true}
              grid:
                type: array
                items:
                  type: array
                  items: {type: number}
              byName:
                type: object
                additionalProperties:
                  type: object
                  properties:
                    a: {type: string}
              either:
                type: object
                properties:
                  a: {type: string}
                oneOf:
                - required: [a]
  - name: v2
    served: true
    storage: false
    schema:
      openAPIV3Schema:
        type: object
        properties:
          metadata:
            type: object
            properties:
              name: {type: string, maxLength: 20}
          spec:
            type: object
            properties:
              size: {type: integer}
              when: {type: string, format: date-time}
              day: {type: string, format: date}
              span: {type: string, format: duration}
              blob: {type: string, format: byte}
              any: {x-kubernetes-preserve-unknown-fields: true}
              anys:
                type: array
                items: {x-kubernetes-preserve-unknown-fields: true}
              anymap:
                type: object
                additionalProperties: {x-kubernetes-preserve-unknown-fields: true}
              inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
              inner2:
                type: object
                x-kubernetes-embedded-resource: true
                properties:
                  spec:
                    type: object
                    properties:
                      a: {type: string}
              x-y: {type: string}
              namespace: {type: string}
              if: {type: string}
              a__b: {type: string}
              maybe: {type: string, nullable: true}
              port: {x-kubernetes-int-or-string: true}
              grid:
                type: array
                items:
                  type: array
                  items: {type: number}
              byName:
                type: object
                additionalProperties:
                  type: object
                  properties:
                    a: {type: string}
              either:
                type: object
                properties:
                  a: {type: string}
                oneOf:
                - required: [a]
  - name: v0
    served: false
    storage: false
    schema:
      openAPIV3Schema:
        type: object
        properties:
          metadata:
            type: object
            properties:
              name: {type: string, maxLength: 20}
          spec:
            type: object
            properties:
              size: {type: integer}
              when: {type: string, format: date-time}
              day: {type: string, format: date}
              span: {type: string, format: duration}
              blob: {type: string, format: byte}
              any: {x-kubernetes-preserve-unknown-fields: true}
              anys:
                type: array
                items: {x-kubernetes-preserve-unknown-fields: true}
              anymap:
                type: object
                additionalProperties: {x-kubernetes-preserve-unknown-fields: true}
              inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
              inner2:
                type: object
                x-kubernetes-embedded-resource: true
                properties:
                  spec:
                    type: object
                    properties:
                      a: {type: string}
              x-y: {type: string}
              namespace: {type: string}
              if: {type: string}
              a__b: {type: string}
              maybe: {type: string, nullable: true}
              port: {x-kubernetes-int-or-string: true}
              grid:
                type: array
                items:
                  type: array
                  items: {type: number}
              byName:
                type: object
                additionalProperties:
                  type: object
                  properties:
                    a: {type: string}
              either:
                type: object
                properties:
                  a: {type: string}
                oneOf:
                - required: [a]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: looses.lint.example}
spec:
  group: lint.example
  scope: Namespaced
  names: {kind: Loose, plural: looses}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: bares.lint.example}
spec:
  group: lint.example
  scope: Namespaced
  names: {kind: Bare, plural: bares}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: pods.lint.example}
spec:
  group: lint.example
  scope: Namespaced
  names: {kind: Pod, plural: pods}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              peas: {type: integer}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: custom-fields}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [lint.example]
      apiVersions: [v1]
      resources: [kites]
      operations: [CREATE]
  validations:
  - {expression: 'object.spec.size == [[true]]'}
  - {expression: 'object.spec.when == [[true]]'}
  - {expression: 'object.spec.day == [[true]]'}
  - {expression: 'object.spec.span == [[true]]'}
  - {expression: 'object.spec.blob == [[true]]'}
  - {expression: 'object.spec.any == [[true]]'}
  - {expression: 'object.spec.anys == [[true]]'}
  - {expression: 'object.spec.anymap == [[true]]'}
  - {expression: 'object.spec.inner == [[true]]'}
  - {expression: 'object.spec.inner.kind == [[true]]'}
  - {expression: 'object.spec.inner.metadata.labels == [[true]]'}
  - {expression: 'object.spec.inner.metadata.name == [[true]]'}
  - {expression: 'object.spec.inner.spec == [[true]]'}
  - {expression: 'object.spec.inner2.metadata.uid == [[true]]'}
  - {expression: 'object.spec.inner2.spec.a == [[true]]'}
  - {expression: 'object.spec.x__dash__y == [[true]]'}
  - {expression: 'object.spec.namespace == [[true]]'}
  - {expression: 'object.spec.__namespace__ == [[true]]'}
  - {expression: 'object.spec.__if__ == [[true]]'}
  - {expression: 'object.spec.a__b == [[true]]'}
  - {expression: 'object.spec.a__underscores__b == [[true]]'}
  - {expression: 'object.spec.maybe == [[true]]'}
  - {expression: 'object.spec.port == [[true]]'}
  - {expression: 'object.spec.grid == [[true]]'}
  - {expression: 'object.spec.byName == [[true]]'}
  - {expression: 'object.spec.byName.k.a == [[true]]'}
  - {expression: 'object.spec.either.a == [[true]]'}
  - {expression: 'object.metadata.labels == [[true]]'}
  - {expression: 'object.metadata.creationTimestamp == [[true]]'}
  - {expression: 'object.metadata.managedFields[0].fieldsV1 == [[true]]'}
  - {expression: 'object.metadata.managedFields[0].fieldsV1.a == [[true]]'}
  - {expression: 'object.metadata.ownerReferences[0].uid == [[true]]'}
  - {expression: 'object.metadata.namespace == [[true]]'}
  - {expression: 'object.kind == [[true]]'}
  - {expression: 'object.status == [[true]]'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: custom-open}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [lint.example]
      apiVersions: [v1]
      resources: [looses, bares]
      operations: [CREATE]
  validations:
  - {expression: 'object.spec == [[true]]'}
  - {expression: 'object.metadata.labels == [[true]]'}
  - {expression: 'object.apiVersion == [[true]]'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: custom-versions}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [lint.example]
      apiVersions: [v0, v1, v2, v3]
      resources: [kites]
      operations: [CREATE]
  validations:
  - {expression: has(object.nothing)}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: singular}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [lint.example]
      apiVersions: [v1]
      resources: [flyer, kite, loose]
      operations: [CREATE]
    - apiGroups: [apps]
      apiVersions: [v1]
      resources: [deployment]
      operations: [CREATE]
  validations:
  - {expression: has(object.nothing)}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: upper-case}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [apps]
      apiVersions: [v1]
      resources: [Deployments]
      operations: [CREATE]
  validations:
  - {expression: has(object.nothing)}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: core-means-any-group}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [events, deployments, kites, pods]
      operations: [CREATE]
  validations:
  - {expression: has(object.nothing)}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: ten-in-a-rule}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [secrets, services, configmaps, nodes, namespaces, endpoints, limitranges, resourcequotas, serviceaccounts,
        podtemplates, persistentvolumes, replicationcontrollers]
      operations: [CREATE]
    - apiGroups: [apps]
      apiVersions: [v1]
      resources: [deployments]
      operations: [CREATE]
  validations:
  - {expression: has(object.nothing)}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: twelve-in-two-rules}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [secrets, services, configmaps, nodes, namespaces, endpoints]
      operations: [CREATE]
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [limitranges, resourcequotas, serviceaccounts, podtemplates, persistentvolumes, replicationcontrollers]
      operations: [CREATE]
  validations:
  - {expression: has(object.nothing)}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: wildcards}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['*']
      apiVersions: [v1]
      resources: [pods]
      operations: [CREATE]
    - apiGroups: [apps]
      apiVersions: ['*']
      resources: [deployments]
      operations: [CREATE]
    - apiGroups: [apps]
      apiVersions: [v1]
      resources: ['*']
      operations: [CREATE]
    - apiGroups: [apps]
      apiVersions: [v1]
      resources: [deployments/scale, daemonsets]
      operations: [CREATE]
  validations:
  - {expression: has(object.nothing)}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: reviews}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [authentication.k8s.io, authorization.k8s.io]
      apiVersions: [v1]
      resources: [tokenreviews, subjectaccessreviews]
      operations: [CREATE]
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [bindings, componentstatuses]
      operations: [CREATE]
  validations:
  - {expression: has(object.nothing)}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: api-services}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [apiregistration.k8s.io]
      apiVersions: [v1]
      resources: [apiservices]
      operations: [CREATE]
  validations:
  - {expression: 'object.spec.caBundle == [[true]]'}
  - {expression: 'object.spec.service.port == [[true]]'}
  - {expression: 'object.metadata.labels == [[true]]'}
  - {expression: 'object.nothing == [[true]]'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: definitions}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [apiextensions.k8s.io]
      apiVersions: [v1]
      resources: [customresourcedefinitions]
      operations: [CREATE]
  validations:
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.type == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.properties == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.properties.a.type == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.not == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.not.type == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.items == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.items.type == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.default == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.default.a == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.enum == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.additionalProperties == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.additionalProperties.type == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.allOf == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.allOf[0].type == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.maximum == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.x__dash__kubernetes__dash__validations[0].rule
      == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.dependencies == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.example == [[true]]'}
  - {expression: 'object.spec.versions[0].schema.openAPIV3Schema.externalDocs.url == [[true]]'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: built-in-fields}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [apps]
      apiVersions: [v1]
      resources: [deployments]
      operations: [CREATE]
  validations:
  - {expression: 'object.spec.template.spec.containers[0].resources.limits == [[true]]'}
  - {expression: 'object.spec.template.spec.containers[0].resources == [[true]]'}
  - {expression: 'object.spec.template.spec.containers[0].livenessProbe.httpGet.port == [[true]]'}
  - {expression: 'object.spec.strategy.rollingUpdate.maxSurge == [[true]]'}
  - {expression: 'object.spec.template.spec.volumes[0].emptyDir.sizeLimit == [[true]]'}
  - {expression: 'object.spec.template.spec.volumes[0].configMap.name == [[true]]'}
  - {expression: 'object.spec.template.spec.overhead == [[true]]'}
  - {expression: 'object.metadata.managedFields[0].fieldsV1 == [[true]]'}
  - {expression: 'object.metadata.deletionTimestamp == [[true]]'}
  - {expression: 'object.metadata.__namespace__ == [[true]]'}
  - {expression: 'object.spec.template.metadata.namespace == [[true]]'}
  - {expression: 'object.status.conditions[0].lastUpdateTime == [[true]]'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: inputs}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [apps]
      apiVersions: [v1]
      resources: [deployments]
      operations: [CREATE]
  validations:
  - {expression: authorizer.requestResource.check('get').allowed()}
  - {expression: authorizer.group('').resource('pods').check('get').allowed()}
  - {expression: 'request.userInfo.extra.a[0] == object.spec.replicas'}
  - {expression: namespaceObject.metadata.labels.a == object.spec.replicas}
  - {expression: request.options.a == object.spec}
  - {expression: object == oldObject}
  - {expression: object.spec == oldObject.status}
  - {expression: object.spec.template.metadata == object.metadata}
  - {expression: object != null && object.spec.replicas != null}
  - {expression: object.spec != null}
  - {expression: object.metadata.labels != null}
  - {expression: 'object.?spec.?replicas.orValue('''') == '''''}
  - {expression: '[object.spec, oldObject.spec].size() > 0'}
  - {expression: '[object.spec, object.status].size() > 0'}
  - {expression: type(object.spec) == map}
  - {expression: 'object[''spec''].replicas > 1'}
  - {expression: '''spec'' in object'}
  - {expression: 'object.spec.all(k, k != '''')'}
  - {expression: size(object.spec) > 0}
  - {expression: object.spec.replicas > 1.5}
  - {expression: object.spec.replicas == 1.0}
  - {expression: '''%d''.format([object.metadata.name]) == '''''}
  - {expression: '''%s''.format([object.spec]) == '''''}
  - {expression: dyn(object).nothing == 1}
  - {expression: 'object.spec.template.spec.containers.map(c, c.name).sum() == 1'}
  - {expression: 'object.metadata.labels.all(k, v, v > 1)'}
  - {expression: quantity(object.spec.replicas).isInteger()}
  - {expression: '(object.spec.paused ? object.spec : object.status) == null'}
  - {expression: object.nothing.a.size() == 1 || object.spec.nothing}
  - {expression: 'true', messageExpression: '''a'' + object.spec.replicas'}
  - {expression: 'true', messageExpression: string(object.nothing)}
  - {expression: 'true', messageExpression: '''é '' + object.metadata.name + object.nothing'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: variables}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [apps]
      apiVersions: [v1]
      resources: [deployments]
      operations: [CREATE]
  validations:
  - {expression: 'variables.broken == [[true]]'}
  - {expression: 'variables.spec.nothing == [[true]]'}
  - {expression: 'variables.list == [[true]]'}
  - {expression: 'variables.list[0].nothing == [[true]]'}
  - {expression: 'variables.labels == [[true]]'}
  - {expression: 'variables.count == [[true]]'}
  - {expression: 'variables.text == [[true]]'}
  - {expression: 'variables.again == [[true]]'}
  - {expression: 'variables.maybe == [[true]]'}
  - {expression: 'variables.names == [[true]]'}
  - {expression: 'variables.time == [[true]]'}
  - {expression: 'variables.table.a == [[true]]'}
  variables:
  - {name: broken, expression: object.nothing}
  - {name: spec, expression: object.spec}
  - {name: list, expression: object.spec.template.spec.containers}
  - {name: labels, expression: object.metadata.labels}
  - {name: count, expression: object.spec.replicas}
  - {name: text, expression: object.spec.replicas}
  - {name: text, expression: object.metadata.name}
  - {name: again, expression: variables.count}
  - {name: maybe, expression: 'object.?spec.replicas'}
  - {name: names, expression: 'object.spec.template.spec.containers.map(c, c.name)'}
  - {name: time, expression: object.metadata.creationTimestamp}
  - {name: table, expression: '{''a'': object.spec}'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: params-same-kind}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [configmaps]
      operations: [CREATE]
  validations:
  - {expression: params.data.a == 1}
  - {expression: object == params}
  - {expression: has(params.spec.size)}
  - {expression: params == null}
  paramKind: {apiVersion: v1, kind: ConfigMap}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: params-custom}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [configmaps]
      operations: [CREATE]
  validations:
  - {expression: params.data.a == 1}
  - {expression: object == params}
  - {expression: has(params.spec.size)}
  - {expression: params == null}
  paramKind: {apiVersion: lint.example/v1, kind: Kite}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: params-unknown}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [configmaps]
      operations: [CREATE]
  validations:
  - {expression: params.data.a == 1}
  - {expression: object == params}
  - {expression: has(params.spec.size)}
  - {expression: params == null}
  - {expression: variables.a == 1}
  paramKind: {apiVersion: lint.example/v1, kind: Nothing}
  variables:
  - {name: a, expression: params.a}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: params-unserved}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [configmaps]
      operations: [CREATE]
  validations:
  - {expression: params.data.a == 1}
  - {expression: object == params}
  - {expression: has(params.spec.size)}
  - {expression: params == null}
  paramKind: {apiVersion: lint.example/v0, kind: Kite}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: params-scale}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [configmaps]
      operations: [CREATE]
  validations:
  - {expression: params.data.a == 1}
  - {expression: object == params}
  - {expression: has(params.spec.size)}
  - {expression: params == null}
  paramKind: {apiVersion: autoscaling/v1, kind: Scale}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: params-beta}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [configmaps]
      operations: [CREATE]
  validations:
  - {expression: params.data.a == 1}
  - {expression: object == params}
  - {expression: has(params.spec.size)}
  - {expression: params == null}
  paramKind: {apiVersion: storage.k8s.io/v1beta1, kind: VolumeAttributesClass}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: params-no-kinds}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['*']
      apiVersions: ['*']
      resources: ['*']
      operations: [CREATE]
  validations:
  - {expression: params.data.a == 1}
  - {expression: object == params}
  - {expression: has(params.spec.size)}
  - {expression: params == null}
  paramKind: {apiVersion: v1, kind: ConfigMap}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: beta-version}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [resource.k8s.io, networking.k8s.io, admissionregistration.k8s.io]
      apiVersions: [v1beta1, v1alpha1]
      resources: [deviceclasses, ipaddresses, mutatingadmissionpolicies]
      operations: [CREATE]
  validations:
  - {expression: has(object.nothing)}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: odd-scalars}
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: ['']
      apiVersions: [v1]
      resources: [secrets]
      operations: [CREATE]
    - apiGroups: [coordination.k8s.io]
      apiVersions: [v1]
      resources: [leases]
      operations: [CREATE]
    - apiGroups: [apps]
      apiVersions: [v1]
      resources: [controllerrevisions]
      operations: [CREATE]
    - apiGroups: [autoscaling]
      apiVersions: [v1, v2]
      resources: [horizontalpodautoscalers]
      operations: [CREATE]
  validations:
  - {expression: 'object.data == [[true]]'}
  - {expression: 'object.spec.renewTime == [[true]]'}
  - {expression: 'object.spec.metrics[0].pods.target.value == [[true]]'}
