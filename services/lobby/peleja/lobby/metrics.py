"""What the lobby counts and logs, once the step that says so is stored."""

import logging

from prometheus_client import Histogram

from peleja.runtime.machines.machine import Note
from peleja.runtime.process.metrics import counters

log = logging.getLogger("peleja.lobby")

ROOMS_CREATED = counters(
    "peleja_rooms_created_total",
    "Rooms made.",
    "kind",
    ("private", "quick", "practice", "screen", "festival"),
)
FESTIVALS = counters(
    "peleja_festivals_total", "Festivals that began and that ended.", "event", ("started", "finished")
)
FESTIVAL_TABLES = counters(
    "peleja_festival_tables_total",
    "Tables whose result a festival counted.",
    "outcome",
    ("finished", "closed"),
)
ETAPAS_CUT_SHORT = counters(
    "peleja_etapas_cut_short_total",
    "Etapas whose last tables a festival closed.",
    "why",
    ("slow", "abandoned", "organiser"),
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
    elif note.what == "festival":
        FESTIVALS[note.label].inc()
    elif note.what == "table":
        FESTIVAL_TABLES[note.label].inc()
    elif note.what == "closing":
        ETAPAS_CUT_SHORT[note.label].inc()
        log.info("a festival closes its running tables", extra={"room": code, "why": note.label})
    elif note.what == "started":
        log.info("room starts a match", extra={"room": code, "match": note.label})
