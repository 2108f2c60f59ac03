# Sends one trace in twenty to a collector in a namespace labelled `damka/monitoring=true`.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - network.yaml

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - OTEL_EXPORTER_OTLP_ENDPOINT=http://otel-collector.monitoring:4317
      - OTEL_TRACES_SAMPLER=parentbased_traceidratio
      - OTEL_TRACES_SAMPLER_ARG=0.05
