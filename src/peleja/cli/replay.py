"""`peleja replay`: judges records, and tells their matches."""

import json
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from peleja.engine.match import Match, Mode
from peleja.engine.move import place_of
from peleja.engine.record import BadRecord, Record, judge, read_record, result_of
from peleja.engine.round import Outcome, Reveal, Round, reveals
from peleja.engine.score import DecidedBy, score_round, total_points, verdict_of
from peleja.engine.solo import failures_of
from peleja.engine.solo_record import SoloRecord, judge_solo, read_solo_record
from peleja.wire.desafio import SOLO_NAMES

_REASONS = {
    DecidedBy.POINTS: "on points",
    DecidedBy.MOTE_TRINCAS: "on a tie-break: more trincas of their own mote",
    DecidedBy.LAST_ROUND: "on a tie-break: more points in the last round",
    DecidedBy.LAST_TRINCA: "on a tie-break: the latest trinca",
}
_ENDINGS = {Outcome.MISS: "a miss", Outcome.TRINCA: "TRINCA", Outcome.TIMEOUT: "time ran out"}


@click.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line a file: its result, or an error.")
def replay(files: tuple[str, ...], as_json: bool) -> None:
    """Judge the records of finished matches, and tell each one. A FILE of - is standard input."""
    failed = False
    for file in files:
        try:
            result, story = _judged(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes())
        except (BadRecord, OSError) as error:
            failed = True
            why = f"{file}: {error.strerror if isinstance(error, OSError) else error}"
            click.echo(json.dumps({"error": why}) if as_json else _printable(why), err=not as_json)
            continue
        lines = [json.dumps(result)] if as_json else [file, *story, ""]
        click.echo("\n".join(map(_printable, lines)))
    sys.exit(failed)


def _judged(data: bytes) -> tuple[dict[str, Any], Iterator[str]]:
    if alone := read_solo_record(data):
        round = judge_solo(alone)
        return {"failures": failures_of(round), "trincas": list(round.trincas_of(0))}, _solo_story(
            alone, round
        )
    record = read_record(data)
    match = judge(record)
    return result_of(match), _story(record, match)


def _solo_story(record: SoloRecord, round: Round) -> Iterator[str]:
    yield f"Desafio {record.day or 'livre'}"
    yield from (f"  {line}" for line in _turn_stories(round, SOLO_NAMES, Mode.RAPIDO))
    yield f"Trincas: {len(round.trincas)}. Failures: {failures_of(round)}. Par: {record.par}."


def _story(record: Record, match: Match) -> Iterator[str]:
    names = record.players
    yield f"{'Clássico' if match.mode is Mode.CLASSICO else 'Rápido'}: {', '.join(names)}"
    for number, round in enumerate(match.rounds, start=1):
        yield f"Round {number}"
        yield from (f"  {line}" for line in _round_story(round, names, match.mode))
    outcome = verdict_of(match)
    winners = ", ".join(names[seat] for seat in outcome.winners)
    if outcome.decided_by is not None:
        yield "Points: " + ", ".join(
            f"{name} {n}" for name, n in zip(names, total_points(match), strict=True)
        )
        yield f"{winners} wins {_REASONS[outcome.decided_by]}."
    else:
        yield f"{winners} wins." if len(outcome.winners) == 1 else f"A tie: {winners}."


def _round_story(round: Round, names: tuple[str, ...], mode: Mode) -> Iterator[str]:
    for name, hand, mote in zip(names, round.deal.hands, round.motes, strict=True):
        yield f"{name} holds {' '.join(map(str, hand))}, with mote {mote}"
    yield f"The varal holds {' '.join(map(str, round.deal.varal))}"
    yield from _turn_stories(round, names, mode)
    if round.winner is None:
        yield "The cards ran out."
    else:
        by_mote = round.trincas[-1].number == round.motes[round.winner]
        yield f"{names[round.winner]} takes the round with {'their mote' if by_mote else 'three trincas'}."


def _turn_stories(round: Round, names: tuple[str, ...], mode: Mode) -> Iterator[str]:
    trincas = iter(score_round(round).trincas)
    shown: list[str] = []
    for reveal in reveals(round):
        if reveal.card is not None:
            shown.append(f"{_place(reveal, names)} {reveal.card}")
        if reveal.outcome is Outcome.GOES_ON:
            continue
        ending = _ENDINGS[reveal.outcome]
        if reveal.outcome is Outcome.TRINCA and mode is Mode.CLASSICO:
            ending += f" (+{next(trincas).points})"
        yield f"{names[reveal.seat]}: {', '.join([*shown, ending])}"
        shown = []


def _place(reveal: Reveal, names: tuple[str, ...]) -> str:
    source, at = place_of(reveal.move)
    if source == "v":
        return f"varal {at + 1} is"
    owner = "own" if at == reveal.seat else f"{names[at]}'s"
    return f"{owner} {'lowest' if source == 'min' else 'highest'} is"


def _printable(line: str) -> str:
    """A name in a record is somebody's text: it must not steer the terminal, nor fail to print on it."""
    safe = "".join("?" if unicodedata.category(char) == "Cc" else char for char in line)
    encoding = sys.stdout.encoding or "utf-8"
    return safe.encode(encoding, "replace").decode(encoding)
