# For a Deployment labelled `damka/postgres: client`, which brings its own PGPASSWORD.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: postgres-client
spec:
  template:
    metadata:
      labels: {damka/postgres: client}
    spec:
      containers:
        - name: damka
          env:
            - name: DAMKA_DATABASE_URL
              valueFrom:
                configMapKeyRef: {name: postgres, key: url}
            - {name: DAMKA_DATABASE_CA, value: /etc/damka/postgres/ca.crt}
          volumeMounts:
            - {name: postgres-ca, mountPath: /etc/damka/postgres, readOnly: true}
      volumes:
        - name: postgres-ca
          secret:
            secretName: postgres-tls
            items: [{key: ca.crt, path: ca.crt}]
