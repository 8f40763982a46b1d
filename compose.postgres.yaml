# Adds PostgreSQL. Set the last three lines of .env.example in .env, then: docker compose up -d
# The bot makes no backups of PostgreSQL: see docs/database.md.
services:
  geisterbot:
    environment:
      DATABASE_URL: postgresql://geisterbot@postgres/geisterbot
      # Outside the URL, a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: geisterbot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=geisterbot"]
      interval: 5s
      retries: 24

volumes:
  postgres:
