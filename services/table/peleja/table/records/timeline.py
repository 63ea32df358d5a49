"""Turns a record into the timeline that the replay page draws, or says where the record is broken."""

import msgspec

from peleja.engine.board import Board, Cell
from peleja.engine.mote import MIDDLE_MOTES
from peleja.engine.record import BadRecord, Record, judge, read_record
from peleja.engine.round import Outcome, Round, reveals
from peleja.engine.score import score_round, verdict_of
from peleja.engine.solo import MAX_FAILURES, solo_match, turn_letters
from peleja.engine.solo_record import SoloRecord, judge_solo, read_solo_record
from peleja.runtime.text import cut
from peleja.wire.desafio import SOLO_NAMES, SOLO_PORTRAIT, SoloView
from peleja.wire.message import Level
from peleja.wire.timeline import (
    MAX_RECORD_BYTES,
    DealtCard,
    FaultKind,
    RecordFault,
    Timeline,
    TimelineRound,
)
from peleja.wire.v1.table_pb2 import BuildTimelineResponse
from peleja.wire.views import EMBLEMS, PORTRAITS, Occupant, Presence, portrait_number

MAX_MOVES = 20_000
"""Three rounds of purely random play take about 7,500."""
MAX_NAME_LENGTH = 24
MAX_DETAIL_LENGTH = 200

_FAULTS = {"line": FaultKind.NOT_JSON, "turn": FaultKind.BAD_TURN, "field": FaultKind.BAD_FIELD}


def timeline_response(data: bytes) -> BuildTimelineResponse:
    """The whole answer to `BuildTimeline`, as one function for a child process to run."""
    opened = open_record(data)
    if isinstance(opened, RecordFault):
        return BuildTimelineResponse(fault=msgspec.json.encode(opened))
    return BuildTimelineResponse(timeline=msgspec.json.encode(opened))


def open_record(data: bytes) -> Timeline | RecordFault:
    """Takes any bytes, and does a bounded amount of work."""
    if len(data) > MAX_RECORD_BYTES:
        return RecordFault(FaultKind.TOO_BIG, f"the record is over {MAX_RECORD_BYTES} bytes")
    try:
        if alone := read_solo_record(data):
            return _solo_timeline(alone)
        record = read_record(data)
        if sum(len(turn.split()) for round in record.rounds for turn in round.turns) > MAX_MOVES:
            return RecordFault(FaultKind.TOO_BIG, f"the record has over {MAX_MOVES} moves")
        return _timeline(record)
    except BadRecord as error:
        return _fault(error)


def _timeline(record: Record) -> Timeline:
    match = judge(record)
    rounds: list[TimelineRound] = []
    for round in match.rounds:
        rounds.append(_round(round, sum(len(earlier.moves) for earlier in rounds)))
    occupants = tuple(_occupant(record, seat) for seat in range(match.seats))
    by_bots = frozenset(record.bot_moves)
    moves = enumerate(move for round in rounds for move in round.moves)
    return Timeline(
        mode=match.mode,
        visible_motes=match.visible_motes,
        middle_motes=MIDDLE_MOTES[match.seats],
        occupants=occupants,
        rounds=tuple(rounds),
        stand_in_moves=tuple(at for at, move in moves if at in by_bots and not occupants[move.seat].bot),
        verdict=verdict_of(match),
    )


def _solo_timeline(record: SoloRecord) -> Timeline:
    round = judge_solo(record)
    match = solo_match(round)
    return Timeline(
        mode=match.mode,
        visible_motes=False,
        middle_motes=(),
        occupants=tuple(Occupant(name, SOLO_PORTRAIT, None, Presence.HERE) for name in SOLO_NAMES),
        rounds=(_round(round, 0),),
        stand_in_moves=(),
        verdict=verdict_of(match),
        solo=SoloView(record.day, record.par, MAX_FAILURES, turn_letters(round)),
    )


def _round(round: Round, position: int) -> TimelineRound:
    moves, board = reveals(round), Board(round.seats, round.starter)
    shown_at: dict[Cell, int] = {}
    taken_at: dict[int | None, int] = {}
    for at, reveal in enumerate(moves, start=position):
        if reveal.card is not None:
            shown_at.setdefault(board.cell_of(reveal.move), at)
        if board.show(reveal.move, reveal.card) is Outcome.TRINCA:
            taken_at[reveal.card] = at

    def dealt(first: Cell, numbers: tuple[int, ...]) -> tuple[DealtCard, ...]:
        return tuple(
            DealtCard(n, shown_at.get(cell), taken_at.get(n)) for cell, n in enumerate(numbers, first)
        )

    return TimelineRound(
        position=position,
        hands=tuple(dealt(seat * board.size, hand) for seat, hand in enumerate(round.deal.hands)),
        varal=dealt(board.first_slot, round.deal.varal),
        moves=moves,
        motes_died_at=tuple(
            taken_at[mote] if round.mote_is_dead(seat) else None for seat, mote in enumerate(round.motes)
        ),
        score=score_round(round),
    )


def _occupant(record: Record, seat: int) -> Occupant:
    """Another program's record may lack the levels and the portraits, or have others."""
    level = record.bots[seat] if seat < len(record.bots) else None
    bot = next((known for known in Level if known == level), None)
    given = record.portraits[seat] if seat < len(record.portraits) else 0
    portrait = given if given in PORTRAITS or given in EMBLEMS else EMBLEMS[seat]
    return Occupant(
        name=cut(" ".join(record.players[seat].split()), MAX_NAME_LENGTH) or f"#{seat + 1}",
        portrait=portrait_number(portrait),
        bot=bot,
        presence=Presence.HERE,
        emblem=(portrait if bot is None else given) in EMBLEMS,
    )


def _fault(error: BadRecord) -> RecordFault:
    kind = next((kind for part, kind in _FAULTS.items() if part in error.place), FaultKind.NOT_A_RECORD)
    return RecordFault(kind, str(error)[:MAX_DETAIL_LENGTH].encode(errors="replace").decode(), **error.place)
