# The first is allowed. The others are refused by a policy, a CRD and a ChangeWindow.
apiVersion: v1
kind: Pod
metadata: {name: good, namespace: shop}
spec: {containers: [{name: app, image: "good/app:1"}]}
---
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "bad", "namespace": "shop"},
 "spec": {"containers": [{"name": "app", "image": "good/app:latest", "resources": {"limits": {"memory": "1Gi"}}}]}}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: &name widget, namespace: shop}
code: *name
---
apiVersion: v1
kind: Secret
metadata: {name: token, namespace: shop}
