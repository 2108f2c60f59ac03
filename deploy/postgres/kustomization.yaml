# For k8s/components/postgres, since kustomize reads no single file outside a kustomization's folder.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: postgres-scripts
    files: [create-databases, database.sql]
