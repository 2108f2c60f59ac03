# promtool test rules alerts.test.yml
#
# In each, all is well or only briefly wrong for ten minutes, and then the trouble begins.
rule_files: [alerts.yml]

tests:
  - name: DamkaNotScraped
    interval: 1m
    input_series:
      - {series: 'up{job="damka",service="game"}', values: 1x10 stale}
    alert_rule_test:
      - {alertname: DamkaNotScraped, eval_time: 10m}
      - alertname: DamkaNotScraped
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: page, job: damka}
            exp_annotations:
              summary: Prometheus knows of no Damka replica, so no other alert can fire.
              action: "Check Prometheus's targets: the job must be named damka."

  - name: DamkaServiceDown
    interval: 1m
    input_series:
      - {series: 'up{job="damka",service="chat",instance="a"}', values: 1x10 stale}
      - {series: 'damka_ready{service="chat",instance="a"}', values: 1x10 stale}
      - {series: 'up{job="damka",service="game",instance="b"}', values: 1x40}
      - {series: 'damka_ready{service="game",instance="b"}', values: 1x40}
      - {series: 'up{job="damka",service="game",instance="c"}', values: 1x40}
      - {series: 'damka_ready{service="game",instance="c"}', values: 0x40}
    alert_rule_test:
      - {alertname: DamkaServiceDown, eval_time: 10m}
      - alertname: DamkaServiceDown
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: page, service: chat}
            exp_annotations:
              summary: No replica of chat is ready.
              action: Ask a replica's /readyz on port 9100 for the reason, or read its log if it does not start.

  - name: DamkaReplicaDown
    interval: 1m
    input_series:
      - {series: 'up{job="damka",service="game",instance="a"}', values: 1x10 0x30}
      - {series: 'up{job="damka",service="game",instance="b"}', values: 1x40}
      - {series: 'damka_ready{service="game",instance="b"}', values: 1 0 0 1x37}
    alert_rule_test:
      - {alertname: DamkaReplicaDown, eval_time: 15m}
      - alertname: DamkaReplicaDown
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: ticket, service: game, instance: a}
            exp_annotations:
              summary: The replica a of game is silent or unready.
              action: Look at its restarts and its log. If it ran out of memory, raise its limit.

  - name: DamkaStoreDown
    interval: 1m
    input_series:
      - {series: 'damka_dependency_up{dependency="redis",instance="a"}', values: 1x10 0x30}
      - {series: 'damka_dependency_up{dependency="redis",instance="b"}', values: 1x40}
      - {series: 'damka_dependency_up{dependency="game"}', values: 0x40}
    alert_rule_test:
      - {alertname: DamkaStoreDown, eval_time: 10m}
      - alertname: DamkaStoreDown
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: page, dependency: redis}
            exp_annotations:
              summary: A replica can't reach redis.
              action: Check that server, its certificate's dates and the network policy. Damka reconnects by itself.

  - name: DamkaMovesFail
    interval: 1m
    input_series:
      - {series: 'damka_move_duration_seconds_count{outcome="ok"}', values: 0+100x40}
      - {series: 'damka_move_duration_seconds_count{outcome="refused"}', values: 0+50x40}
      - {series: 'damka_move_duration_seconds_count{outcome="failed"}', values: 0x10 10+10x30}
    alert_rule_test:
      - {alertname: DamkaMovesFail, eval_time: 10m}
      - alertname: DamkaMovesFail
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations:
              summary: Over 1% of moves fail.
              action: Read the game service's log for failed commits, and check PostgreSQL's disk and connections.

  - name: DamkaMovesSlow
    interval: 1m
    input_series:
      - {series: 'damka_move_duration_seconds_bucket{le="0.05"}', values: 0+600x10 6000x30}
      - {series: 'damka_move_duration_seconds_bucket{le="1"}', values: 0+600x40}
      - {series: 'damka_move_duration_seconds_bucket{le="+Inf"}', values: 0+600x40}
    alert_rule_test:
      - {alertname: DamkaMovesSlow, eval_time: 15m}
      - alertname: DamkaMovesSlow
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: One move in a hundred takes over 250 ms.
              action: If commits are slow too, look at PostgreSQL's disk. If not, add game and gateway replicas.

  - name: DamkaClocksStop
    interval: 1m
    input_series:
      - {series: 'damka_outage_seconds_total{role="game"}', values: 0 2 4 4x7 64x30}
    alert_rule_test:
      - {alertname: DamkaClocksStop, eval_time: 10m}
      - alertname: DamkaClocksStop
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: ticket, role: game}
            exp_annotations:
              summary: Clocks stood still for over 30 s in 15 minutes, for want of a game replica.
              action: Look for restarts and throttled CPU there, and for pauses of Redis or PostgreSQL.

  - name: DamkaRequestsFail
    interval: 1m
    input_series:
      - {series: 'damka_http_request_duration_seconds_count{status="200"}', values: 0+100x40}
      - {series: 'damka_http_request_duration_seconds_count{status="404"}', values: 0+50x40}
      - {series: 'damka_http_request_duration_seconds_count{status="503"}', values: 0x10 20+20x30}
    alert_rule_test:
      - {alertname: DamkaRequestsFail, eval_time: 10m}
      - alertname: DamkaRequestsFail
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations:
              summary: Over 5% of HTTP requests fail.
              action: Find the route on the dashboard, then read the log of the service behind it.

  - name: DamkaCallsFail
    interval: 1m
    input_series:
      - {series: 'damka_grpc_client_duration_seconds_count{rpc_service="Chat",code="OK"}', values: 0+100x40}
      - {series: 'damka_grpc_client_duration_seconds_count{rpc_service="Chat",code="NOT_FOUND"}', values: 0+50x40}
      - {series: 'damka_grpc_client_duration_seconds_count{rpc_service="Chat",code="UNAVAILABLE"}', values: 0x10 20+20x30}
    alert_rule_test:
      - {alertname: DamkaCallsFail, eval_time: 15m}
      - alertname: DamkaCallsFail
        eval_time: 26m
        exp_alerts:
          - exp_labels: {severity: ticket, rpc_service: Chat}
            exp_annotations:
              summary: Over 5% of calls to Chat fail.
              action: Read its log. If that is quiet, the calls don't arrive, so check DNS and the network policy.

  - name: DamkaOutboxStuck
    interval: 1m
    input_series:
      - {series: 'damka_outbox_oldest_age_seconds{outbox="results", consumer="rating"}', values: 0x10 60+60x30}
      - {series: 'damka_outbox_oldest_age_seconds{outbox="pairings", consumer="game"}', values: 1x40}
    alert_rule_test:
      - {alertname: DamkaOutboxStuck, eval_time: 14m}
      - alertname: DamkaOutboxStuck
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: ticket, outbox: results, consumer: rating}
            exp_annotations:
              summary: Some results have waited for over 5 minutes.
              action: Bring back rating. What waits is kept and sent then.

  - name: DamkaBusDrops
    interval: 1m
    input_series:
      - {series: 'damka_bus_dropped_total{service="game"}', values: 0 3x9 4+1x30}
    alert_rule_test:
      - {alertname: DamkaBusDrops, eval_time: 15m}
      - alertname: DamkaBusDrops
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket, service: game}
            exp_annotations:
              summary: The bus keeps dropping news in game.
              action: Check Redis's load and this service's CPU. Moves still arrive, but late.

  - name: DamkaEngineBusy
    interval: 1m
    input_series:
      - {series: 'damka_engine_queue_wait_seconds_bucket{le="0.05"}', values: 0+600x10 6000x30}
      - {series: 'damka_engine_queue_wait_seconds_bucket{le="5"}', values: 0+600x40}
      - {series: 'damka_engine_queue_wait_seconds_bucket{le="+Inf"}', values: 0+600x40}
    alert_rule_test:
      - {alertname: DamkaEngineBusy, eval_time: 15m}
      - alertname: DamkaEngineBusy
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: One search in twenty waits over 2 s for a thread.
              action: Raise the engine autoscaler's maxReplicas, or add nodes if its pods are pending.

  - name: DamkaImportsStuck
    interval: 1m
    input_series:
      - {series: damka_library_backlog_age_seconds, values: 0x10 60+60x40}
    alert_rule_test:
      - {alertname: DamkaImportsStuck, eval_time: 30m}
      - alertname: DamkaImportsStuck
        eval_time: 45m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: An uploaded file has not been imported after half an hour.
              action: Read the library's log, and check its database's disk. The import goes on where it stopped.

  - name: DamkaGamesUnexamined
    interval: 1m
    input_series:
      - {series: damka_fair_play_waiting, values: 20000x400}
    alert_rule_test:
      - {alertname: DamkaGamesUnexamined, eval_time: 5h}
      - alertname: DamkaGamesUnexamined
        eval_time: 6h30m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: Over 10,000 rated games have been waiting for the arbiter for six hours.
              action: Add replicas of the arbiter, each of which examines one game at a time, and of the engine.

  - name: DamkaMailRefused
    interval: 1m
    input_series:
      - {series: 'damka_mails_total{outcome="failed"}', values: 0x30 1+1x30}
    alert_rule_test:
      - {alertname: DamkaMailRefused, eval_time: 31m}
      - alertname: DamkaMailRefused
        eval_time: 45m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: The mail server is not taking messages.
              action: Read the account service's log, and check --smtp-url. A message is tried for an hour.
