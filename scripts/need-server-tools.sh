#!/bin/sh
# Puts Compose, and a Caddy as new as the compose file's, into .cache/server/bin. It starts no daemon.
# The tests unpack the distribution's own Caddy and nginx themselves.
set -eu
cd "$(dirname "$0")/.."

if [ ! -x .cache/server/bin/caddy ]; then
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba (https://mamba.readthedocs.io), which fetches Caddy and Compose into .cache/." >&2
    exit 1
  fi
  micromamba create --quiet --yes --root-prefix "$PWD/.cache/mamba" --prefix "$PWD/.cache/server" \
    --override-channels --channel conda-forge caddy=2.11.2 docker-compose=5.5.1
fi

command -v systemd-analyze >/dev/null && exit 0
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends systemd
else
  echo "The unit's test needs systemd-analyze, which comes with systemd." >&2
  exit 1
fi
