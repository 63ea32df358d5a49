"""What a person may ask of a festival, or why it is refused."""

from typing import assert_never

from msgspec.structs import replace

from peleja.lobby.festival import etapas, people
from peleja.lobby.festival.state import Festival, Person
from peleja.runtime.machines.machine import Moment
from peleja.runtime.process.settings import Timings
from peleja.wire import commands
from peleja.wire.festival import FestivalPhase
from peleja.wire.message import Code, Refusal
from peleja.wire.views import EMBLEMS

_RoomOnly = (
    commands.Resize
    | commands.SetSeat
    | commands.AskSeat
    | commands.AnswerAsk
    | commands.Claim
    | commands.AnswerClaim
)
_Hosts = (
    commands.Configure | commands.ConfigureFestival | commands.Start | commands.Hold | commands.ResetFestival
)


def ask(
    festival: Festival, person: Person, command: commands.RoomCommand, moment: Moment, timings: Timings
) -> Festival:
    if isinstance(command, _RoomOnly):
        raise Refusal(Code.NOT_NOW)
    match command:
        case commands.Leave():
            return people.leave(festival, person)
        case commands.Again(match):
            return _again(festival, person, match)
        case commands.Watch(number):
            return _watch(festival, person, number)
        case commands.Wear(portrait, emblem):
            return festival.with_person(person, portrait=EMBLEMS[portrait - 1] if emblem else portrait)
        case commands.TakePart(plays):
            if plays and not person.plays:
                festival = people.free_a_players_place(festival, moment, timings)
            return festival.with_person(person, plays=plays)
        case commands.React():
            table = festival.table(person.match)
            if table is None or not table.seats(person):
                raise Refusal(Code.NOT_NOW)
            if moment.now - person.reacted_at < timings.reaction_gap_ms:
                raise Refusal(Code.TOO_FAST)
            return festival.with_person(person, reacted_at=moment.now)
        case commands.MakeFestival():
            return festival  # A second tap.
        case commands.Remove() | commands.EndEtapa():
            if person.id != festival.organiser:
                raise Refusal(Code.NOT_HOST)
            return _organise(festival, command)
        case _:
            if festival.host() != person:
                raise Refusal(Code.NOT_HOST)
            return _host(festival, command, moment, timings)


def _again(festival: Festival, person: Person, match: str | None) -> Festival:
    table = festival.table(person.match)
    if table is None or match not in (None, table.id):
        return festival
    if table.is_running and table.seats(person):
        return festival.with_person(person, done_with=match)
    return festival.with_person(person, match=None)


def _watch(festival: Festival, person: Person, number: int | None) -> Festival:
    if festival.is_at_table(person):
        raise Refusal(Code.NOT_NOW)
    if number is None:
        return festival.with_person(person, match=None)
    if not 1 <= number <= len(festival.tables):
        raise Refusal(Code.NO_SUCH_MATCH)
    table = festival.tables[number - 1]
    if not (table.opened and table.is_running):
        raise Refusal(Code.NOT_NOW)
    return festival.with_person(person, match=table.id)


def _organise(festival: Festival, command: commands.Remove | commands.EndEtapa) -> Festival:
    if isinstance(command, commands.EndEtapa):
        if command.etapa != festival.etapa:
            raise Refusal(Code.STALE)
        return etapas.close_running(festival)
    person = festival.person(command.member)
    if person is None or person.id == festival.organiser:
        raise Refusal(Code.NO_SUCH_MEMBER)
    return people.remove(festival, person)


def _host(festival: Festival, command: _Hosts, moment: Moment, timings: Timings) -> Festival:
    phase = festival.phase
    match command:
        case commands.Configure() | commands.ConfigureFestival():
            _require(phase is FestivalPhase.GATHERING)
            options = {name: getattr(command, name) for name in command.__struct_fields__}
            return replace(festival, **{name: value for name, value in options.items() if value is not None})
        case commands.Start():
            if phase is FestivalPhase.PLAYING:
                return festival  # A second tap.
            _require(phase is not FestivalPhase.OVER)
            if not moment.health.accepting:
                raise Refusal(Code.SERVER_FULL)
            held = festival.held and phase is FestivalPhase.GATHERING
            return replace(etapas.begin(festival, moment, timings), held=held)
        case commands.Hold(held):
            _require(phase is not FestivalPhase.OVER)
            return replace(festival, held=held)
        case commands.ResetFestival():
            _require(phase in (FestivalPhase.OVER, FestivalPhase.GATHERING))
            cleared = tuple(replace(person, results=(), match=None) for person in festival.members())
            return replace(festival, people=cleared, etapa=0, tables=(), held=False)
        case _:
            assert_never(command)


def _require(allowed: bool) -> None:
    if not allowed:
        raise Refusal(Code.NOT_NOW)
