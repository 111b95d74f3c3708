# A public Parlor behind Caddy, which gets its own certificate. Put your domain in the next line, and
# run `docker compose up --detach`. docs/operators.md has the rest.
x-address: &address https://games.example.org

name: parlor

services:
  parlor:
    build:
      context: .
      dockerfile: Containerfile
    environment:
      PARLOR_PUBLIC: *address
      # Docker takes its networks from these ranges, and only Caddy has a published port.
      PARLOR_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      # PARLOR_CONTACT: you@example.org
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    stop_grace_period: 20s
    restart: unless-stopped

  caddy:
    image: docker.io/library/caddy:2
    environment:
      ADDRESS: *address
    ports:
      - "80:80"
      - "443:443"
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
    name: parlor-data
  certificates:

configs:
  caddyfile:
    content: |
      {
        # Links hold secrets, so requests stay out of the error log.
        log {
          format filter {
            wrap json
            fields {
              request delete
            }
          }
        }
      }

      {$$ADDRESS} {
        reverse_proxy parlor:7447 {
          transport http {
            keepalive 5s
          }
        }
      }
