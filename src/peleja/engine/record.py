"""The record of a finished match, format `peleja/1`: writing one, reading one, and judging it."""

import contextlib
import json
from collections.abc import Iterator
from typing import Any, TypedDict, TypeVar, Unpack

import chardet
import msgspec
from msgspec import Struct

from peleja.engine.deck import COPIES, DECK, HAND_SIZE, MAX_SEATS, MIN_SEATS, Deal
from peleja.engine.match import ROUNDS, Match, Mode
from peleja.engine.mote import MOTES
from peleja.engine.move import RuleError
from peleja.engine.round import Outcome, Round, begin_round, play, reveals
from peleja.engine.score import total_points, verdict_of

FORMAT = "peleja/1"

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
"""Those that editors save in. `json.loads` alone would refuse cp1252, which is Windows' "ANSI"."""

Shape = TypeVar("Shape", bound=Struct)


class Whereabouts(TypedDict, total=False):
    """Counted from 1."""

    line: int
    column: int
    round: int
    turn: int
    field: str


class BadRecord(ValueError):
    """A record that is malformed or illegal. The text names the place, and so does `place`."""

    def __init__(self, text: str, **place: Unpack[Whereabouts]) -> None:
        super().__init__(text)
        self.place = place


class RecordedRound(Struct, frozen=True):
    starter: int
    hands: tuple[tuple[int, ...], ...]
    varal: tuple[int, ...]
    motes: tuple[int, ...]
    turns: tuple[str, ...]


class Record(Struct, frozen=True, omit_defaults=True):
    format: str
    mode: Mode
    players: tuple[str, ...]
    rounds: tuple[RecordedRound, ...]
    visible_motes: bool = False
    bots: tuple[str | None, ...] = ()
    """By seat: the bot's level, or None for a person."""
    bot_moves: tuple[int, ...] = ()
    """The moves in a person's seat that were not theirs, counted from 0 through the whole match."""
    portraits: tuple[int, ...] = ()
    """By seat: the face that it wore at the table."""


def record_of(match: Match, players: tuple[str, ...]) -> Record:
    rounds = tuple(
        RecordedRound(round.starter, round.deal.hands, round.deal.varal, round.motes, turns_of(round))
        for round in match.rounds
    )
    return Record(FORMAT, match.mode, players, rounds, match.visible_motes)


def read_record(data: bytes) -> Record:
    """Reads a record however an editor saved it."""
    document = read_json(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadRecord(f'not a record: it must be a JSON object with "format": "{FORMAT}"')
    if document.get("mode") not in tuple(Mode):
        raise bad_shape(f"must be {' or '.join(Mode)}", "mode")
    if isinstance(document.get("rounds"), list):
        document["rounds"] = [
            _read_round(round, number) for number, round in enumerate(document["rounds"], 1)
        ]
    return read_fields(document, Record)


def read_json(data: bytes) -> Any:
    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, no_match_encoding=None
    )
    if found["encoding"] is None:
        raise BadRecord("not a record: it is not text in UTF-8, UTF-16, UTF-32 or Windows-1252")
    try:
        # Python's parser gives the line and column of a fault, and msgspec's doesn't.
        return json.loads(data.decode(found["encoding"]))
    except json.JSONDecodeError as error:
        line, column = error.lineno, error.colno
        text = f"not JSON at line {line}, column {column}: {error.msg}"
        raise BadRecord(text, line=line, column=column) from None
    except UnicodeError:
        raise BadRecord("not a record: it has text that is not valid Unicode") from None
    except (RecursionError, ValueError):
        raise BadRecord("not a record: nested too deeply, or holding an endless number") from None


def read_fields(document: dict[str, Any], shape: type[Shape]) -> Shape:
    """Converts one field at a time, so that a fault names its field."""
    values = {}
    for field in msgspec.structs.fields(shape):
        try:
            value = msgspec.convert(document[field.name], field.type)
            msgspec.json.encode(value)  # Python's parser lets half of a surrogate pair through.
            values[field.name] = value
        except (KeyError, msgspec.ValidationError, UnicodeError) as error:
            # The optional keys are ours, not the format's: another writer may use their names its own way.
            if field.required:
                raise bad_shape(str(error) if field.name in document else "missing", field.name) from None
    return shape(**values)


