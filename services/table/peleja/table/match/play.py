"""Makes the engine's moves in a running match. Each sets the clock, and tells what happened."""

from peleja.engine.match import Phase, keep_mote
from peleja.engine.move import Move
from peleja.engine.round import Outcome, reveals
from peleja.engine.score import score_round, verdict_of
from peleja.table.clock import durations, turn_timer
from peleja.table.match import deals
from peleja.table.match.played import stanzas_of
from peleja.table.match.update import MatchUpdate
from peleja.table.reveal import reveal_card, time_out
from peleja.table.state import Ending
from peleja.table.visibility import AllMotesKept, MoteKept, RoundDealt
from peleja.wire import events
from peleja.wire.views import Presence

MAX_TURNS = 600
"""In one round. A match that gets there is closed, with no winner."""


def open_round(update: MatchUpdate) -> None:
    """Starts the choice of motes for the round that the game has just dealt."""
    game = update.state.game
    assert game.choosing is not None
    update.tell(RoundDealt(game.choosing))
    for seat in range(game.seats):
        update.change_seat(seat, proceeded=False, seed=update.moment.rng.getrandbits(53))
    update.start_clock(0, durations.mote_ms(update.state, update.timings))
    update.tell_clock()


def deal_next_round(update: MatchUpdate) -> None:
    for number, seat in enumerate(update.state.seats):
        if seat.next_occupant is not None:
            presence = Presence.HERE if update.state.links.has(seat.next_occupant.player) else Presence.AWAY
            update.change_seat(
                number,
                who=seat.next_occupant,
                next_occupant=None,
                presence=presence,
                away_since=update.now,
                timeouts=0,
            )
            update.reseated.append(seat.next_occupant.player)
            _mark_earlier_moves(update, number)
    update.change(game=deals.deal_next(update.state, update.moment.deal_rng), turns=0)
    open_round(update)


def keep(update: MatchUpdate, seat: int, mote: int) -> None:
    game = keep_mote(update.state.game, seat, mote)
    update.change(game=game)
    update.tell(MoteKept(seat, mote))
    if game.choosing is None:
        update.tell(AllMotesKept(game.rounds[-1].motes))
        turn_timer.start_turn(update, update.timings.opening_ms)


def move(update: MatchUpdate, move: Move, *, by_bot: bool = False) -> None:
    before = update.state
    reveal = reveal_card(update, move, by_bot=by_bot)
    if by_bot and before.seats[reveal.seat].who.bot is None:
        update.change(bot_moves=(*before.bot_moves, before.game.position))
    if reveal.outcome is Outcome.MISS:
        _next_turn(update, update.timings.miss_ms)
    elif reveal.outcome is Outcome.TRINCA:
        _after_trinca(update)
    elif by_bot:
        update.hold_bots_a_beat()


def lose_turn(update: MatchUpdate) -> None:
    time_out(update)
    _next_turn(update, update.timings.miss_ms)


def abandon(update: MatchUpdate, why: str) -> None:
    ending = Ending(update.now, None, too_long=why == "too_long")
    update.change(ending=ending, asleep_since=None)
    update.tell(events.Over(None, None, ending.too_long))
    update.note("ended", why)


def _next_turn(update: MatchUpdate, pause_ms: int) -> None:
    update.change(turns=update.state.turns + 1)
    turn_timer.start_turn(update, pause_ms)
    if update.state.turns >= MAX_TURNS:
        abandon(update, "too_long")


def _mark_earlier_moves(update: MatchUpdate, seat: int) -> None:
    """The record names only a seat's last owner, who made none of its moves so far."""
    played = (reveal for round in update.state.game.rounds for reveal in reveals(round))
    earlier = (position for position, reveal in enumerate(played) if reveal.seat == seat)
    update.change(bot_moves=tuple(sorted({*update.state.bot_moves, *earlier})))


def _after_trinca(update: MatchUpdate) -> None:
    game = update.state.game
    round = game.rounds[-1]
    score = score_round(round)
    trinca = score.trincas[-1]
    update.tell(events.Trinca(trinca.seat, trinca.number, trinca.points))
    for seat, mote in enumerate(round.motes):
        if mote == trinca.number and seat != trinca.seat:
            update.tell(events.MoteDied(seat))
    if not round.over:
        _next_turn(update, update.timings.trinca_ms)
        return
    update.tell(events.Summary(score))
    if game.phase is Phase.OVER:
        _finish(update)
    else:
        update.start_clock(update.timings.trinca_ms, update.paced(update.timings.summary_ms))
        update.tell_clock()


def _finish(update: MatchUpdate) -> None:
    state = update.state
    replay = update.new_replay_id()
    outcome = verdict_of(state.game)
    update.change(ending=Ending(update.now, replay), asleep_since=None)
    update.tell(events.Over(outcome, replay, stanzas=stanzas_of(state)))
    update.note("ended", "finished")
    for number, seat in enumerate(state.seats):
        update.note("seat", seat.who.bot or "person")
        if number in outcome.winners:
            update.note("win", seat.who.bot or "person")
