apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  labels: {load-test: "true"}
spec:
  replicas: 5
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - {name: web, image: "web:1.4"}
