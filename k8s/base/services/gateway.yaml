apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  labels: {damka/redis: client, damka/autoscaled: "true"}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: gateway}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gateway
        damka/account: client
        damka/arbiter: client
        damka/chat: client
        damka/club: client
        damka/coach: client
        damka/game: client
        damka/library: client
        damka/matchmaking: client
        damka/rating: client
        damka/tournament: client
    spec:
      containers:
        - name: damka
          args: [serve, gateway]
          ports:
            - {name: http, containerPort: 8080}
          env:
            - {name: DAMKA_LISTEN, value: "0.0.0.0:8080"}
            # The ingress controller watches the pods, and waits for no DNS cache.
            - {name: DAMKA_DRAIN_DELAY, value: "5"}
            - {name: DAMKA_ACCOUNT_ADDRESS, value: "account:9000"}
            - {name: DAMKA_ARBITER_ADDRESS, value: "arbiter:9000"}
            - {name: DAMKA_CHAT_ADDRESS, value: "chat:9000"}
            - {name: DAMKA_CLUB_ADDRESS, value: "club:9000"}
            - {name: DAMKA_COACH_ADDRESS, value: "coach:9000"}
            - {name: DAMKA_GAME_ADDRESS, value: "game:9000"}
            - {name: DAMKA_LIBRARY_ADDRESS, value: "library:9000"}
            - {name: DAMKA_MATCHMAKING_ADDRESS, value: "matchmaking:9000"}
            - {name: DAMKA_RATING_ADDRESS, value: "rating:9000"}
            - {name: DAMKA_TOURNAMENT_ADDRESS, value: "tournament:9000"}
          # The memory limit leaves room for 16 photos of 20 MiB on their way through.
          resources:
            requests: {cpu: 500m, memory: 128Mi}
            limits: {cpu: "2", memory: 1Gi}
      volumes:
        - name: grpc-tls
          secret: {secretName: gateway-grpc}
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: {app.kubernetes.io/name: gateway}
  ports:
    - {name: http, port: 8080, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: gateway}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: gateway}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {damka/ingress: "true"}
      ports: [{port: 8080}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gateway
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: gateway}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
  behavior:
    # Every socket of a gateway that goes must connect again, so they go slowly and one at a time.
    scaleDown:
      stabilizationWindowSeconds: 900
      policies: [{type: Pods, value: 1, periodSeconds: 300}]
