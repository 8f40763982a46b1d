# Adds the board in a browser, behind Caddy, which gets its own certificate. See docs/web.md.
services:
  geisterbot:
    environment:
      # The port is not published, so only Caddy reaches it.
      WEB_ADDRESS: 0.0.0.0
      WEB_PORT: 8080

  caddy:
    image: caddy:2-alpine
    command: ["caddy", "reverse-proxy", "--from", "${WEB_URL:?set it in .env}", "--to", "geisterbot:8080"]
    ports:
      - 80:80
      - 443:443
    volumes:
      - caddy:/data
    restart: unless-stopped
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  caddy:
