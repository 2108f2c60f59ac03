# One replica of everything, with its own PostgreSQL and Redis, for a cluster on a laptop.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: damka-dev

resources:
  - ../../base

components:
  - ../../components/postgres
  - ../../components/redis

images:
  - {name: damka, newTag: dev}

patches:
  - target: {kind: Deployment, labelSelector: "!damka/autoscaled"}
    patch: |
      - {op: add, path: /spec/replicas, value: 1}
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 1}
      - {op: replace, path: /spec/maxReplicas, value: 2}
  - target: {kind: Deployment, name: engine|game|gateway}
    patch: |
      - {op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 100m}
      - {op: replace, path: /spec/template/spec/containers/0/resources/limits/cpu, value: "1"}
