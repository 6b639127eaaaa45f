apiVersion: v2
name: admit
description: An admission webhook that enforces ChangeWindows and CEL admission policies
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
