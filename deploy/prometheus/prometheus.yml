global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # The dashboard and the alerts go by this job's name and by the label `service`.
  - job_name: damka
    # A service's name resolves to all its replicas.
    dns_sd_configs:
      - names:
          # Generated from the table of services by .ci/deployment/service_lists.py.
          - account
          - arbiter
          - chat
          - club
          - coach
          - engine
          - game
          - gateway
          - library
          - matchmaking
          - rating
          - tournament
          # End of the generated list.
        type: A
        port: 9100
        refresh_interval: 10s
    relabel_configs:
      - {source_labels: [__meta_dns_name], target_label: service}
