apiVersion: 1
providers:
  - name: Damka
    type: file
    options:
      path: /etc/grafana/damka
