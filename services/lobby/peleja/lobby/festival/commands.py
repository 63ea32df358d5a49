"""What a member may ask of a festival, or why it is refused."""

from typing import assert_never

from msgspec.structs import replace

from peleja.lobby import renaming
from peleja.lobby.festival import entries, etapas
from peleja.lobby.festival.state import Festival
from peleja.lobby.people.roster import Member
from peleja.lobby.rules import SharedCommand
from peleja.runtime.machines.machine import Moment
from peleja.runtime.process.settings import Timings
from peleja.wire import commands
from peleja.wire.festival import FestivalPhase
from peleja.wire.message import Code, Refusal

_Elsewhere = SharedCommand | commands.Resize | commands.SetSeat | commands.AskSeat | commands.AnswerAsk


def ask(
    festival: Festival, member: Member, command: commands.RoomCommand, moment: Moment, timings: Timings
) -> Festival:
    if isinstance(command, _Elsewhere):
        raise Refusal(Code.NOT_NOW)
    match command:
        case commands.Again(match):
            return _again(festival, member, match)
        case commands.Watch(number):
            return _watch(festival, member, number)
        case commands.TakePart(plays):
            if plays and not member.name:
                raise Refusal(Code.NICKNAME_NEEDED)
            if plays and not member.plays:
                festival = entries.free_a_players_place(festival)
            return festival.with_member(member, plays=plays)
        case commands.EndEtapa(etapa):
            if etapa != festival.etapa:
                raise Refusal(Code.STALE)
            return etapas.close_running(festival)
        case commands.EndFestival():
            return etapas.close_running(festival).changed(ended_early=True, held=False)
        case commands.Configure():
            return festival.changed(options=festival.options.changed_by(command))
        case commands.ConfigureFestival(count):
            return festival.changed(etapas=count)
        case commands.FilterNames(on):
            return renaming.filter_names(festival, on)
        case commands.Start():
            return _start(festival, moment, timings)
        case commands.Hold(held):
            return festival.changed(held=held)
        case commands.ResetFestival():
            return _begin_another(festival)
        case _:
            assert_never(command)


def _again(festival: Festival, member: Member, id: str | None) -> Festival:
    match = festival.match(member.match)
    if match is None or id not in (None, match.id):
        return festival
    if match.is_running and match.seats(member):
        return festival.with_member(member, done_with=id)
    return festival.with_member(member, match=None)


def _watch(festival: Festival, member: Member, number: int | None) -> Festival:
    if festival.is_at_table(member):
        raise Refusal(Code.NOT_NOW)
    if number is None:
        return festival.with_member(member, match=None)
    if not 1 <= number <= len(festival.matches):
        raise Refusal(Code.NO_SUCH_MATCH)
    match = festival.matches[number - 1]
    if not (match.opened and match.is_running):
        raise Refusal(Code.NOT_NOW)
    return festival.with_member(member, match=match.id)


def _start(festival: Festival, moment: Moment, timings: Timings) -> Festival:
    if not moment.health.accepting:
        raise Refusal(Code.SERVER_FULL)
    held = festival.held and festival.phase is FestivalPhase.GATHERING
    return etapas.begin(festival, moment, timings).changed(held=held)


def _begin_another(festival: Festival) -> Festival:
    """Those who have left are still known, so that a name in the last one's records can be hidden."""
    members, former = (
        tuple(map(_without_results, people)) for people in (festival.roster.members, festival.roster.former)
    )
    roster = replace(festival.roster, members=members, former=former)
    return festival.changed(roster=roster, etapa=0, matches=(), held=False, ended_early=False)


def _without_results(person: Member) -> Member:
    """A new name would reach the stored results too, so whoever has any can't choose another."""
    return replace(person, results=(), match=None, name_is_fixed=person.name_is_fixed or bool(person.results))
