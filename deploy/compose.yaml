# The commands of the systemd units, in containers. See docs/deployment.md.
name: brisca

x-brisca: &brisca
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  volumes:
    - data:/var/lib/brisca
  environment:
    DATABASE_URL: postgres://brisca:${POSTGRES_PASSWORD:?choose a password}@postgres/brisca
    REDIS_URL: redis://redis:6379/0
    BRISCA_URL: ${BRISCA_URL:-http://127.0.0.1:8001} # What shared links name.
    BRISCA_TRUSTED_PROXIES: ${BRISCA_TRUSTED_PROXIES:-172.30.0.1} # The host, as containers see it.
    BRISCA_SEALING_KEY: ${BRISCA_SEALING_KEY:-}
    BRISCA_OPERATOR: ${BRISCA_OPERATOR:-}
    BRISCA_CONTACT: ${BRISCA_CONTACT:-}
    BRISCA_TIME_ZONE: ${BRISCA_TIME_ZONE:-}
    BRISCA_EMAIL_FROM: ${BRISCA_EMAIL_FROM:-}
    EMAIL_URL: ${EMAIL_URL:-}
    BRISCA_OIDC_URL: ${BRISCA_OIDC_URL:-}
    BRISCA_OIDC_CLIENT_ID: ${BRISCA_OIDC_CLIENT_ID:-}
    BRISCA_OIDC_SECRET: ${BRISCA_OIDC_SECRET:-}
    BRISCA_OIDC_NAME: ${BRISCA_OIDC_NAME:-}
  depends_on:
    migrate:
      condition: service_completed_successfully

services:
  migrate:
    <<: *brisca
    command: migrate --no-input
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
  web-1:
    <<: *brisca
    command: web --host 0.0.0.0 --processes 1
    ports: ["127.0.0.1:8001:8000"]
  web-2:
    <<: *brisca
    command: web --host 0.0.0.0 --processes 1
    ports: ["127.0.0.1:8002:8000"]
  events:
    <<: *brisca
    command: events --host 0.0.0.0
    ports: ["127.0.0.1:8100:8100"]
  worker:
    <<: *brisca
    command: worker --queue jobs
  analysis:
    <<: *brisca
    command: worker --queue analysis
    cpu_shares: 340 # A third of the others' share of a busy core.
  beat:
    <<: *brisca
    command: beat
  backup:
    <<: *brisca
    # A volume of their own, so that a copy of the backups never holds the sealing key.
    volumes:
      - data:/var/lib/brisca
      - backups:/var/backups/brisca
    working_dir: /var/backups/brisca
    cpu_shares: 100
    # One for each day of the week. It goes by their age, so a restart neither skips nor repeats one.
    entrypoint:
      - sh
      - -c
      - |
        while true; do
          if [ -z "$$(find . -maxdepth 1 -name 'backup-*' -mmin -1410)" ]; then
            name=backup-$$(date +%a)
            timeout 12h brisca dump $$name.dump || timeout 12h brisca backup $$name.jsonl.gz
          fi
          sleep 3600
        done

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: brisca
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username brisca
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.0.0/24
          gateway: 172.30.0.1

volumes:
  backups:
  data:
  postgres:
