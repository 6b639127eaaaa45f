# CEL by type. <type> stands for another expression. The `leaves` end an expression, as does a field of the object.

leaves:
  bool: ['true', 'true', 'false', request.dryRun, oldObject == null, 'request.operation == "CREATE"',
    '"testers" in request.userInfo.groups', has(request.subResource), has(object.metadata.annotations),
    has(object.status), params == null, 'authorizer.group("").resource("pods").check("get").allowed()']
  int: ['0', '1', '2', '-1', '80', '9223372036854775807', size(object), object.metadata.generation]
  double: ['0.5', '1.0', '1e6', '-2.5']
  string: ['""', '"a"', '"i"', '"a/b"', '"1Gi"', '"500m"', '"10.0.0.1"', '"é"', '"12"', request.name, request.namespace,
    request.userInfo.username, request.kind.kind, request.resource.resource, namespaceObject.metadata.name,
    params.data.word, variables.word]
  strings: ['["a", "b"]', '["a"]', request.userInfo.groups]
  list: ['[1, 2]', '[]', '[dyn(1), dyn("a")]']
  map: ['{"a": "b"}', object.metadata.labels, namespaceObject.metadata.labels, params.data]
  quantity: ['quantity("1Gi")', 'quantity("0.5")', 'quantity("2")']

forms:
  bool: ['!(<bool>)', (<bool> && <bool>), (<bool> || <bool>), (<bool> || <bool>), '(<bool> ? <bool> : <bool>)', <int> < <int>,
    <int> == <int>, <int> >= <double>, <string> == <string>, <string> != <string>, <string> < <string>,
    <any> == <any>, <any> != <old>, <has>, <has>, '!<has>', <optional>.hasValue(), <string> in <strings>,
    <string> in <map>, <any> in <list>, <string>.startsWith(<string>), <string>.endsWith(<string>),
    <string>.contains(<string>), '<string>.matches("^[a-z]+$")', '<strings>.all(s, s.size() < <int>)',
    '<strings>.exists(s, s == <string>)', '<list>.all(x, has(x.name))', '<list>.exists(x, x.name == <string>)',
    '<list>.exists_one(x, <bool>)', '<map>.exists(k, k == <string>)', '<map>.all(k, v, v != <any>)',
    'sets.contains(<strings>, <strings>)', 'sets.intersects(<strings>, <strings>)', <strings>.isSorted(),
    isQuantity(<string>), <quantity>.isLessThan(<quantity>), <quantity>.isInteger(), isIP(<string>), isURL(<string>),
    'cidr("10.0.0.0/8").containsIP(<string>)', format.dns1123Label().validate(<string>).hasValue(), type(<any>) == string]
  int: [(<int> + <int>), (<int> - <int>), (<int> * <int>), (<int> / <int>), (<int> % <int>), size(<string>), size(<list>),
    size(<map>), int(<string>), int(<double>), <string>.indexOf(<string>), <optional>.orValue(0),
    <quantity>.compareTo(<quantity>), <quantity>.asInteger(), '<strings>.map(s, size(s)).sum()', '[<int>, <int>].max()']
  double: [double(<int>), (<double> * <double>), (<double> / <double>), <quantity>.asApproximateFloat()]
  string: [(<string> + <string>), string(<int>), string(<double>), string(<bool>), string(<any>), <string>.lowerAscii(),
    <string>.trim(), <string>.substring(<int>), '<string>.replace(<string>, <string>)', '<string>.find("[a-z]+")',
    '<strings>.join(",")', '<strings>[<int>]', '<map>[<string>]', '<map>[?<string>].orValue("none")',
    '<optional>.orValue("none")', '"%s".format([<any>])', '"%d of %s".format([dyn(<int>), dyn(<string>)])',
    '(<bool> ? <string> : <string>)', strings.quote(<string>)]
  strings: ['[string(<string>), string(<string>)]', (<strings> + <strings>), '<string>.split("/")', '<list>.map(x, x.name)',
    '<strings>.filter(s, s != <string>)', '<string>.findAll("[a-z]")']
  list: [(<list> + <list>), '<list>.filter(x, has(x.name))', '<optional>.orValue([])', <strings>]
  map: ['{"a": <string>}', '<optional>.orValue({})']
  quantity: [quantity(<string>), <quantity>.add(<quantity>), <quantity>.sub(<int>)]

# <pointer> is a JSON Pointer into the object, and <partial> a part of it, changed, as an Object literal.
JSONPatch:
- '[JSONPatch{op: "add", path: <pointer>, value: <any>}]'
- '[JSONPatch{op: "replace", path: <pointer>, value: <string>}]'
- '[JSONPatch{op: "remove", path: <pointer>}]'
- '[JSONPatch{op: "copy", from: <pointer>, path: <pointer>}]'
- '[JSONPatch{op: "move", from: <pointer>, path: <pointer>}]'
- '[JSONPatch{op: "test", path: <pointer>, value: <any>}, JSONPatch{op: "remove", path: <pointer>}]'
- '[JSONPatch{op: "add", path: "/metadata/labels/" + jsonpatch.escapeKey("a/b"), value: <string>}]'
- '<bool> ? [JSONPatch{op: "add", path: "/metadata/annotations", value: {"seen": <string>}}] : []'
ApplyConfiguration:
- <partial>
- <partial>
- '<bool> ? <partial> : Object{}'
- 'Object{metadata: Object.metadata{annotations: {"seen": <string>}}}'
