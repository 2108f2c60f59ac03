# One PostgreSQL in the namespace, with no replica and no backup.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - ../../../deploy/postgres
  - postgres.yaml

configMapGenerator:
  - name: postgres
    behavior: merge
    literals:
      - url=postgres://damka_{service}@postgres:5432/damka_{service}
  - name: postgres-access
    files: [pg_hba.conf]
