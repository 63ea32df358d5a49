"""The one place that decides what a seat, or a spectator, is shown: in a view, and in the news of a step.

Both are built up from what that viewer may know. `you` is the viewer's seat, or None for a spectator.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from peleja.engine.match import ROUNDS, Choosing, Phase
from peleja.engine.mote import MIDDLE_MOTES, MOTES
from peleja.engine.observation import known_motes
from peleja.engine.round import legal_moves
from peleja.engine.score import score_round, total_points, verdict
from peleja.engine.solo import MAX_FAILURES, turn_letters
from peleja.runtime.process.settings import Timings
from peleja.table.clock import durations
from peleja.table.desafio.state import TryState
from peleja.table.match.played import stanzas_of
from peleja.table.match.state import MatchState
from peleja.table.state import BaseState
from peleja.wire import events
from peleja.wire.desafio import SoloView
from peleja.wire.options import PaceChoice, Pacing
from peleja.wire.views import MatchView, SeatView


class RoundDealt(Struct, frozen=True):
    choosing: Choosing


class MoteKept(Struct, frozen=True):
    seat: int
    mote: int


class AllMotesKept(Struct, frozen=True):
    motes: tuple[int, ...]


Happening = events.PublicEvent | RoundDealt | MoteKept | AllMotesKept | events.MoteDied
"""What a step may report. Only `news` can make an event that carries a hand, an offer or a mote."""


class Changes(Struct, frozen=True):
    """What a step did, for `news` to tell each viewer their part of."""

    happenings: Sequence[Happening]
    state: BaseState
    new_pacing: Pacing | None
    mover: int | None
    offered_to: int | None
    """The seat whose legal moves, as it was told them before the step, still stand."""

    @property
    def are_unseen(self) -> bool:
        """`news` has nothing for anybody."""
        return not self.happenings and self.new_pacing is None and self.mover == self.offered_to


def changes_of(happenings: Sequence[Happening], before: BaseState | None, state: BaseState) -> Changes:
    if before is None:
        return Changes(happenings, state, None, state.seat_to_move(), None)
    pacing = state.pacing
    # A move has already taken back whatever was offered before it.
    offered_to = before.seat_to_move() if before.game == state.game else None
    new_pacing = None if pacing == before.pacing else pacing
    return Changes(happenings, state, new_pacing, state.seat_to_move(), offered_to)


def news(changes: Changes, you: int | None) -> Iterator[events.Event]:
    state = changes.state
    visible_motes = state.game.visible_motes
    if changes.new_pacing is not None:
        yield events.Paced(changes.new_pacing)
    for happening in changes.happenings:
        match happening:
            case RoundDealt(choosing):
                hands = choosing.deal.hands
                hand, offer = ((), ()) if you is None else (hands[you], choosing.offers[you])
                yield events.Dealt(state.game.round_number, choosing.starter, len(hands[0]), hand, offer)
            case MoteKept(seat, mote):
                yield events.Ready(seat)
                if seat == you:
                    yield events.Mote(seat, mote)
            case AllMotesKept(motes):
                if visible_motes:
                    yield from (events.Mote(seat, mote) for seat, mote in enumerate(motes))
            case events.MoteDied(seat):
                if visible_motes or seat == you:
                    yield happening
            case _:
                yield happening
    if you is not None and (you == changes.mover) != (you == changes.offered_to):
        yield events.Legal(_legal(state, you))


def match_view(state: MatchState, you: int | None, now: int, timings: Timings) -> MatchView:
    game, choosing, phase = state.game, state.game.choosing, state.phase
    round = game.rounds[-1] if choosing is None else None
    offer: tuple[int, ...] = ()
    if choosing is not None:
        hands, varal, turn = choosing.deal.hands, (True,) * len(choosing.deal.varal), choosing.starter
        ready = [mote is not None for mote in choosing.kept]
        if you is not None and not ready[you]:
            offer = choosing.offers[you]
    else:
        assert round is not None
        hands, varal, turn = round.hands, tuple(card is not None for card in round.varal), round.turn
        ready = [seat.proceeded for seat in state.seats]
    motes = known_motes(game, you)
    points = total_points(game)
    scores = tuple(score_round(finished) for finished in game.finished_rounds)
    return MatchView(
        id=state.id,
        mode=game.mode,
        visible_motes=game.visible_motes,
        guided=state.setup.lessons,
        pace=durations.pace(state, timings),
        turn_ms=durations.turn_ms(state, timings),
        rounds=ROUNDS[game.mode],
        possible_motes=MOTES[game.seats],
        middle_motes=MIDDLE_MOTES[game.seats],
        you=you,
        phase=phase,
        round=game.round_number,
        position=game.position,
        seats=tuple(
            SeatView(
                occupant=seat.occupant,
                cards=len(hands[number]),
                trincas=round.trincas_of(number) if round else (),
                points=points[number],
                mote=motes[number],
                mote_dead=round is not None and motes[number] is not None and round.mote_is_dead(number),
                ready=ready[number],
            )
            for number, seat in enumerate(state.seats)
        ),
        varal=varal,
        hand=() if you is None else hands[you],
        offer=offer,
        turn=turn if phase in (Phase.CHOOSING, Phase.PLAYING) else None,
        showing=round.showing if round else (),
        legal=_legal(state, you),
        countdown=None if phase is Phase.OVER else state.countdown(now),
        asleep=state.asleep_since is not None,
        scores=scores,
        verdict=verdict(game.mode, scores) if state.replay else None,
        replay=state.replay,
        stanzas=stanzas_of(state) if state.replay else (),
        too_long=state.ending is not None and state.ending.too_long,
        hurried=state.pace_choice is PaceChoice.FAST,
        pacing=state.pacing,
        sleep_ms=timings.sleep_ms,
    )


def try_view(state: TryState, you: int | None, _now: int, timings: Timings) -> MatchView:
    """A page is sent a Desafio in a match's shape, with a seat for each hand."""
    game, round, setup = state.game, state.round, state.setup
    seats = []
    for seat, hand in enumerate(round.hands):
        trincas = round.trincas_of(seat)
        seats.append(SeatView(state.occupant(seat), len(hand), trincas, len(trincas), None, False, False))
    return MatchView(
        id=state.id,
        mode=game.mode,
        visible_motes=False,
        guided=False,
        pace=durations.pace(state, timings),
        turn_ms=timings.turn_ms,
        rounds=1,
        possible_motes=(),
        middle_motes=(),
        you=you,
        phase=state.phase,
        round=1,
        position=game.position,
        seats=tuple(seats),
        varal=tuple(card is not None for card in round.varal),
        hand=() if you is None else round.hands[you],
        offer=(),
        turn=state.seat_to_move(),
        showing=round.showing,
        legal=_legal(state, you),
        countdown=None,
        asleep=False,
        scores=(),
        verdict=None,
        replay=state.replay,
        hurried=state.pace_choice is PaceChoice.FAST,
        pacing=state.pacing,
        solo=SoloView(setup.day, setup.par, MAX_FAILURES, turn_letters(round), state.grade(), setup.late),
    )


def _legal(state: BaseState, you: int | None) -> str:
    may_move = you is not None and you == state.seat_to_move()
    return " ".join(legal_moves(state.game.rounds[-1])) if may_move else ""
