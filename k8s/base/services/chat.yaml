apiVersion: apps/v1
kind: Deployment
metadata:
  name: chat
  labels: {damka/postgres: client, damka/redis: client}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: chat}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: chat
        damka/account: client
        damka/arbiter: client
        damka/club: client
        damka/game: client
        damka/tournament: client
    spec:
      containers:
        - name: damka
          args: [serve, chat]
          ports:
            - {name: grpc, containerPort: 9000}
          env:
            - {name: DAMKA_LISTEN, value: "0.0.0.0:9000"}
            - {name: DAMKA_ACCOUNT_ADDRESS, value: "account:9000"}
            - {name: DAMKA_ARBITER_ADDRESS, value: "arbiter:9000"}
            - {name: DAMKA_CLUB_ADDRESS, value: "club:9000"}
            - {name: DAMKA_GAME_ADDRESS, value: "game:9000"}
            - {name: DAMKA_TOURNAMENT_ADDRESS, value: "tournament:9000"}
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: {name: chat-database, key: password}
          resources:
            requests: {cpu: 50m, memory: 64Mi}
            limits: {cpu: "1", memory: 256Mi}
      volumes:
        - name: grpc-tls
          secret: {secretName: chat-grpc}
---
apiVersion: v1
kind: Service
metadata:
  name: chat
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: chat}
  ports:
    - {name: grpc, port: 9000, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: chat
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: chat}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: chat
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: chat}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {damka/chat: client}
      ports: [{port: 9000}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-chat
spec:
  podSelector:
    matchLabels: {damka/chat: client}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: chat}
      ports: [{port: 9000}]
