apiVersion: apps/v1
kind: Deployment
metadata:
  name: arbiter
  labels: {damka/postgres: client}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: arbiter}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: arbiter
        damka/account: client
        damka/engine: client
        damka/game: client
        damka/rating: client
    spec:
      containers:
        - name: damka
          args: [serve, arbiter]
          ports:
            - {name: grpc, containerPort: 9000}
          env:
            - {name: DAMKA_LISTEN, value: "0.0.0.0:9000"}
            - {name: DAMKA_ACCOUNT_ADDRESS, value: "account:9000"}
            - {name: DAMKA_ENGINE_ADDRESS, value: "engine:9000"}
            - {name: DAMKA_GAME_ADDRESS, value: "game:9000"}
            - {name: DAMKA_RATING_ADDRESS, value: "rating:9000"}
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: {name: arbiter-database, key: password}
          resources:
            requests: {cpu: 50m, memory: 64Mi}
            limits: {cpu: "1", memory: 256Mi}
      volumes:
        - name: grpc-tls
          secret: {secretName: arbiter-grpc}
---
apiVersion: v1
kind: Service
metadata:
  name: arbiter
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: arbiter}
  ports:
    - {name: grpc, port: 9000, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: arbiter
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: arbiter}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: arbiter
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: arbiter}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {damka/arbiter: client}
      ports: [{port: 9000}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-arbiter
spec:
  podSelector:
    matchLabels: {damka/arbiter: client}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: arbiter}
      ports: [{port: 9000}]
