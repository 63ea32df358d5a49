"""A match's step: the command, and then whatever has come due."""

from collections.abc import Hashable

from peleja.runtime.machines.machine import Moment, Tick
from peleja.runtime.process.settings import Timings
from peleja.table.clock import deadlines, pacing, sleep
from peleja.table.match import commands, play, presence
from peleja.table.match.deals import deal_first
from peleja.table.match.state import AskBot, Clock, MatchInput, MatchSeat, MatchState, Open
from peleja.table.match.update import MatchUpdate
from peleja.wire.views import Presence


def open_match(command: Open, moment: Moment, timings: Timings) -> MatchUpdate:
    # Whoever doesn't turn up may be behind a frozen gateway, and then their grace would run from its lapse.
    seats, away_since = [], moment.now + timings.lease_lapse_ms
    for number, who in enumerate(command.entrants):
        awaited = Presence.STAND_IN if number in command.absent else Presence.AWAY
        seats.append(MatchSeat(who, Presence.HERE if who.bot else awaited, away_since))
    state = MatchState(
        id=command.id,
        room=command.room,
        setup=command.setup,
        game=deal_first(command.setup, len(seats), moment.deal_rng),
        seats=tuple(seats),
        clock=Clock(0, 0, 0),
        yet_to_tap=tuple(who.player for who in command.entrants if who.player and command.among_strangers),
    )
    update = MatchUpdate(state, moment, timings)
    play.open_round(update)
    sleep.sleep_or_wake(update, state)
    update.note("started", state.game.mode)
    return update


def step(state: MatchState, command: MatchInput | Tick, moment: Moment, timings: Timings) -> MatchUpdate:
    update = MatchUpdate(state, moment, timings)
    commands.apply(update, command)
    pacing.end_if_others_wait(update)
    sleep.sleep_or_wake(update, state)
    commanded = update.state
    deadlines.let_time_pass(update)
    presence.stand_in_for_idle_strangers(update)
    if update.state is not commanded:
        sleep.sleep_or_wake(update, state)
    return update


def bots_to_ask(state: MatchState) -> dict[Hashable, AskBot]:
    """Each is named by its seat and by the question that it answers."""
    game = state.game
    return {
        (seat, game.round_number, game.position, game.phase): AskBot(state, seat)
        for seat in state.awaited()
        if state.seats[seat].bot_plays and state.asleep_since is None
    }
