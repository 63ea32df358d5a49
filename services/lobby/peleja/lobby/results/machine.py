"""A festival's results as a pure state machine. No command takes a result away, or shows a hidden name."""

from collections.abc import Iterable
from typing import Never, assert_never

from msgspec import Struct
from msgspec.structs import replace

from peleja.lobby.results.formats import RESULTS
from peleja.lobby.results.state import ArchivedResults, Identity, Person, Sheet
from peleja.runtime.machines.expiring import ExpiringMachine
from peleja.runtime.machines.machine import Moment, RuntimeCommand, Step, Tick, are_times
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import Detach, Kind
from peleja.wire.ids import device_of, is_companion


class Update(Struct, frozen=True):
    """What the festival sends. An update that is older than the stored revision is ignored."""

    revision: int
    identities: tuple[Identity, ...]
    removed: tuple[str, ...]
    sheet: Sheet | None = None


class HideNames(Struct, frozen=True):
    players: tuple[str, ...]


class Listed(Struct, frozen=True):
    """These players' cordels now list the festival."""

    players: tuple[str, ...]


Command = Update | HideNames | Listed


class ResultsMachine(ExpiringMachine[ArchivedResults, Command]):
    kind: Kind = "results"
    families = (RESULTS,)

    def __init__(self, timings: Timings) -> None:
        self._timings = timings

    def step(
        self, state: ArchivedResults | None, command: Command | RuntimeCommand, moment: Moment
    ) -> Step[ArchivedResults, Never]:
        results = state
        if results is None and isinstance(command, Update) and command.sheet:
            results = ArchivedResults(replace(command.sheet, people=(), tables=()), 0)
        if results is not None and not isinstance(command, Tick | Detach):
            results = _apply(results, command)
        return Step(state if results == state else results)

    def is_valid(self, id: str, state: ArchivedResults) -> bool:
        sheet = state.sheet
        seated, known = {seat.person for seat in sheet.seats}, {person.id for person in sheet.people}
        return sheet.id == id and seated <= known and are_times(sheet.ended_at)

    def deadline(self, state: ArchivedResults) -> int:
        return state.sheet.ended_at + self._timings.cordel_ms


def _apply(results: ArchivedResults, command: Command) -> ArchivedResults:
    match command:
        case Update() if command.revision < results.revision:
            return results
        case Update(revision, identities, removed, sheet):
            if sheet is None or len(sheet.seats) < len(results.sheet.seats):
                sheet = results.sheet
            named = _with_sheet(results, replace(sheet, people=_renamed(sheet.people, identities)))
            return replace(_hide(named, removed), revision=revision)
        case HideNames(players):
            at_their_devices = (p.player for p in results.sheet.people if device_of(p.player) in players)
            return _hide(results, tuple(at_their_devices))
        case Listed(players):
            return replace(results, unlisted=tuple(p for p in results.unlisted if p not in players))
        case _:
            assert_never(command)


def _renamed(people: Iterable[Person], identities: Iterable[Identity]) -> tuple[Person, ...]:
    now = {who.id: {"player": who.player, "name": who.name} for who in identities}
    return tuple(replace(person, **now.get(person.id, {})) for person in people)


def _hide(results: ArchivedResults, players: tuple[str, ...]) -> ArchivedResults:
    people = tuple(_hidden(p) if p.player in players else p for p in results.sheet.people)
    return _with_sheet(results, replace(results.sheet, people=people))


def _with_sheet(results: ArchivedResults, sheet: Sheet) -> ArchivedResults:
    """Whoever is new in it, or has another place, is owed an entry in their cordel."""
    before = results.sheet.people
    hidden, places = {p.id for p in before if not p.name}, {(p.player, p.place) for p in before}
    people = tuple(_hidden(person) if person.id in hidden else person for person in sheet.people)
    owed = (p.player for p in people if p.player in results.unlisted or (p.player, p.place) not in places)
    unlisted = tuple(player for player in owed if player and not is_companion(player))
    return replace(results, sheet=replace(sheet, people=people), unlisted=unlisted)


def _hidden(person: Person) -> Person:
    return replace(person, player="", name="")
