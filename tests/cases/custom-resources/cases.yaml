# Model-written: formats, OpenAPI keywords, rules and versions of custom resources.
cases:
- name: format-date
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-date}
    spec:
      date: ['2024-02-29', '2023-02-29', 2024-1-1]
- name: format-date-time
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-date-time}
    spec:
      date-time: ['2024-02-29T10:00:00Z', '2024-02-29t10:00:00z', '2024-02-29T10:00:00.5+02:00', '2024-02-29T24:00:00Z', '2024-02-29T10:00:00',
        '2024-02-29T10:00:00+25:00', '2024-02-29T10:00:00,5Z']
- name: format-duration
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-duration}
    spec:
      duration: [1h, 1.5h, 3 days, 1w2d, x, '5', '0', 1 MIN, -1s, 1y]
- name: format-byte
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-byte}
    spec:
      byte: [YQ==, YQ=, '', ab+/, abcd, a===]
- name: format-email
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-email}
    spec:
      email: [a@b.c, A B <a@b>, a, a@, '"x y"@z', a..b@c, <a@b> (c), 'a@[1.2.3.4]', 'g: a@b;', 'a@b, c@d', é@é.fr, a@b (x,
        a.@b, A. B <a@b>]
- name: format-hostname
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-hostname}
    spec:
      hostname: [a, a-b, ab-c, a.b, a.bc, a-.bc, 1.2.3.4, a_b.com, x.com., a-, é.com, $a.com]
- name: format-ipv4
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-ipv4}
    spec:
      ipv4: [1.2.3.4, 01.2.3.4, '::ffff:1.2.3.4', 1.2.3, '::1']
- name: format-ipv6
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-ipv6}
    spec:
      ipv6: ['::1', 1.2.3.4, 'fe80::1%e', '::ffff:1.2.3.4', '::01.2.3.4', '00001::']
- name: format-cidr
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-cidr}
    spec:
      cidr: [1.2.3.4/8, 1.2.3.4/08, '::/129', 1.2.3.4]
- name: format-mac
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-mac}
    spec:
      mac: ['00:11:22:33:44:55', 00-11-22-33-44-55, 0011.2233.4455, '00:11:22:33:44', '001122334455', '00:11-22:33:44:55']
- name: format-uuid
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-uuid}
    spec:
      uuid: [123e4567-e89b-42d3-a456-426614174000, 123E4567E89B12D3A456426614174000, '123']
- name: format-uuid4
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-uuid4}
    spec:
      uuid4: [123e4567-e89b-42d3-a456-426614174000, 123e4567-e89b-42d3-c456-426614174000]
- name: format-uri
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-uri}
    spec:
      uri: [/a, 'http://a/b', a, 'http://a b', 'a:b', '*', '']
- name: format-isbn
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-isbn}
    spec:
      isbn: ['0321751043', 978-0321751041, '0321751044', 080442957X]
- name: format-creditcard
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-creditcard}
    spec:
      creditcard: [4111 1111 1111 1111, '4111111111111112', '378282246310005']
- name: format-ssn
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-ssn}
    spec:
      ssn: [123-45-6789, '123456789', 123 45-6789]
- name: format-hexcolor
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-hexcolor}
    spec:
      hexcolor: ['#fff', ffffff, '#ffff']
- name: format-rgbcolor
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-rgbcolor}
    spec:
      rgbcolor: ['rgb(1, 2,255)', 'rgb(01,2,3)', 'rgb(1,2,256)']
- name: format-bsonobjectid
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-bsonobjectid}
    spec:
      bsonobjectid: [507f1f77bcf86cd799439011, '50']
- name: format-password
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-password}
    spec:
      password: [x]
- name: format-k8s-short-name
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-k8s-short-name}
    spec:
      k8s-short-name: [a-b, A, a.b]
- name: format-k8s-long-name
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-k8s-long-name}
    spec:
      k8s-long-name: [a.b, a..b]
- name: format-int32
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-int32}
    spec:
      int32: [x]
- name: format-datetime
  object:
    apiVersion: example.com/v1
    kind: Format
    metadata: {name: format-datetime}
    spec:
      datetime: ['2024-02-29T10:00:00Z', x]
- name: all-fit
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: all-fit}
    spec:
      half: 1.5
      even: 2
      word: ééé
      port: http
      one: {a: x}
      all: ab
      tags: [a]
      byKey:
        x:
        - {k: a}
        - {k: a, p: 2}
      when: null
- name: fractional-step-for-whole-number
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: fractional-step-for-whole-number}
    spec: {half: 1}
