# Has the Prometheus Operator scrape every replica. The cluster needs its CRDs.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - pod-monitor.yaml
