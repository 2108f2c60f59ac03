apiVersion: batch/v1
kind: Job
metadata:
  name: load
spec:
  # A run that misses a threshold has given its answer.
  backoffLimit: 0
  activeDeadlineSeconds: 3600
  template:
    metadata:
      labels: {app.kubernetes.io/name: load}
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: damka
          image: damka
          args:
            - load
            - --url=http://gateway:8080
            - --games=1000
            - --seconds=300
            - --ramp-seconds=30
            - --think-ms=2000
            - --paired=10
            - --computer=10
            - --chat=2
            - --reconnect=0.5
            - --spectators=200
            - --max-p99-ms=100
          env:
            - name: DAMKA_LOAD_KEY
              valueFrom:
                secretKeyRef: {name: load-key, key: key}
          # No limit on CPU: a generator that is throttled would time itself.
          resources:
            requests: {cpu: "1", memory: 256Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
