apiVersion: v1
kind: Namespace
metadata:
  name: damka
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # `enforce` judges only pods. This tells whoever applies a Deployment whose pods would fail.
    pod-security.kubernetes.io/warn: restricted
