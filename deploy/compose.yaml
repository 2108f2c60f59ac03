# Every service in a container of its own, with the stores and monitoring tools.
#
#   deploy/make-secrets
#   docker compose -f deploy/compose.yaml up --build --detach
name: damka

x-service: &service
  image: damka:compose
  pull_policy: never
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  depends_on:
    databases: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-settings: &settings
  DAMKA_LISTEN: 0.0.0.0:9000
  DAMKA_METRICS_LISTEN: 0.0.0.0:9100
  DAMKA_LOG_FORMAT: json
  DAMKA_SERVICE_KEY: ${SERVICE_KEY:?run deploy/make-secrets}
  OTEL_EXPORTER_OTLP_ENDPOINT: http://collector:4317
  OTEL_TRACES_SAMPLER: parentbased_traceidratio
  OTEL_TRACES_SAMPLER_ARG: ${TRACE_RATIO:-0.05}

x-postgres: &postgres
  DAMKA_DATABASE_URL: postgres://damka_{service}@postgres:5432/damka_{service}

x-redis: &redis
  DAMKA_REDIS_URL: redis://:${REDIS_PASSWORD:?run deploy/make-secrets}@redis:6379

services:
  gateway:
    <<: *service
    # The other services use the image that this builds.
    build: {context: .., dockerfile: deploy/Dockerfile}
    pull_policy: build
    command: [serve, gateway]
    ports: ["127.0.0.1:8080:8080"]
    environment:
      <<: [*settings, *redis]
      DAMKA_LISTEN: 0.0.0.0:8080
      # Passed on if .env has them.
      DAMKA_PUBLIC_URL:
      DAMKA_TRUSTED_PROXIES:
      DAMKA_ACCOUNT_ADDRESS: account:9000
      DAMKA_ARBITER_ADDRESS: arbiter:9000
      DAMKA_CHAT_ADDRESS: chat:9000
      DAMKA_CLUB_ADDRESS: club:9000
      DAMKA_COACH_ADDRESS: coach:9000
      DAMKA_GAME_ADDRESS: game:9000
      DAMKA_LIBRARY_ADDRESS: library:9000
      DAMKA_MATCHMAKING_ADDRESS: matchmaking:9000
      DAMKA_RATING_ADDRESS: rating:9000
      DAMKA_TOURNAMENT_ADDRESS: tournament:9000

  account:
    <<: *service
    command: [serve, account]
    environment:
      <<: [*settings, *postgres, *redis]
      # Passed on if .env has them.
      DAMKA_MAIL_FROM:
      DAMKA_PUBLIC_URL:
      DAMKA_SIGN_IN_PROVIDERS:
      DAMKA_SMTP_URL:
      DAMKA_STAFF_SECOND_FACTOR:
      DAMKA_SIGNING_KEYS: ${SIGNING_KEYS:?run deploy/make-secrets}
      PGPASSWORD: ${DATABASE_PASSWORD_ACCOUNT:?run deploy/make-secrets}

  arbiter:
    <<: *service
    command: [serve, arbiter]
    environment:
      <<: [*settings, *postgres]
      DAMKA_ACCOUNT_ADDRESS: account:9000
      DAMKA_ENGINE_ADDRESS: engine:9000
      DAMKA_GAME_ADDRESS: game:9000
      DAMKA_RATING_ADDRESS: rating:9000
      PGPASSWORD: ${DATABASE_PASSWORD_ARBITER:?run deploy/make-secrets}

  chat:
    <<: *service
    command: [serve, chat]
    environment:
      <<: [*settings, *postgres, *redis]
      DAMKA_ACCOUNT_ADDRESS: account:9000
      DAMKA_ARBITER_ADDRESS: arbiter:9000
      DAMKA_CLUB_ADDRESS: club:9000
      DAMKA_GAME_ADDRESS: game:9000
      DAMKA_TOURNAMENT_ADDRESS: tournament:9000
      PGPASSWORD: ${DATABASE_PASSWORD_CHAT:?run deploy/make-secrets}

  club:
    <<: *service
    command: [serve, club]
    environment:
      <<: [*settings, *postgres, *redis]
      DAMKA_ACCOUNT_ADDRESS: account:9000
      DAMKA_CHAT_ADDRESS: chat:9000
      DAMKA_COACH_ADDRESS: coach:9000
      DAMKA_GAME_ADDRESS: game:9000
      PGPASSWORD: ${DATABASE_PASSWORD_CLUB:?run deploy/make-secrets}

  coach:
    <<: *service
    command: [serve, coach]
    environment:
      <<: [*settings, *postgres]
      DAMKA_ACCOUNT_ADDRESS: account:9000
      DAMKA_ENGINE_ADDRESS: engine:9000
      DAMKA_GAME_ADDRESS: game:9000
      PGPASSWORD: ${DATABASE_PASSWORD_COACH:?run deploy/make-secrets}

  engine:
    <<: *service
    command: [serve, engine]
    environment:
      <<: *settings
      DAMKA_ENGINE_CACHE_DIR: /var/lib/damka
    volumes: ["engine:/var/lib/damka"]

  game:
    <<: *service
    command: [serve, game]
    environment:
      <<: [*settings, *postgres, *redis]
      DAMKA_ACCOUNT_ADDRESS: account:9000
      DAMKA_ARBITER_ADDRESS: arbiter:9000
      DAMKA_CLUB_ADDRESS: club:9000
      DAMKA_ENGINE_ADDRESS: engine:9000
      DAMKA_LIBRARY_ADDRESS: library:9000
      DAMKA_MATCHMAKING_ADDRESS: matchmaking:9000
      DAMKA_RATING_ADDRESS: rating:9000
      DAMKA_TOURNAMENT_ADDRESS: tournament:9000
      PGPASSWORD: ${DATABASE_PASSWORD_GAME:?run deploy/make-secrets}

  library:
    <<: *service
    command: [serve, library]
    environment:
      <<: [*settings, *postgres, *redis]
      DAMKA_ACCOUNT_ADDRESS: account:9000
      DAMKA_CHAT_ADDRESS: chat:9000
      DAMKA_CLUB_ADDRESS: club:9000
      DAMKA_GAME_ADDRESS: game:9000
      PGPASSWORD: ${DATABASE_PASSWORD_LIBRARY:?run deploy/make-secrets}

  matchmaking:
    <<: *service
    command: [serve, matchmaking]
    environment:
      <<: [*settings, *postgres, *redis]
      DAMKA_ACCOUNT_ADDRESS: account:9000
      DAMKA_GAME_ADDRESS: game:9000
      DAMKA_RATING_ADDRESS: rating:9000
      PGPASSWORD: ${DATABASE_PASSWORD_MATCHMAKING:?run deploy/make-secrets}

  rating:
    <<: *service
    command: [serve, rating]
    environment:
      <<: [*settings, *postgres]
      DAMKA_ACCOUNT_ADDRESS: account:9000
      PGPASSWORD: ${DATABASE_PASSWORD_RATING:?run deploy/make-secrets}

  tournament:
    <<: *service
    command: [serve, tournament]
    environment:
      <<: [*settings, *postgres, *redis]
      DAMKA_ACCOUNT_ADDRESS: account:9000
      DAMKA_CHAT_ADDRESS: chat:9000
      DAMKA_CLUB_ADDRESS: club:9000
      DAMKA_GAME_ADDRESS: game:9000
      DAMKA_RATING_ADDRESS: rating:9000
      PGPASSWORD: ${DATABASE_PASSWORD_TOURNAMENT:?run deploy/make-secrets}

  postgres:
    image: postgres:15
    restart: unless-stopped
    command: [postgres, --max_connections=200]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-secrets}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # While the image first sets the server up, only its socket answers.
      test: [CMD, pg_isready, --quiet, --host, 127.0.0.1]
      interval: 5s
      start_period: 60s

  # At every start, unlike the image's own scripts, so that a new service gets its database.
  databases:
    image: postgres:15
    command: [bash, /scripts/create-databases, "postgres://postgres@postgres:5432"]
    environment:
      PGPASSWORD: ${POSTGRES_PASSWORD}
      # Generated from the table of services by .ci/deployment/service_lists.py.
      DATABASE_PASSWORD_ACCOUNT: ${DATABASE_PASSWORD_ACCOUNT}
      DATABASE_PASSWORD_ARBITER: ${DATABASE_PASSWORD_ARBITER}
      DATABASE_PASSWORD_CHAT: ${DATABASE_PASSWORD_CHAT}
      DATABASE_PASSWORD_CLUB: ${DATABASE_PASSWORD_CLUB}
      DATABASE_PASSWORD_COACH: ${DATABASE_PASSWORD_COACH}
      DATABASE_PASSWORD_GAME: ${DATABASE_PASSWORD_GAME}
      DATABASE_PASSWORD_LIBRARY: ${DATABASE_PASSWORD_LIBRARY}
      DATABASE_PASSWORD_MATCHMAKING: ${DATABASE_PASSWORD_MATCHMAKING}
      DATABASE_PASSWORD_RATING: ${DATABASE_PASSWORD_RATING}
      DATABASE_PASSWORD_TOURNAMENT: ${DATABASE_PASSWORD_TOURNAMENT}
      # End of the generated list.
    volumes: ["./postgres:/scripts:ro"]
    depends_on:
      postgres: {condition: service_healthy}

  redis:
    image: redis:7.2
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: [CMD, redis-cli, -e, -p, "6379", ping]
      interval: 5s

  collector:
    image: otel/opentelemetry-collector:0.136.0
    restart: unless-stopped
    volumes: ["./collector.yaml:/etc/otelcol/config.yaml:ro"]

  jaeger:
    image: jaegertracing/jaeger:2.11.0
    restart: unless-stopped
    ports: ["127.0.0.1:16686:16686"]

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes: ["./prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]

  grafana:
    image: grafana/grafana:12.3.1
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run deploy/make-secrets}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/damka/damka.json
    volumes:
      - ./grafana/datasources.yaml:/etc/grafana/provisioning/datasources/damka.yaml:ro
      - ./grafana/dashboards.yaml:/etc/grafana/provisioning/dashboards/damka.yaml:ro
      - ./grafana/damka.json:/etc/grafana/damka/damka.json:ro
      - grafana:/var/lib/grafana

volumes:
  engine:
  grafana:
  postgres:
  prometheus:
