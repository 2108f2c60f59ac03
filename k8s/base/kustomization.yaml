apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - namespace.yaml
  - network.yaml
  - ingress.yaml
  # Generated from the table of services by .ci/deployment/service_lists.py.
  - services/account.yaml
  - services/arbiter.yaml
  - services/chat.yaml
  - services/club.yaml
  - services/coach.yaml
  - services/engine.yaml
  - services/game.yaml
  - services/gateway.yaml
  - services/library.yaml
  - services/matchmaking.yaml
  - services/rating.yaml
  - services/tournament.yaml
  # End of the generated list.

patches:
  - path: every-service.yaml
    target: {kind: Deployment}
  - path: postgres-client.yaml
    target: {kind: Deployment, labelSelector: damka/postgres=client}
  - path: redis-client.yaml
    target: {kind: Deployment, labelSelector: damka/redis=client}

labels:
  - pairs: {app.kubernetes.io/part-of: damka}
    includeTemplates: true

configMapGenerator:
  # Every service's environment. Any option of `damka serve` can be merged into it.
  - name: settings
    literals:
      - DAMKA_LOG_FORMAT=json
      - DAMKA_METRICS_LISTEN=0.0.0.0:9100
      # Callers find replicas in DNS, which CoreDNS commonly caches for 30 s. A replica that is
      # replaced or evicted goes on serving until no answer names it.
      - DAMKA_DRAIN_DELAY=35
      # The network policy lets only the ingress controller reach a gateway, so these need only
      # cover its pods. Narrow them if players come from private addresses too.
      - DAMKA_TRUSTED_PROXIES=10.0.0.0/8,100.64.0.0/10,172.16.0.0/12,192.168.0.0/16
  # An overlay or a component gives it a `url`.
  - name: postgres
