apiVersion: apps/v1
kind: Deployment
metadata:
  name: game
  labels: {damka/postgres: client, damka/redis: client}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: game}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: game
        damka/account: client
        damka/arbiter: client
        damka/club: client
        damka/engine: client
        damka/library: client
        damka/matchmaking: client
        damka/rating: client
        damka/tournament: client
    spec:
      containers:
        - name: damka
          args: [serve, game]
          ports:
            - {name: grpc, containerPort: 9000}
          env:
            - {name: DAMKA_LISTEN, value: "0.0.0.0:9000"}
            - {name: DAMKA_ACCOUNT_ADDRESS, value: "account:9000"}
            - {name: DAMKA_ARBITER_ADDRESS, value: "arbiter:9000"}
            - {name: DAMKA_CLUB_ADDRESS, value: "club:9000"}
            - {name: DAMKA_ENGINE_ADDRESS, value: "engine:9000"}
            - {name: DAMKA_LIBRARY_ADDRESS, value: "library:9000"}
            - {name: DAMKA_MATCHMAKING_ADDRESS, value: "matchmaking:9000"}
            - {name: DAMKA_RATING_ADDRESS, value: "rating:9000"}
            - {name: DAMKA_TOURNAMENT_ADDRESS, value: "tournament:9000"}
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: {name: game-database, key: password}
          resources:
            requests: {cpu: 500m, memory: 128Mi}
            limits: {cpu: "2", memory: 1Gi}
      volumes:
        - name: grpc-tls
          secret: {secretName: game-grpc}
---
apiVersion: v1
kind: Service
metadata:
  name: game
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: game}
  ports:
    - {name: grpc, port: 9000, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: game
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: game}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: game
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: game}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {damka/game: client}
      ports: [{port: 9000}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-game
spec:
  podSelector:
    matchLabels: {damka/game: client}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: game}
      ports: [{port: 9000}]
