# The schema gives the shape. The rules (limits, cron, CEL, templates) are checked by admit's webhook.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: changewindows.addons.projectcapsule.dev
spec:
  group: addons.projectcapsule.dev
  scope: Cluster
  names: {kind: ChangeWindow, listKind: ChangeWindowList, plural: changewindows, singular: changewindow, shortNames: [cw]}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    additionalPrinterColumns:
    - {name: Ready, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].status'}
    - {name: State, type: string, jsonPath: '.status.conditions[?(@.type=="Active")].reason'}
    - {name: Next Transition, type: string, jsonPath: .status.nextTransition}
    - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
    schema:
      openAPIV3Schema:
        description: Times when changes are forbidden, or the only times that they are allowed.
        type: object
        required: [spec]
        properties:
          apiVersion: {type: string}
          kind: {type: string}
          metadata: {type: object}
          spec:
            type: object
            required: [schedules, targets]
            properties:
              namespaceSelectors:
                description: The namespaces that it covers. Any selector may match; [{}] is all of them.
                type: array
                items: &selector
                  type: object
                  x-kubernetes-map-type: atomic
                  properties:
                    matchLabels: {type: object, additionalProperties: {type: string}}
                    matchExpressions:
                      type: array
                      items:
                        type: object
                        required: [key, operator]
                        properties:
                          key: {type: string}
                          operator: {type: string}
                          values: {type: array, items: {type: string}}
              schedules:
                description: When a window is open. Occurrences that overlap or touch are one window.
                type: array
                items:
                  type: object
                  required: [name, cron, duration]
                  properties:
                    name: {type: string}
                    cron: {type: string, description: "When it opens, in five fields."}
                    timeZone: {type: string, description: "An IANA name. Default: UTC."}
                    duration: {type: string, description: "How long it stays open, such as 64h. At most 168h."}
              targets:
                description: Named sets of objects, for entries and actions to refer to.
                type: array
                items:
                  type: object
                  required: [name, kind]
                  properties:
                    name: {type: string}
                    apiVersion: {type: string, description: "A group or group/version; * is any text. Default: v1."}
                    kind: {type: string, description: "* is any text."}
                    selector: *selector
              admission:
                description: Denials. Any that applies refuses the request.
                type: array
                items:
                  type: object
                  required: [name, targets, operations, message]
                  properties:
                    <<: &entry
                      name: {type: string}
                      targets: &targets
                        description: Names from spec.targets.
                        type: array
                        items: {type: string}
                      operations: {type: array, items: {type: string, enum: [CREATE, UPDATE, DELETE]}}
                      subresources:
                        description: '"" is the object itself, and the default. "*" is every subresource.'
                        type: array
                        items: {type: string}
                      audience:
                        description: Whose requests it applies to. Any of include (or everyone), and none of exclude.
                        type: object
                        properties:
                          include: &subjects
                            type: array
                            items:
                              type: object
                              required: [kind, name]
                              properties:
                                kind: {type: string, enum: [User, Group, ServiceAccount]}
                                name: {type: string}
                                namespace: {type: string, description: For a ServiceAccount alone.}
                          exclude: *subjects
                      matchConditions:
                        description: CEL over object, oldObject, request and namespaceObject. All must be true.
                        type: array
                        items:
                          type: object
                          required: [name, expression]
                          properties:
                            name: {type: string}
                            expression: {type: string}
                      message: {type: string, description: A Go template that sees .target and .window.}
                    action: {type: string, enum: [Deny]}
                    when: {type: string, enum: [Active, Inactive], description: "Default: Active."}
              config:
                type: object
                properties:
                  admission:
                    type: object
                    properties:
                      warnings:
                        description: Warnings for the client, whether or not its request is allowed.
                        type: array
                        items:
                          type: object
                          required: [name, targets, operations, message]
                          properties:
                            <<: *entry
                            when: {type: string, enum: [Active, BeforeStart, BeforeEnd]}
                            within: {type: string, description: "How long before the start or end, such as 2h."}
              serviceAccount:
                description: The executor, which admit impersonates to carry out the actions.
                type: object
                required: [namespace, name]
                properties:
                  namespace: {type: string}
                  name: {type: string}
              actions:
                description: What to apply to the selected objects when a window opens and closes.
                type: array
                items:
                  type: object
                  required: [name, targets]
                  properties:
                    name: {type: string}
                    targets: *targets
                    capture:
                      description: Values to read before anything changes. Templates see them as .captured.
                      type: object
                      additionalProperties:
                        type: object
                        properties:
                          subresource: {type: string}
                          path: {type: string, description: A JSON pointer.}
                    onStart: &step
                      type: object
                      properties:
                        apply:
                          description: A server-side apply.
                          type: object
                          properties:
                            subresource: {type: string}
                            force: {type: boolean, description: Take over fields that others manage.}
                            template: {type: string, description: A Go template that gives the patch as YAML.}
                    onEnd: *step
          status:
            type: object
            properties:
              observedGeneration: {type: integer, format: int64}
              active: {type: boolean}
              windowStart: {type: string, format: date-time}
              windowEnd: {type: string, format: date-time}
              nextTransition: {type: string, format: date-time}
              pendingResources: {type: integer, format: int32}
              conditions:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [type]
                items:
                  type: object
                  required: [type, status]
                  properties:
                    type: {type: string}
                    status: {type: string, enum: ["True", "False", Unknown]}
                    reason: {type: string}
                    message: {type: string}
                    observedGeneration: {type: integer, format: int64}
                    lastTransitionTime: {type: string, format: date-time}
