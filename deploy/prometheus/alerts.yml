# `page` means that players are hurt now. `ticket` can wait for the morning.
groups:
  - name: damka
    rules:
      - alert: DamkaNotScraped
        expr: absent(up{job="damka"})
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Prometheus knows of no Damka replica, so no other alert can fire.
          action: "Check Prometheus's targets: the job must be named damka."

      # A service whose replicas are all gone has no series, so this remembers those of the last day.
      - alert: DamkaServiceDown
        expr: |
          group by (service) (last_over_time(up{job="damka"}[1d]))
          unless on (service) damka_ready == 1
        for: 2m
        labels: {severity: page}
        annotations:
          summary: No replica of {{ $labels.service }} is ready.
          action: Ask a replica's /readyz on port 9100 for the reason, or read its log if it does not start.

      - alert: DamkaReplicaDown
        expr: max by (service, instance) (up{job="damka"} == 0 or damka_ready == 0)
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: The replica {{ $labels.instance }} of {{ $labels.service }} is silent or unready.
          action: Look at its restarts and its log. If it ran out of memory, raise its limit.

      - alert: DamkaStoreDown
        expr: min by (dependency) (damka_dependency_up{dependency!="game"}) == 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: A replica can't reach {{ $labels.dependency }}.
          action: Check that server, its certificate's dates and the network policy. Damka reconnects by itself.

      # An illegal move is refused, which is no failure.
      - alert: DamkaMovesFail
        expr: |
          sum(rate(damka_move_duration_seconds_count{outcome="failed"}[5m]))
          / sum(rate(damka_move_duration_seconds_count[5m])) > 0.01
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Over 1% of moves fail.
          action: Read the game service's log for failed commits, and check PostgreSQL's disk and connections.

      - alert: DamkaMovesSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(damka_move_duration_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: One move in a hundred takes over 250 ms.
          action: If commits are slow too, look at PostgreSQL's disk. If not, add game and gateway replicas.

      # A replica that stops in order counts for about 2 s.
      - alert: DamkaClocksStop
        expr: sum by (role) (increase(damka_outage_seconds_total[15m])) > 30
        labels: {severity: ticket}
        annotations:
          summary: Clocks stood still for over 30 s in 15 minutes, for want of a {{ $labels.role }} replica.
          action: Look for restarts and throttled CPU there, and for pauses of Redis or PostgreSQL.

      - alert: DamkaRequestsFail
        expr: |
          sum(rate(damka_http_request_duration_seconds_count{status=~"5.."}[5m]))
          / sum(rate(damka_http_request_duration_seconds_count[5m])) > 0.05
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Over 5% of HTTP requests fail.
          action: Find the route on the dashboard, then read the log of the service behind it.

      - alert: DamkaCallsFail
        expr: |
          sum by (rpc_service) (rate(damka_grpc_client_duration_seconds_count{code=~"UNAVAILABLE|INTERNAL|UNKNOWN"}[5m]))
          / sum by (rpc_service) (rate(damka_grpc_client_duration_seconds_count[5m])) > 0.05
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: Over 5% of calls to {{ $labels.rpc_service }} fail.
          action: Read its log. If that is quiet, the calls don't arrive, so check DNS and the network policy.

      - alert: DamkaOutboxStuck
        expr: max by (outbox, consumer) (damka_outbox_oldest_age_seconds) > 300
        labels: {severity: ticket}
        annotations:
          summary: Some {{ $labels.outbox }} have waited for over 5 minutes.
          action: Bring back {{ $labels.consumer }}. What waits is kept and sent then.

      - alert: DamkaBusDrops
        expr: sum by (service) (increase(damka_bus_dropped_total[5m])) > 0
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: The bus keeps dropping news in {{ $labels.service }}.
          action: Check Redis's load and this service's CPU. Moves still arrive, but late.

      - alert: DamkaEngineBusy
        expr: histogram_quantile(0.95, sum by (le) (rate(damka_engine_queue_wait_seconds_bucket[5m]))) > 2
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: One search in twenty waits over 2 s for a thread.
          action: Raise the engine autoscaler's maxReplicas, or add nodes if its pods are pending.

      - alert: DamkaImportsStuck
        expr: max(damka_library_backlog_age_seconds) > 1800
        labels: {severity: ticket}
        annotations:
          summary: An uploaded file has not been imported after half an hour.
          action: Read the library's log, and check its database's disk. The import goes on where it stopped.

      - alert: DamkaGamesUnexamined
        expr: max(damka_fair_play_waiting) > 10000
        for: 6h
        labels: {severity: ticket}
        annotations:
          summary: Over 10,000 rated games have been waiting for the arbiter for six hours.
          action: Add replicas of the arbiter, each of which examines one game at a time, and of the engine.

      - alert: DamkaMailRefused
        expr: sum(increase(damka_mails_total{outcome="failed"}[30m])) > 3
        labels: {severity: ticket}
        annotations:
          summary: The mail server is not taking messages.
          action: Read the account service's log, and check --smtp-url. A message is tried for an hour.
