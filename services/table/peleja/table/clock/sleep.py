"""The one way in which a match stands still: no clock runs, and no bot is asked.

It sleeps while nobody watches, while it is paused, and while it waits for a step. `deadlines.py` closes a
match that has slept for `sleep_ms`.
"""

from msgspec.structs import replace

from peleja.table.clock import turn_timer
from peleja.table.match.state import MatchState
from peleja.table.match.update import MatchUpdate
from peleja.wire import events
from peleja.wire.ids import device_of
from peleja.wire.views import Presence

_GONE = (Presence.STAND_IN, Presence.LEFT)


def sleep_or_wake(update: MatchUpdate, before: MatchState) -> None:
    state = update.state
    if state.ending is not None:
        return
    runs = _is_watched(state) and not state.is_paused and not state.awaits_step
    if state.asleep_since is None:
        if not runs:
            update.change(asleep_since=update.now)
            update.tell(events.Asleep(True))
            update.tell_clock()
    elif runs:
        _wake(update, people_were_away=not _is_watched(before))
    elif state.game is not before.game or state.pausing != before.pausing:
        # Someone is still playing, so the whole of `sleep_ms` begins again.
        _carry_clock_over(update, asleep_since=update.now)


def _is_watched(state: MatchState) -> bool:
    """Spectators don't count, for the match waits for its own people; nor does anyone long gone."""
    people = [seat for seat in state.seats if seat.who.bot is None and seat.presence not in _GONE]
    if len({device_of(seat.who.player) for seat in people}) == 1:
        links = (link for seat in people for link in state.links.of(seat.who.player))
        return any(link.connection not in state.links.hidden for link in links)
    return any(seat.presence in (Presence.HERE, Presence.IDLE) for seat in people)


def _wake(update: MatchUpdate, *, people_were_away: bool) -> None:
    _carry_clock_over(update, asleep_since=None)
    update.tell(events.Asleep(False))
    for number, seat in enumerate(update.state.seats):
        if seat.presence is Presence.AWAY:
            update.change_seat(number, away_since=max(seat.away_since, update.now))
        if people_were_away and not seat.bot_plays:
            turn_timer.top_up(update, number)
    update.tell_clock()


def _carry_clock_over(update: MatchUpdate, asleep_since: int | None) -> None:
    old, slept_ms = update.state.clock, update.now - update.clock_now
    clock = replace(
        old,
        opens_at=old.opens_at + slept_ms,
        closes_at=old.closes_at + slept_ms,
        bot_at=old.bot_at + slept_ms,
    )
    update.change(clock=clock, asleep_since=asleep_since, recheck_at=0)
