"""How long things take in one match: the operator's timings, adjusted by the match's setup."""

from collections import Counter

from peleja.runtime.process.settings import Timings
from peleja.table.match.state import MatchState
from peleja.table.state import BaseState
from peleja.wire.ids import device_of
from peleja.wire.options import PaceChoice

FAST_FACTOR = 0.5
SLOW_FACTOR = 2.0
BOT_GRID_MS = 50


def turn_ms(state: MatchState, timings: Timings) -> int:
    clocks = state.setup.clocks
    return (clocks.turn_ms or timings.turn_ms) * clocks.time_factor


def mote_ms(state: MatchState, timings: Timings) -> int:
    """People who share a device choose one after another, and have at least as long as for a turn."""
    each_ms = timings.mote_ms * state.setup.clocks.time_factor
    sharing = max(Counter(map(device_of, state.people())).values(), default=1)
    return each_ms if sharing == 1 else max(each_ms * sharing, turn_ms(state, timings))


def pace(state: BaseState, timings: Timings) -> float:
    """Multiplies the pauses that are there for watching."""
    if state.pace_choice is PaceChoice.SLOW:
        # A lesson or a relaxed room is this slow already.
        return timings.pace * max(state.pause_factor, SLOW_FACTOR)
    return timings.pace * state.pause_factor * (FAST_FACTOR if state.pace_choice is PaceChoice.FAST else 1)


def bot_beat_ms(state: MatchState, timings: Timings) -> int:
    """A bot's pause between its cards."""
    return int(timings.bot_beat_ms * pace(state, timings) * state.setup.clocks.bot_factor)


def on_bot_grid(at: int) -> int:
    """All bots move on multiples of `BOT_GRID_MS`, so that many matches share a trip to Redis and NATS."""
    return at - at % BOT_GRID_MS


def bot_batch_s(timings: Timings) -> float:
    """How long a question for the bots waits for others to go with: a quarter of a bot's pause."""
    return timings.bot_beat_ms * min(timings.pace, 1) / 4 / 1000
