# For a Deployment labelled `damka/redis: client`.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: redis-client
spec:
  template:
    metadata:
      labels: {damka/redis: client}
    spec:
      containers:
        - name: damka
          env:
            - name: DAMKA_REDIS_URL
              valueFrom:
                secretKeyRef: {name: redis, key: url}
            - {name: DAMKA_REDIS_CA, value: /etc/damka/redis/ca.crt}
          volumeMounts:
            - {name: redis-ca, mountPath: /etc/damka/redis, readOnly: true}
      volumes:
        - name: redis-ca
          secret:
            secretName: redis-tls
            items: [{key: ca.crt, path: ca.crt}]
