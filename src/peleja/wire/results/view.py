"""A finished festival, as `/api/results/ID` gives it to anyone who has the id."""

from msgspec import Struct

from peleja.engine.match import Mode


class PersonResult(Struct, frozen=True):
    id: int
    name: str | None
    """Null where it is hidden: they were removed, or erased their data."""
    portrait: int
    """1 to 6."""
    emblem: bool
    """`portrait` is one of the six emblems."""
    place: int | None
    """From 1, and shared by people who are level."""
    wins: int
    trincas: int
    played: int


class SeatResult(Struct, frozen=True):
    person: int
    won: bool
    trincas: int


class TableResult(Struct, frozen=True):
    etapa: int
    number: int | None
    """Null for a match that was stored before tables had numbers."""
    finished: bool
    """It was played to its end, and not closed."""
    replay: str | None
    """The id in `/partida/ID`, while that is kept."""
    seats: tuple[SeatResult, ...]
    """Its people. Bots aren't listed."""


class FestivalResults(Struct, frozen=True):
    id: str
    ended_at: int
    """In ms since 1970, as is `kept_until`."""
    kept_until: int
    mode: Mode
    etapas: int
    """How many were played."""
    organisers: tuple[str, ...]
    standings: tuple[PersonResult, ...]
    """Everyone who played, best first."""
    tables: tuple[TableResult, ...]
    """By etapa, then by number."""
