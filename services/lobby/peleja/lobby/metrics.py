"""What the lobby counts and logs, once the step that says so is stored."""

import logging

from prometheus_client import Histogram

from peleja.runtime.machines.machine import Note
from peleja.runtime.process.metrics import counters

log = logging.getLogger("peleja.lobby")

ROOMS_CREATED = counters(
    "peleja_rooms_created_total", "Rooms made.", "kind", ("private", "quick", "practice", "screen")
)
QUICK_WAIT = Histogram(
    "peleja_quick_wait_seconds",
    "How long a table of Jogar agora waited, from its first arrival to its start.",
    buckets=(1, 2.5, 5, 10, 20, 30, 45, 61, 90),
)


def take_note(code: str, note: Note) -> None:
    if note.what == "created":
        ROOMS_CREATED[note.label].inc()
    elif note.what == "waited":
        QUICK_WAIT.observe(note.seconds)
    elif note.what == "started":
        log.info("room starts a match", extra={"room": code, "match": note.label})
