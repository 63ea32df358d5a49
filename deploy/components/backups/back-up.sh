#!/bin/sh
# Keeps the newest $KEEP backups in this folder, $EVERY_SECONDS apart. latest.rdb is a link to the newest.
set -eu
umask 077
trap 'exit 0' TERM

is_due() {
  [ ! -e latest.rdb ] || [ $(($(date +%s) - $(stat -L -c %Y latest.rdb))) -ge "$EVERY_SECONDS" ]
}

while true; do
  if is_due; then
    if timeout 600 redis-cli -h "$REDIS_HOST" -p "$REDIS_PORT" --rdb partial && redis-check-rdb partial >/dev/null; then
      name=peleja-$(date -u +%Y%m%dT%H%M%SZ).rdb
      sync partial
      mv partial "$name"
      ln -sf "$name" latest.rdb
      ls -r peleja-*.rdb | tail -n +$((KEEP + 1)) | xargs rm -f
      echo "Saved $name."
    else
      rm -f partial
      echo "The backup failed, and the earlier ones are kept." >&2
    fi
  fi
  sleep $((EVERY_SECONDS < 60 ? EVERY_SECONDS : 60)) &
  wait
done
