"""The turn's timer: it starts after each turn's pause, and may be topped up once.

`durations.py` says how long it is, and `deadlines.py` what happens when it runs out.
"""

from msgspec.structs import replace

from peleja.table import durations
from peleja.table.draft import Draft
from peleja.table.view import countdown
from peleja.wire import events


def start_turn(draft: Draft, pause_ms: int) -> None:
    draft.start_clock(pause_ms, durations.turn_ms(draft.table, draft.timings))
    draft.tell(events.Turn(draft.table.game.rounds[-1].turn, countdown(draft.table, draft.now)))


def top_up(draft: Draft, seat: int) -> None:
    """Leaves a player who has just come back enough time to move."""
    clock, until = draft.table.clock, draft.clock_now + draft.timings.return_ms
    if seat in draft.table.awaited() and not clock.topped_up and until > clock.closes_at:
        draft.change(clock=replace(clock, topped_up=True))
        draft.extend_clock(until)
