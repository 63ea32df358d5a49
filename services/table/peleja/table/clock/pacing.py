"""What people may do to a match's time when nobody else waits for them: choose its pace, and pause it.

A pause and a step's wait are both a sleep, which `sleep.py` begins and ends.
"""

from msgspec.structs import replace

from peleja.engine.match import Phase
from peleja.table.clock import durations
from peleja.table.match.state import MatchState
from peleja.table.match.update import MatchUpdate
from peleja.table.update import S, Update
from peleja.wire import events
from peleja.wire.ids import device_of
from peleja.wire.message import Code, Refusal
from peleja.wire.options import PaceChoice


def choice_for_hurry(on: bool) -> PaceChoice:
    return PaceChoice.FAST if on else PaceChoice.NORMAL


def set_choice(update: Update[S], choice: PaceChoice) -> None:
    if choice != update.state.pace_choice and update.state.ending is None:
        update.change(pace_choice=choice)
        update.tell(events.Hurried(choice is PaceChoice.FAST, durations.pace(update.state, update.timings)))


def choose(update: MatchUpdate, choice: PaceChoice) -> None:
    if not _allows(update.state, choice):
        raise Refusal(Code.NOT_NOW)
    set_choice(update, choice)


def ask_for_pause(update: MatchUpdate, player: str, on: bool) -> None:
    state, device = update.state, device_of(player)
    if on and not state.nobody_else_waits:
        raise Refusal(Code.NOT_NOW)
    if on != (device in state.pausing) and state.ending is None:
        update.change(pausing=tuple(sorted({*state.pausing} ^ {device})))


def release_turn(update: MatchUpdate, position: int) -> None:
    """The person has looked for as long as they wanted, so the bot doesn't wait for the cards to go back."""
    state = update.state
    if state.phase is not Phase.PLAYING or position != state.game.position:
        return
    if state.awaits_step and state.seat_to_move() is None:
        update.start_clock(0, durations.turn_ms(state, update.timings))
        update.change(clock=replace(update.state.clock, released=True))


def end_if_others_wait(update: MatchUpdate) -> None:
    if not _allows(update.state, update.state.pace_choice):
        set_choice(update, PaceChoice.NORMAL)
    if update.state.pausing and not update.state.nobody_else_waits:
        update.change(pausing=())


def _allows(state: MatchState, choice: PaceChoice) -> bool:
    """Going faster holds up no other table."""
    is_harmless = choice is PaceChoice.NORMAL or (choice is PaceChoice.FAST and state.has_one_device)
    return is_harmless or state.nobody_else_waits
