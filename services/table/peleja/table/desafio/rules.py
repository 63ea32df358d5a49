"""A Desafio: one person against the deal, with no clock, no stand-in and nobody watching."""

import msgspec
from msgspec.structs import asdict

from peleja.engine.record import is_deal
from peleja.engine.round import Outcome
from peleja.engine.solo import SOLO_SEATS, begin_solo, failures_of, solo_match, turn_letters
from peleja.engine.solo_record import solo_record_of
from peleja.runtime.machines.machine import Moment, Tick, are_times
from peleja.runtime.presence.connections import Connections
from peleja.runtime.process.settings import MINUTE, Timings
from peleja.table import catch_up
from peleja.table.clock import pacing
from peleja.table.desafio.state import OWN_SEAT, TryState
from peleja.table.match.validation import played_on
from peleja.table.reveal import accept_play, reveal_card
from peleja.table.state import Ending, Result, Settled
from peleja.table.update import Update
from peleja.wire import events
from peleja.wire.bus import Act, Attach, Close, DealTry, Detach, Hide, MatchReport, Role, SeatReport
from peleja.wire.commands import ChoosePace, Hurry, Play
from peleja.wire.cordel.entries import TryOver
from peleja.wire.desafio import OVERTIME_MS, Score, TryEnded, TryResult, day_ends_at, is_day, seal_replay
from peleja.wire.message import Code, Refusal
from peleja.wire.setup import TrySetup


def open_try(command: DealTry, moment: Moment, timings: Timings) -> Update[TryState]:
    setup = command.setup
    state = TryState(command.player, setup, id=command.id, game=solo_match(begin_solo(setup.deal)))
    update = Update(state, moment, timings)
    update.note("desafio_started", "past" if setup.late else "daily" if setup.day else "free")
    return update


def step(state: TryState, command: object, moment: Moment, timings: Timings) -> Update[TryState]:
    update = Update(state, moment, timings)
    if state.ending is None and (isinstance(command, Close) or _has_run_out(update)):
        update.change(ending=Ending(update.now, None))
        update.tell(events.Over(None, None))
        update.note("desafio_ended", "unfinished")
    match command:
        case Act(state.player, Play() as play):
            _play(update, play)
        case Act(state.player, Hurry(_, on)):
            pacing.set_choice(update, pacing.choice_for_hurry(on))
        case Act(state.player, ChoosePace(_, choice)):
            pacing.set_choice(update, choice)
        case Act(state.player):
            raise Refusal(Code.NOT_NOW)
        case Attach(link, role=Role.PLAYER) if link.player == state.player:
            _change_links(update, state.links.with_link(link))
            catch_up.note_arrival(update, state.links, command)
            update.charge_first_person(command)
        case Detach(link):
            _change_links(update, state.links.without(link))
        case Settled():
            update.mark_settled()
        case Hide() | Tick() | Close():
            pass
        case _:
            raise Refusal(Code.NO_SUCH_MATCH)
    return update


def deadline(state: TryState, _timings: Timings) -> int:
    return max(state.setup.closes_at, state.recheck_at)


def is_playable(setup: TrySetup) -> bool:
    if setup.late and not is_day(setup.day or ""):
        return False
    return is_deal(setup.deal, SOLO_SEATS) and are_times(setup.closes_at)


def is_valid(state: TryState) -> bool:
    if len(state.game.rounds) != 1 or not is_playable(state.setup):
        return False
    replayed = played_on(begin_solo(state.setup.deal), state.round.moves)
    return replayed is not None and solo_match(replayed) == state.game


def record_json(state: TryState) -> bytes:
    return msgspec.json.encode(solo_record_of(state.round, state.setup.day, state.setup.par))


def report_of(state: TryState) -> MatchReport:
    return MatchReport(state.id, (SeatReport(len(state.round.trincas)),), over=state.ending is not None)


def results_of(state: TryState) -> list[Result]:
    """Only a day's try that was played to its end is counted."""
    round, day, par, grade = state.round, state.setup.day, state.setup.par, state.grade()
    if not (state.replay and grade):
        return [(state.player, TryOver(state.player, state.id, abandoned=bool(round.moves)))]
    score = Score(failures_of(round), len(round.trincas), state.replay, turn_letters(round), grade.hint)
    if not day:
        return [(state.player, TryOver(state.player, state.id, score))]
    result = TryResult(day, par=par, late=state.setup.late, **asdict(score))
    return [(day, TryEnded(state.player, result, state.address_hash))]


def _has_run_out(update: Update[TryState]) -> bool:
    """Our outage costs no try: it closes only once the server has been up for a whole overtime."""
    if update.now < deadline(update.state, update.timings):
        return False
    path = update.moment.health.path
    due = max(update.state.setup.closes_at, path.since + OVERTIME_MS)
    if path.seen >= due:
        return True
    wait_ms = max(update.timings.lease_renew_ms, min(update.now - due, MINUTE))
    update.change(recheck_at=max(due, update.now + wait_ms))
    return False


def _change_links(update: Update[TryState], links: Connections) -> None:
    before = update.state
    if links is not before.links and before.ending is None:
        update.change(links=links)
        if bool(links.open) != bool(before.links.open):
            update.tell(events.Seated(OWN_SEAT, update.state.occupant(OWN_SEAT)))


def _play(update: Update[TryState], play: Play) -> None:
    player, setup = update.state.player, update.state.setup
    accept_play(update, player, play)
    outcome = reveal_card(update, play.move).outcome
    round = update.state.round
    if outcome is Outcome.TRINCA:
        update.tell(events.Trinca(OWN_SEAT, round.trincas[-1].number, 1))
    if round.over:
        replay = update.new_replay_id()
        if setup.day:
            # Yesterday's cards stay secret while people may still be finishing their tries.
            until = day_ends_at(setup.day) + OVERTIME_MS if setup.late else setup.closes_at
            replay = seal_replay(replay, player, until)
        update.change(ending=Ending(update.now, replay))
        update.tell(events.Over(None, replay, grade=update.state.grade()))
        update.note("desafio_ended", "solved" if round.failures_left else "failed")
