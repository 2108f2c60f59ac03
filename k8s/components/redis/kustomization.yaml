# One Redis in the namespace. It stores nothing, as Damka needs nothing of it after a restart.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - redis.yaml
