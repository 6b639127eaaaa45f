apiVersion: admit/v1
kind: Test
state: [policy.yaml]
kubeVersion: "1.36"
defaults:
  policy: pod-defaults
  object: admit-fixtures/pod.yaml
cases:
  - name: a plain Pod gets both defaults
    expect:
      allowed: true
      object:
        spec:
          containers:
          - securityContext:
              allowPrivilegeEscalation: false
          securityContext:
            seccompProfile:
              type: RuntimeDefault

  - name: a Pod's own choices stay
    patch:
      spec:
        securityContext: {seccompProfile: {type: Unconfined}}
        containers:
          - {name: setuid, image: "tool:2", securityContext: {allowPrivilegeEscalation: true}}
          - {name: agent, image: "agent:3", securityContext: {privileged: true}}
    expect:
      allowed: true
      object:
        spec:
          securityContext: {seccompProfile: {type: Unconfined}}
          containers:
            - securityContext: {allowPrivilegeEscalation: true}
            - securityContext: {allowPrivilegeEscalation: null}

  - name: Windows has neither setting
    patch: {spec: {os: {name: windows}}}
    expect: {allowed: true, matched: false}
