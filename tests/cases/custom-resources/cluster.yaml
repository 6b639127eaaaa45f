apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: formats.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Format, plural: formats}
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
              date:
                type: array
                items: {type: string, format: date}
              date-time:
                type: array
                items: {type: string, format: date-time}
              duration:
                type: array
                items: {type: string, format: duration}
              byte:
                type: array
                items: {type: string, format: byte}
              email:
                type: array
                items: {type: string, format: email}
              hostname:
                type: array
                items: {type: string, format: hostname}
              ipv4:
                type: array
                items: {type: string, format: ipv4}
              ipv6:
                type: array
                items: {type: string, format: ipv6}
              cidr:
                type: array
                items: {type: string, format: cidr}
              mac:
                type: array
                items: {type: string, format: mac}
              uuid:
                type: array
                items: {type: string, format: uuid}
              uuid4:
                type: array
                items: {type: string, format: uuid4}
              uri:
                type: array
                items: {type: string, format: uri}
              isbn:
                type: array
                items: {type: string, format: isbn}
              creditcard:
                type: array
                items: {type: string, format: creditcard}
              ssn:
                type: array
                items: {type: string, format: ssn}
              hexcolor:
                type: array
                items: {type: string, format: hexcolor}
              rgbcolor:
                type: array
                items: {type: string, format: rgbcolor}
              bsonobjectid:
                type: array
                items: {type: string, format: bsonobjectid}
              password:
                type: array
                items: {type: string, format: password}
              k8s-short-name:
                type: array
                items: {type: string, format: k8s-short-name}
              k8s-long-name:
                type: array
                items: {type: string, format: k8s-long-name}
              int32:
                type: array
                items: {type: string, format: int32}
              datetime:
                type: array
                items: {type: string, format: datetime}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: bounds.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Bound, plural: bounds}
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
              half: {type: number, multipleOf: 0.5, maximum: 2.5}
              even: {type: integer, multipleOf: 2, minimum: 0, exclusiveMinimum: true}
              level:
                type: integer
                enum: [1, 2]
                nullable: true
              word: {type: string, minLength: 2, maxLength: 3, pattern: '^[a-zé]+$'}
              when: {type: string, format: date}
              port:
                x-kubernetes-int-or-string: true
                anyOf:
                - {type: integer}
                - {type: string}
              one:
                type: object
                properties:
                  a: {type: string}
                  b: {type: integer}
                oneOf:
                - required: [a]
                - required: [b]
                  properties:
                    b: {minimum: 5}
              all:
                type: string
                allOf:
                - {minLength: 2}
                - {pattern: ^a}
                not:
                  enum: [aa]
              tags:
                type: array
                x-kubernetes-list-type: set
                minItems: 1
                items: {type: string}
              byKey:
                type: object
                maxProperties: 2
                additionalProperties:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [k, p]
                  items:
                    type: object
                    required: [k]
                    properties:
                      k: {type: string}
                      p: {type: integer, default: 1}
              loose: {type: object, additionalProperties: true}
              inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: rules.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Rule, plural: rules}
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
              x-y: {type: integer}
              namespace: {type: string, nullable: true, maxLength: 9}
              ratio:
                type: number
                x-kubernetes-validations:
                - {rule: self / 2.0 < 1.0, messageExpression: 'self > 5.0 ? ''far too high'' : '''''}
              wait:
                type: string
                format: duration
                x-kubernetes-validations:
                - {rule: self < duration('48h'), reason: FieldValueForbidden}
              data:
                type: string
                format: byte
                maxLength: 8
                x-kubernetes-validations:
                - {rule: size(self) == 3}
              set:
                type: array
                maxItems: 5
                x-kubernetes-list-type: set
                items: {type: integer}
                x-kubernetes-validations:
                - {rule: self == oldSelf}
              order:
                type: array
                maxItems: 5
                x-kubernetes-list-type: set
                items: {type: integer}
                x-kubernetes-validations:
                - {rule: '!oldSelf.hasValue() || oldSelf.value() == self', optionalOldSelf: true}
              once:
                type: integer
                x-kubernetes-validations:
                - {rule: oldSelf.hasValue() || self == 0, optionalOldSelf: true}
              items:
                type: array
                maxItems: 5
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [k]
                items:
                  type: object
                  required: [k]
                  properties:
                    k: {type: integer}
                    num:
                      type: integer
                      x-kubernetes-validations:
                      - {rule: self >= oldSelf}
            x-kubernetes-validations:
            - {rule: '!has(self.x__dash__y) || 10 / self.x__dash__y > 1', fieldPath: '[''x-y'']'}
            - {rule: '!has(self.namespace) || self.__namespace__ != ''bad'''}
        x-kubernetes-validations:
        - {rule: self.metadata.name != 'root-rule'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: pairs.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Pair, plural: pairs}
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
              kept: {type: integer, default: 1}
  - name: v2
    served: true
    storage: false
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              lost: {type: integer, default: 2}
