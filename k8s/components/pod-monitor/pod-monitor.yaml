apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: damka
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: service}
  podMetricsEndpoints:
    - port: metrics
      interval: 15s
      # The labels that the dashboard and the alerts go by.
      relabelings:
        - {targetLabel: job, replacement: damka}
        - {targetLabel: service, sourceLabels: [__meta_kubernetes_pod_label_app_kubernetes_io_name]}
