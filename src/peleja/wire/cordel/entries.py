"""The entries of a cordel. Their fields and bounds are those of a `peleja-cordel/1` file."""

from datetime import date
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from peleja.engine.match import Mode
from peleja.wire.desafio import Score
from peleja.wire.message import Message
from peleja.wire.presets.road import STOPS
from peleja.wire.results.ids import RESULTS_ID

Time = Annotated[int, Meta(ge=0, le=2**48)]
"""In ms since 1970."""
ReplayId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,64}\Z")]
Count = Annotated[int, Meta(ge=0, le=2**53)]
SmallCount = Annotated[int, Meta(ge=0, le=99)]


class MatchKind(StrEnum):
    CLASSICO = "classico"
    RAPIDO = "rapido"
    GUIDED = "guided"
    ROAD = "road"
    FESTIVAL = "festival"


class PlayedMatch(Struct, frozen=True):
    replay: ReplayId
    """It begins with the match's id."""
    at: Time
    kind: MatchKind
    seat: Annotated[int, Meta(ge=0, le=5)]
    place: Annotated[int, Meta(ge=1, le=6)] | None
    """1 is first. Null is any other place, where a file doesn't say which."""
    mote: Annotated[int, Meta(ge=1, le=12)] | None
    """The person's mote in the last round."""
    stand_in: bool = False
    """A stand-in closed a trinca for this seat, so a first place is not the person's win."""

    @property
    def won(self) -> bool:
        return self.place == 1 and not self.stand_in


class MemoryResult(Struct, frozen=True):
    """The coach's counts for one match."""

    match: Annotated[str, Meta(max_length=64)]
    at: Time
    chances: Count
    found: Count

    def __post_init__(self) -> None:
        if self.found > self.chances:
            raise ValueError("more found than there were chances")


class DayResult(Struct, frozen=True):
    """A finished Desafio do dia."""

    day: Annotated[str, Meta(pattern=r"\A2[0-9]{3}-[0-9]{2}-[0-9]{2}\Z")]
    failures: SmallCount
    trincas: SmallCount
    par: SmallCount
    replay: ReplayId
    turns: Annotated[str, Meta(pattern=r"\A[xo]{1,99}\Z")]

    def __post_init__(self) -> None:
        date.fromisoformat(self.day)


class PlayedFestival(Struct, frozen=True):
    """A finished festival that the person played in or organised."""

    id: Annotated[str, Meta(pattern=rf"\A{RESULTS_ID.pattern}\Z")]
    """As in `/resultados/ID`."""
    at: Time
    code: Annotated[str, Meta(pattern=r"\A[A-Z]{5}\Z")]
    players: Annotated[int, Meta(ge=0, le=999)]
    place: Annotated[int, Meta(ge=1, le=999)] | None
    organised: bool


class Sung(Struct, frozen=True, array_like=True):
    """The stanzas that this person was shown for a match."""

    match: Annotated[str, Meta(max_length=64)]
    stanzas: Annotated[tuple[str, ...], Meta(max_length=3)]


class Collection(Struct, frozen=True):
    """A file's content, or a part of it. Each list is oldest first."""

    matches: tuple[PlayedMatch, ...] = ()
    memory: tuple[MemoryResult, ...] = ()
    desafios: tuple[DayResult, ...] = ()
    road: Annotated[int, Meta(ge=0, le=len(STOPS))] = 0
    """How many stops are won."""
    late_desafios: tuple[DayResult, ...] = ()
    """Past days that were played afterwards, outside the streak."""
    stanzas: tuple[str, ...] = ()
    """The ids of those that have been earned."""
    sung: tuple[Sung, ...] = ()
    """The latest matches only."""
    festivals: tuple[PlayedFestival, ...] = ()


class MatchPlayed(Message, frozen=True):
    """The table's order to a lobby, on the rooms' subject: add this to a cordel. It is safe to repeat."""

    player: str
    match: PlayedMatch
    stop: int | None = None
    """The stop of the road at which they played it, alone against the bots."""
    mode: Mode = Mode.CLASSICO
    occasions: tuple[str, ...] = ()
    """What its stanzas may tell of, as `presets/cantoria.py` names them."""
    address_hash: str = ""
    """Whose allowance it is counted in."""


class TryOver(Message, frozen=True):
    """As `MatchPlayed`, for a Desafio that leaves no day's result: a free one, or one closed unfinished."""

    player: str
    match: str
    score: Score | None = None
    abandoned: bool = False
    """It was closed unfinished, after a card had been turned."""
