"""The engine's moves in time: each sets the clock and tells the table what it may know."""

from msgspec.structs import replace

from peleja.engine.match import Phase, keep_mote, make_move
from peleja.engine.move import Move
from peleja.engine.round import Outcome, reveals
from peleja.engine.score import score_round, verdict_of
from peleja.table import deals, durations, turn_timer
from peleja.table.draft import Draft
from peleja.table.state import Ending
from peleja.wire import events
from peleja.wire.views import Presence

REMEMBERED_MOVES = 32
"""More than a table can make while a page is briefly cut off."""
REPLAY_SECRET_BYTES = 12


def open_round(draft: Draft) -> None:
    """Starts the choice of motes for the round that the game has just dealt."""
    game, rng = draft.table.game, draft.moment.rng
    assert game.choosing is not None
    hands, starter = game.choosing.deal.hands, game.choosing.starter
    dealt = events.Dealt(game.round_number, starter, len(hands[0]), (), ())
    draft.tell(dealt)
    for seat in range(game.seats):
        draft.change_seat(seat, proceeded=False, seed=rng.getrandbits(53))
        draft.tell(replace(dealt, hand=hands[seat], offer=game.choosing.offers[seat]), only=seat)
    draft.start_clock(0, durations.mote_ms(draft.table, draft.timings))
    draft.tell_clock()


def deal_next_round(draft: Draft) -> None:
    for number, seat in enumerate(draft.table.seats):
        if seat.heir is not None:
            presence = Presence.HERE if draft.table.links.has(seat.heir.player) else Presence.AWAY
            draft.change_seat(
                number, who=seat.heir, heir=None, presence=presence, away_since=draft.now, timeouts=0
            )
            draft.reseated.append(seat.heir.player)
            _disown_moves(draft, number)
    draft.change(game=deals.deal_next(draft.table, draft.moment.deal_rng))
    open_round(draft)


def keep(draft: Draft, seat: int, mote: int) -> None:
    game = keep_mote(draft.table.game, seat, mote)
    draft.change(game=game)
    draft.tell(events.Ready(seat))
    draft.tell(events.Mote(seat, mote), only=seat)
    if game.choosing is None:
        if game.visible_motes:
            for owner, kept in enumerate(game.rounds[-1].motes):
                draft.tell(events.Mote(owner, kept))
        turn_timer.start_turn(draft, draft.timings.opening_ms)


def move(draft: Draft, move: Move, *, by_bot: bool = False) -> None:
    table = draft.table
    game, reveal = make_move(table.game, move)
    stood_in = by_bot and table.seats[reveal.seat].who.bot is None
    bot_moves = (*table.bot_moves, table.game.position) if stood_in else table.bot_moves
    draft.change(game=game, bot_moves=bot_moves, moved_at=(*table.moved_at, draft.now)[-REMEMBERED_MOVES:])
    if reveal.card is None:
        draft.tell(events.Timeout())
        turn_timer.start_turn(draft, draft.timings.miss_ms)
        return
    draft.note("move", "bot" if by_bot else "person")
    draft.tell(events.Shown(move, reveal.card))
    if reveal.outcome is Outcome.MISS:
        draft.tell(events.Miss())
        turn_timer.start_turn(draft, draft.timings.miss_ms)
    elif reveal.outcome is Outcome.TRINCA:
        _after_trinca(draft)
    elif by_bot:
        draft.hold_bots_a_beat()


def abandon(draft: Draft, why: str) -> None:
    draft.change(ending=Ending(draft.now, None), asleep_since=None)
    draft.tell(events.Over(None, None))
    draft.note("ended", why)


def _disown_moves(draft: Draft, seat: int) -> None:
    """The record names only a seat's last owner, who made none of its moves so far."""
    played = (reveal for round in draft.table.game.rounds for reveal in reveals(round))
    earlier = (position for position, reveal in enumerate(played) if reveal.seat == seat)
    draft.change(bot_moves=tuple(sorted({*draft.table.bot_moves, *earlier})))


def _after_trinca(draft: Draft) -> None:
    game = draft.table.game
    round = game.rounds[-1]
    score = score_round(round)
    trinca = score.trincas[-1]
    draft.tell(events.Trinca(trinca.seat, trinca.number, trinca.points))
    for seat, mote in enumerate(round.motes):
        if mote == trinca.number and seat != trinca.seat:
            draft.tell(events.MoteDied(seat), only=None if game.visible_motes else seat)
    if not round.over:
        turn_timer.start_turn(draft, draft.timings.trinca_ms)
        return
    draft.tell(events.Summary(score))
    if game.phase is Phase.OVER:
        _finish(draft)
    else:
        draft.start_clock(draft.timings.trinca_ms, draft.paced(draft.timings.summary_ms))
        draft.tell_clock()


def _finish(draft: Draft) -> None:
    table = draft.table
    replay = table.id + draft.moment.rng.randbytes(REPLAY_SECRET_BYTES).hex()
    outcome = verdict_of(table.game)
    draft.change(ending=Ending(draft.now, replay), asleep_since=None)
    draft.tell(events.Over(outcome, replay))
    draft.note("ended", "finished")
    for number, seat in enumerate(table.seats):
        draft.note("seat", seat.who.bot or "person")
        if number in outcome.winners:
            draft.note("win", seat.who.bot or "person")
