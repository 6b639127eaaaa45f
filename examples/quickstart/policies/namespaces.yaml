# Bindings select namespaces by label, so admit needs to see them.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    environment: production
