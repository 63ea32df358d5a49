"""The turn's timer: it starts after each turn's pause, and may be topped up once.

`durations.py` says how long it is, and `deadlines.py` what happens when it runs out.
"""

from msgspec.structs import replace

from peleja.table import durations
from peleja.table.update import TableUpdate
from peleja.table.view import countdown
from peleja.wire import events


def start_turn(update: TableUpdate, pause_ms: int) -> None:
    update.start_clock(pause_ms, durations.turn_ms(update.table, update.timings))
    update.tell(events.Turn(update.table.game.rounds[-1].turn, countdown(update.table, update.now)))


def top_up(update: TableUpdate, seat: int) -> None:
    """Leaves a player who has just come back enough time to move."""
    clock, until = update.table.clock, update.clock_now + update.timings.return_ms
    if seat in update.table.awaited() and not clock.topped_up and until > clock.closes_at:
        update.change(clock=replace(clock, topped_up=True))
        update.extend_clock(until)
