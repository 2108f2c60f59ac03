apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
spec:
  serviceName: postgres
  selector:
    matchLabels: {app.kubernetes.io/name: postgres}
  template:
    metadata:
      labels: {app.kubernetes.io/name: postgres}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: postgres
          image: postgres:15
          args:
            - postgres
            - --hba_file=/etc/postgres/access/pg_hba.conf
            - --ssl=on
            - --ssl_cert_file=/etc/postgres/tls/tls.crt
            - --ssl_key_file=/etc/postgres/tls/tls.key
            - --max_connections=200
          ports:
            - {name: postgres, containerPort: 5432}
          env:
            # A folder of its own, as a volume's root belongs to root.
            - {name: PGDATA, value: /var/lib/postgresql/data/damka}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-superuser, key: password}
            # Generated from the table of services by .ci/deployment/service_lists.py.
            - name: DATABASE_PASSWORD_ACCOUNT
              valueFrom:
                secretKeyRef: {name: account-database, key: password}
            - name: DATABASE_PASSWORD_ARBITER
              valueFrom:
                secretKeyRef: {name: arbiter-database, key: password}
            - name: DATABASE_PASSWORD_CHAT
              valueFrom:
                secretKeyRef: {name: chat-database, key: password}
            - name: DATABASE_PASSWORD_CLUB
              valueFrom:
                secretKeyRef: {name: club-database, key: password}
            - name: DATABASE_PASSWORD_COACH
              valueFrom:
                secretKeyRef: {name: coach-database, key: password}
            - name: DATABASE_PASSWORD_GAME
              valueFrom:
                secretKeyRef: {name: game-database, key: password}
            - name: DATABASE_PASSWORD_LIBRARY
              valueFrom:
                secretKeyRef: {name: library-database, key: password}
            - name: DATABASE_PASSWORD_MATCHMAKING
              valueFrom:
                secretKeyRef: {name: matchmaking-database, key: password}
            - name: DATABASE_PASSWORD_RATING
              valueFrom:
                secretKeyRef: {name: rating-database, key: password}
            - name: DATABASE_PASSWORD_TOURNAMENT
              valueFrom:
                secretKeyRef: {name: tournament-database, key: password}
            # End of the generated list.
          # At every start, unlike the image's own scripts, so that a new service gets its database.
          # While the image first sets the server up, only its socket answers.
          lifecycle:
            postStart:
              exec:
                command:
                  - bash
                  - -c
                  - >-
                    until pg_isready --quiet --host 127.0.0.1; do sleep 1; done;
                    bash /etc/postgres/scripts/create-databases --username postgres
          readinessProbe:
            exec:
              command: [pg_isready, --quiet, --host, 127.0.0.1]
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {cpu: "2", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql/data}
            - {name: socket, mountPath: /var/run/postgresql}
            - {name: access, mountPath: /etc/postgres/access, readOnly: true}
            - {name: scripts, mountPath: /etc/postgres/scripts, readOnly: true}
            - {name: tls, mountPath: /etc/postgres/tls, readOnly: true}
      volumes:
        - name: socket
          emptyDir: {}
        - name: access
          configMap: {name: postgres-access}
        - name: scripts
          configMap: {name: postgres-scripts}
        # PostgreSQL refuses a key that others can read. 288 is 0440.
        - name: tls
          secret: {secretName: postgres-tls, defaultMode: 288}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 5Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: postgres}
  ports:
    - {name: postgres, port: 5432, targetPort: postgres}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: postgres}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {damka/postgres: client}
      ports: [{port: 5432}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-postgres
spec:
  podSelector:
    matchLabels: {damka/postgres: client}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: postgres}
      ports: [{port: 5432}]