def judge(record: Record) -> Match:
    """Plays the record through, and gives the finished match."""
    seats = len(record.players)
    if seats not in HAND_SIZE:
        raise bad_shape(f"a table has {MIN_SEATS} to {MAX_SEATS}, not {seats}", "players")
    if len(record.rounds) != ROUNDS[record.mode]:
        raise bad_shape(f"a {record.mode} has {ROUNDS[record.mode]}, not {len(record.rounds)}", "rounds")
    rounds: list[Round] = []
    for number, recorded in enumerate(record.rounds, start=1):
        with _in_round(number):
            _check_setup(recorded, seats)
            if rounds and recorded.starter != (rounds[-1].starter + 1) % seats:
                raise bad_shape("must be the seat after the last round's starter", "starter")
            dealt = begin_round(Deal(recorded.hands, recorded.varal), recorded.motes, recorded.starter)
            rounds.append(play_turns(dealt, recorded.turns))
    return Match(record.mode, seats, record.visible_motes, None, tuple(rounds))


def result_of(match: Match) -> dict[str, Any]:
    """The result of a record, as `peleja replay --json` prints it."""
    outcome = verdict_of(match)
    result: dict[str, Any] = {
        "winners": list(outcome.winners),
        "rounds": [
            {"winner": round.winner, "trincas": [list(round.trincas_of(s)) for s in range(match.seats)]}
            for round in match.rounds
        ],
    }
    if outcome.decided_by is not None:
        result |= {"points": list(total_points(match)), "decided_by": outcome.decided_by.value}
    return result


def turns_of(round: Round) -> tuple[str, ...]:
    ends = {Outcome.GOES_ON: " "}
    return tuple("".join(r.move + ends.get(r.outcome, "\n") for r in reveals(round)).splitlines())


def _read_round(document: Any, number: int) -> RecordedRound:
    with _in_round(number):
        if not isinstance(document, dict):
            raise bad_shape("each must be a JSON object", "rounds")
        return read_fields(document, RecordedRound)


@contextlib.contextmanager
def _in_round(number: int) -> Iterator[None]:
    try:
        yield
    except BadRecord as error:
        error.place["round"] = number
        raise BadRecord(f"round {number}, {error}", **error.place) from None


def _check_setup(recorded: RecordedRound, seats: int) -> None:
    if not 0 <= recorded.starter < seats:
        raise bad_shape(f"the table has no seat {recorded.starter}", "starter")
    check_deal(Deal(recorded.hands, recorded.varal), seats)
    if len(recorded.motes) != seats:
        raise bad_shape("each seat keeps one", "motes")
    for mote in recorded.motes:
        if mote not in MOTES[seats]:
            raise bad_shape(f"{mote} is not in the deck for {seats} players, {MOTES[seats]}", "motes")
        if recorded.motes.count(mote) > COPIES:
            raise bad_shape(f"the deck has only {COPIES} of number {mote}", "motes")


def check_deal(deal: Deal, seats: int) -> None:
    if [len(hand) for hand in deal.hands] != [HAND_SIZE[seats]] * seats:
        raise bad_shape(f"{seats} players get {HAND_SIZE[seats]} cards each", "hands")
    for seat, hand in enumerate(deal.hands):
        if list(hand) != sorted(hand):
            raise bad_shape(f"seat {seat}'s is not in ascending order", "hands")
    if tuple(sorted(sum(deal.hands, deal.varal))) != DECK:
        raise BadRecord("hands and varal: together they must be three each of 1 to 12", field="hands")


def is_deal(deal: Deal, seats: int) -> bool:
    try:
        check_deal(deal, seats)
    except BadRecord:
        return False
    return True


def play_turns(round: Round, turns: tuple[str, ...]) -> Round:
    """Plays a record's turns, which must take the round exactly to its end."""
    for number, turn in enumerate(turns, start=1):
        ended = False
        for move in turn.split():
            if ended:
                raise _bad_turn(number, f"{move[:20]} comes after the turn has ended")
            try:
                round, reveal = play(round, move)
            except RuleError as error:
                raise _bad_turn(number, str(error)) from None
            ended = reveal.outcome is not Outcome.GOES_ON
        if not ended:
            raise _bad_turn(number, "it stops before a miss, a trinca or a timeout")
    if not round.over:
        raise _bad_turn(len(turns) + 1, "missing, for the round has not ended")
    return round


def bad_shape(text: str, field: str = "rounds") -> BadRecord:
    return BadRecord(f"{field}: {text}", field=field)


def _bad_turn(turn: int, why: str) -> BadRecord:
    return BadRecord(f"turn {turn}: {why}", turn=turn)
