# A team's set-up. docs/deployment.md says what goes in .env.
name: roofpin

x-app: &app
  build: .
  restart: unless-stopped
  init: true
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://roofpin:${ROOFPIN_DB_PASSWORD:?Put a long random ROOFPIN_DB_PASSWORD in .env}@postgres:5432/roofpin
    REDIS_URL: redis://redis:6379/0
    ROOFPIN_DATA_DIR: /data
    ROOFPIN_DOMAIN: ${ROOFPIN_DOMAIN:-}
    ROOFPIN_HOST: 0.0.0.0
    PORT: "8000"
  volumes:
    - data:/data
  depends_on:
    prepare: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-check: &check
  interval: 30s
  timeout: 20s
  start_period: 60s

x-gpu: &gpu
  profiles: [gpu]
  deploy:
    resources:
      reservations:
        devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

services:
  prepare:
    <<: *app
    command: [prepare]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *app
    command: [web]
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      <<: *check
      test: [CMD, python, -c, "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/healthz' % os.environ['PORT'])"]

  drafting: &drafting
    <<: *app
    command: [worker, drafting]
    healthcheck:
      <<: *check
      test: [CMD, roofpin, alive, drafting]

  training: &training
    <<: *app
    command: [worker, training]
    healthcheck:
      <<: *check
      test: [CMD, roofpin, alive, training]

  scheduler:
    <<: *app
    command: [scheduler]
    healthcheck:
      <<: *check
      test: [CMD, roofpin, alive, scheduler]

  drafting-gpu:
    <<: [*gpu, *drafting]

  training-gpu:
    <<: [*gpu, *training]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: roofpin
      POSTGRES_PASSWORD: ${ROOFPIN_DB_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=roofpin]
      interval: 5s

  # It holds only nudges, so it saves nothing.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - caddy:/data
    depends_on:
      web: { condition: service_healthy }

configs:
  caddyfile:
    content: |
      ${ROOFPIN_DOMAIN:-localhost} {
        reverse_proxy web:8000 {
          # Shorter than the web server's keep-alive, so that no request meets a closing connection.
          transport http {
            keepalive 60s
          }
        }
      }

volumes:
  data:
  postgres:
  caddy:
