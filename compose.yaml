# See docs/hosting.md. The token and any ACREAGE_ variables go in a file called .env, beside this one.
services:
  acreage:
    build: .
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 40s # the bot takes up to 20 seconds to finish what is in flight
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # https for the map page. The bot's own port is not published, so this is the only way to it.
  proxy:
    profiles: [map]
    image: caddy:2
    command: [caddy, reverse-proxy, --from, "${ACREAGE_WEB_URL:-}", --to, "acreage:8080"]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
