# Copy example.env to .env, fill it in, then in this folder: docker compose up -d --build
name: casino

x-service: &service
  restart: unless-stopped
  networks: [inner]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

# Named one by one, so that the owner's and the superuser's passwords reach no server process.
x-environment: &environment
  DATABASE_URL: postgresql://casino_app:${DATABASE_APP_PASSWORD:?}@postgres/casino
  REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379/0
  CASINO_PRODUCTION: "true"
  CASINO_BEHIND_PROXY: "true"
  CASINO_ALLOWED_HOSTS: ${CASINO_HOST:?}
  CASINO_SECRET_KEY: ${CASINO_SECRET_KEY:?}
  CASINO_SEAL_KEY: ${CASINO_SEAL_KEY:?}
  CASINO_SIGNING_KEY: ${CASINO_SIGNING_KEY:?}
  CASINO_SEAL_KEY_LOST:
  CASINO_METRICS_TOKEN:
  CASINO_TIME_ZONE:
  CASINO_DAY_CUTOFF:
  CASINO_CURRENCY:
  CASINO_VARIANCE_TOLERANCE:
  CASINO_MINIMUM_RETURN:
  CASINO_SHIFTS:
  CASINO_HAND_PAY_ABOVE:
  CASINO_TAX_REPORT_FROM:
  CASINO_TAX_REPORT_ODDS:
  CASINO_CASH_LOG_FROM:
  CASINO_CASH_REPORT_ABOVE:
  CASINO_FALSE_FLAG_ODDS:
  CASINO_LONGEST_CLOSURE_DAYS:
  CASINO_REQUIRE_OTHER_REVIEWER:
  CASINO_REQUIRE_IDENTITY_CHECKS:
  CASINO_REQUIRE_FULL_IDENTITY:
  CASINO_EXCLUSIONS_END_ON_REQUEST:
  CASINO_MINIMUM_AGE:
  CASINO_TIMESTAMP_URL:
  CASINO_TIMESTAMP_CERTIFICATE:
  CASINO_TOKEN_HOURS:
  CASINO_REQUIRE_TERMINAL:
  CASINO_PERSON_REQUESTS_A_MINUTE:
  CASINO_KEY_REQUESTS_A_MINUTE:
  CASINO_WEBHOOK_HOSTS:
  CASINO_NOTICE_CHANNELS:
  CASINO_LOG_LEVEL:

x-casino: &casino
  <<: *service
  image: crazy4-casino
  pull_policy: never
  init: true
  read_only: true
  cap_drop: [ALL]
  tmpfs: [/tmp]
  volumes: ["state:/var/lib/casino"]
  environment: *environment
  depends_on:
    migrate:
      condition: service_completed_successfully

x-checks: &checks
  interval: 30s
  timeout: 20s
  start_period: 60s
  start_interval: 3s

services:
  proxy:
    <<: *service
    image: caddy:2
    networks: [outer, inner]
    ports: ["80:80", "443:443"]
    environment:
      CASINO_HOST: ${CASINO_HOST:?}
      CASINO_TLS: ${CASINO_TLS:-internal}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      api:
        condition: service_healthy
    healthcheck:
      <<: *checks
      test: wget -q -O /dev/null http://127.0.0.1:2020

  migrate:
    <<: *casino
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    pull_policy: build
    command: casino prepare --grant-to casino_app
    restart: "no"
    environment:
      <<: *environment
      DATABASE_URL: postgresql://casino_owner:${DATABASE_OWNER_PASSWORD:?}@postgres/casino
    depends_on:
      postgres:
        condition: service_healthy

  api:
    <<: *casino
    # Idle connections count towards the backpressure, and each takes a file.
    command: >-
      granian casino.asgi:application --interface asginl --no-ws --workers-kill-timeout 5
      --backpressure 4096
    ulimits:
      nofile: 8192
    environment:
      <<: *environment
      GRANIAN_HOST: 0.0.0.0
      GRANIAN_PORT: "8000"
    deploy:
      replicas: 2
    healthcheck:
      <<: *checks
      test: >-
        python -c "import os, urllib.request as web;
        web.urlopen('http://127.0.0.1:%s/api/v1/health/ready' % os.environ['GRANIAN_PORT'])"

  worker:
    <<: *casino
    command: >-
      celery -q -A casino.tasks.app worker -Q rounds -n rounds@%h
      --pool solo --without-gossip --without-mingle --without-heartbeat
    deploy:
      replicas: 2
    healthcheck:
      <<: *checks
      test: celery -A casino.tasks.app inspect ping -t 5 -d rounds@$$(hostname)

  watch-worker:
    <<: *casino
    command: >-
      nice celery -q -A casino.tasks.app worker -Q protection -n protection@%h
      --pool solo --without-gossip --without-mingle --without-heartbeat
    healthcheck:
      <<: *checks
      test: celery -A casino.tasks.app inspect ping -t 5 -d protection@$$(hostname)
      # It answers only between tasks, which follow each other closely while it reads a backlog.
      retries: 30

  report-worker:
    <<: *casino
    command: >-
      nice celery -q -A casino.tasks.app worker -Q reports,exports -n reports@%h
      --pool solo --without-gossip --without-mingle --without-heartbeat
    healthcheck:
      <<: *checks
      test: celery -A casino.tasks.app inspect ping -t 5 -d reports@$$(hostname)
      # It answers only between tasks, and an export may be long.
      retries: 30

  beat:
    <<: *casino
    command: celery -q -A casino.tasks.app beat --schedule beat-schedule
    healthcheck:
      <<: *checks
      test: find . -maxdepth 1 -name 'beat-schedule*' -mmin -3 | grep -q .

  sweeper:
    <<: *casino
    command: casino sweep --heartbeat swept
    healthcheck:
      <<: *checks
      test: find swept -mmin -1 | grep -q .

  delivery-worker:
    <<: *casino
    command: nice casino deliver --heartbeat delivered
    # The only one of the casino's own services that can reach beyond this host.
    networks: [inner, outbound]
    healthcheck:
      <<: *checks
      test: find delivered -mmin -1 | grep -q .

  postgres:
    <<: *service
    image: postgres:17
    # A failed statement, or the row that it quotes, may hold a seed or a player's details.
    command: postgres -c log_error_verbosity=terse -c log_min_error_statement=panic
    shm_size: 256mb
    stop_grace_period: 1m
    environment:
      POSTGRES_DB: casino
      POSTGRES_INITDB_ARGS: --data-checksums
      POSTGRES_PASSWORD: ${DATABASE_SUPERUSER_PASSWORD:?}
      DATABASE_OWNER_PASSWORD: ${DATABASE_OWNER_PASSWORD:?}
      DATABASE_APP_PASSWORD: ${DATABASE_APP_PASSWORD:?}
    volumes:
      - ./roles.sql:/docker-entrypoint-initdb.d/roles.sql:ro
      # From postgres:18 on, the image wants this mounted at /var/lib/postgresql.
      - database:/var/lib/postgresql/data
    healthcheck:
      <<: *checks
      # Over TCP, which is closed until the first start has made the roles.
      test: pg_isready -h 127.0.0.1 -U casino_app -d casino

  # It stores nothing, and nothing waits for it.
  redis:
    <<: *service
    image: redis:7.2
    user: redis
    command: redis-server --save "" --maxmemory 256mb --requirepass ${REDIS_PASSWORD:?}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    healthcheck:
      <<: *checks
      test: redis-cli ping | grep -q PONG

networks:
  outer:
  outbound:
  inner:
    internal: true

volumes:
  certificates:
  database:
  state:
