"""Tells Prometheus how old the newest backup in this folder is."""

import math
import os
import signal
import sys
import time

from prometheus_client import CollectorRegistry, Gauge, start_http_server


def age_ratio() -> float:
    try:
        return (time.time() - os.path.getmtime("latest.rdb")) / int(os.environ["EVERY_SECONDS"])
    except FileNotFoundError:
        return math.inf


registry = CollectorRegistry()
meaning = "The newest backup's age, over the time between backups."
Gauge("peleja_backup_age_ratio", meaning, registry=registry).set_function(age_ratio)
start_http_server(int(os.environ["PELEJA_OPS_PORT"]), os.environ["PELEJA_HOST"], registry)
signal.signal(signal.SIGTERM, lambda *_: sys.exit())
signal.pause()
