#!/bin/sh
# Puts Debian 13's nats-server into .cache/nats. Debian 12's never drops a silent client that it is sending to.
set -eu
cd "$(dirname "$0")/.."
work=$PWD/.cache/nats

[ -x "$work/usr/sbin/nats-server" ] && exit 0
mirror=$(apt-get update --print-uris 2>/dev/null | sed -n "s|^'\(.*\)/dists/bookworm/InRelease'.*|\1|p" | head -n 1)
if [ -z "$mirror" ]; then
  echo "This isn't Debian 12, so the nats-server on the PATH is used. It must be 2.10 or newer." >&2
  exit 0
fi
mkdir -p "$work/lists/partial"
cd "$work"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >sources.list
apt() {
  apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}
apt update
apt download nats-server
dpkg -x nats-server_*.deb .