- name: off-step-and-range
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: off-step-and-range}
    spec: {half: 2.75, even: 0}
- name: null-is-no-choice
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: null-is-no-choice}
    spec: {level: null}
- name: too-long-hides-pattern
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: too-long-hides-pattern}
    spec: {word: ABCD}
- name: too-short
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: too-short}
    spec: {word: a}
- name: list-passes-for-format
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: list-passes-for-format}
    spec:
      when: [1]
- name: number-for-format
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: number-for-format}
    spec: {when: 1}
- name: fraction-for-port
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: fraction-for-port}
    spec: {port: 1.5}
- name: none-of-one
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: none-of-one}
    spec:
      one: {b: 1}
- name: both-of-one
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: both-of-one}
    spec:
      one: {a: x, b: 9}
- name: all-of
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: all-of}
    spec: {all: b}
- name: negated
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: negated}
    spec: {all: aa}
- name: third-repeat-is-not-reported
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: third-repeat-is-not-reported}
    spec:
      tags: [a, a, a]
- name: null-item
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: null-item}
    spec:
      tags: [null]
- name: repeated-default-key
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: repeated-default-key}
    spec:
      byKey:
        x:
        - {k: a}
        - {k: a, p: 1}
- name: missing-key-under-map
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: missing-key-under-map}
    spec:
      byKey:
        x:
        - {}
- name: too-many-members
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: too-many-members}
    spec:
      byKey:
        x: []
        y: []
        z: []
- name: loose-holds-no-objects
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: loose-holds-no-objects}
    spec:
      loose:
        a: {b: 1}
- name: embedded
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: embedded}
    spec:
      inner:
        apiVersion: v1
        kind: Pod
        metadata:
          creationTimestamp: null
          labels: {}
        any: 1
- name: embedded-invalid
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: embedded-invalid}
    spec:
      inner:
        apiVersion: a/b/c
        metadata: {name: a/b}
- name: embedded-unknown-metadata
  object:
    apiVersion: example.com/v1
    kind: Bound
    metadata: {name: embedded-unknown-metadata}
    spec:
      inner:
        apiVersion: v1
        kind: Pod
        metadata: {nmae: a}
- name: rules-pass
  object:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: rules-pass}
    spec:
      x-y: 2
      namespace: null
      ratio: 1
      wait: 1 day
      data: YWJj
      set: [1]
      once: 0
- name: field-path
  object:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: field-path}
    spec: {x-y: 10}
- name: evaluation-error
  object:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: evaluation-error}
    spec: {x-y: 0}
- name: reserved-word
  object:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: reserved-word}
    spec: {namespace: bad}
- name: blocked-by-length
  object:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: blocked-by-length}
    spec: {namespace: far-too-long, ratio: 9}
- name: message-expression
  object:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: message-expression}
    spec: {ratio: 9}
- name: forbidden-duration
  object:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: forbidden-duration}
    spec: {wait: 3 days}
- name: bytes-outside-the-url-alphabet
  object:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: bytes-outside-the-url-alphabet}
    spec: {data: ab+/}
- name: optional-old-self
  object:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: optional-old-self}
    spec: {once: 1}
- name: root-rule
  object:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: root-rule}
    spec: {}
- name: set-reordered
  operation: UPDATE
  existing:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: set-reordered}
    spec:
      set: [1, 2]
  patch:
    spec:
      set: [2, 1]
- name: optional-set-is-ordered
  operation: UPDATE
  existing:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: optional-set-is-ordered}
    spec:
      order: [1, 2]
  patch:
    spec:
      order: [2, 1]
- name: set-changed
  operation: UPDATE
  existing:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: set-changed}
    spec:
      set: [1, 2]
  patch:
    spec:
      set: [2, 3]
- name: old-self-present
  operation: UPDATE
  existing:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: old-self-present}
    spec: {once: 0}
  patch:
    spec: {once: 4}
- name: items-follow-their-keys
  operation: UPDATE
  existing:
    apiVersion: example.com/v1
    kind: Rule
    metadata: {name: items-follow-their-keys}
    spec:
      items:
      - {k: 1, num: 1}
      - {k: 2, num: 5}
  patch:
    spec:
      items:
      - {k: 3, num: 0}
      - {k: 2, num: 4}
      - {k: 1, num: 2}
- name: stored-without-its-default
  operation: UPDATE
  existing:
    apiVersion: example.com/v2
    kind: Pair
    metadata: {name: p}
    spec: {}
  patch: {}
