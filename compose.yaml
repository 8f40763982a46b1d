# Put your token in .env, then: docker compose up -d
services:
  geisterbot:
    build: .
    env_file: .env
    volumes:
      # It holds the database and, unless BACKUP_FOLDER is set, its daily backups.
      - data:/data
    restart: unless-stopped
    init: true
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
