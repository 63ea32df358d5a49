#!/bin/sh
# Installs Firefox, WebKit and Chromium with their WebDrivers. Firefox's driver goes into .cache/engines/bin.
set -eu
cd "$(dirname "$0")/.."

for program in firefox-esr WebKitWebDriver chromium chromedriver Xvfb; do
  command -v "$program" >/dev/null && continue
  set -- firefox-esr webkit2gtk-driver chromium chromium-driver xvfb
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "This needs $program. On Debian: sudo apt-get install $*" >&2
    exit 1
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y -qq --no-install-recommends "$@"
done

[ -x .cache/engines/bin/geckodriver ] && exit 0
if ! command -v micromamba >/dev/null; then
  echo "This needs micromamba, which fetches geckodriver from conda-forge into .cache/." >&2
  echo "Install it (https://mamba.readthedocs.io), and try again." >&2
  exit 1
fi
micromamba create --quiet --yes --root-prefix "$PWD/.cache/mamba" --prefix "$PWD/.cache/engines" \
  --override-channels --channel conda-forge geckodriver
