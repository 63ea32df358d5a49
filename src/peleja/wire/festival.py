"""A festival as its people and its screens see it.

A festival has a room's code, and is entered like a room. Each person is sent two kinds of frame:

- `festival`, whose `FestivalView` is the same for everyone, screens included.
- `room`, which describes only the table that they are at or watch. Its `match` carries the page there and
  back as in any room, and its `festival` holds what is theirs alone.

On entering, `festival` comes first. Later, either may come without the other.
"""

from enum import StrEnum

from msgspec import Struct

from peleja.wire.message import Entry, Level
from peleja.wire.options import Options

MAX_PLAYERS = 40
MAX_ETAPAS = 5


class FestivalPhase(StrEnum):
    GATHERING = "gathering"
    PLAYING = "playing"
    PAUSE = "pause"
    """Between two etapas."""
    OVER = "over"


class Awaited(StrEnum):
    """What a festival needs before it goes on."""

    ORGANISER = "organiser"
    """Before the start, in a held pause, and after the end."""
    PLAYERS = "players"
    """The pause runs once half of the last etapa's players are back. An organiser may `start` sooner."""
    TABLES = "tables"
    SERVER = "server"


class StandingView(Struct, frozen=True):
    """One person. `id` is `RoomView.you`, and a match's `Occupant.member`."""

    id: int
    name: str
    portrait: int
    """1 to 6."""
    emblem: bool
    """`portrait` is one of the six emblems."""
    present: bool
    plays: bool
    """False for someone who only runs the festival or watches it, and for someone who has left."""
    left: bool
    place: int | None
    """From 1, and shared by people who are level: 1, 2, 2, 4.

    Null until one of their matches has ended, and while nobody has scored.
    """
    wins: int
    trincas: int
    played: int
    """How many of their matches have ended."""
    claims: int | None = None
    """The earlier person whom they say they are, until an organiser answers."""
    removed: bool = False
    """Their name is hidden, and their results stand."""
    gone: bool = False
    """They have been away for so long that an etapa would begin without them."""
    room_wins: int = 0
    """Their tally in the room that became this festival. It counts for no place."""


class TableState(StrEnum):
    PLAYING = "playing"
    ASLEEP = "asleep"
    """None of its people is there."""
    FINISHED = "finished"
    CLOSED = "closed"
    """It ended with no winner: it was abandoned, or ran out of time. Its trincas still count."""


class FestivalSeatView(Struct, frozen=True):
    member: int | None
    """Null for a bot."""
    name: str
    bot: Level | None
    trincas: int
    """Closed in this match so far."""
    won: bool


class FestivalTableView(Struct, frozen=True):
    number: int
    """From 1. After the first etapa, table 1 seats the leaders."""
    state: TableState
    round: int
    """Counted from 1."""
    seats: tuple[FestivalSeatView, ...]


class FestivalView(Options, frozen=True):
    code: str
    phase: FestivalPhase
    etapas: int
    etapa: int
    """The one being played, or the last one played. 0 while people gather."""
    organiser: int
    """The first of `organisers`; with none, the owner who has left."""
    host: int | None
    """The organiser whom it waits for: one who is here, if any is. Nobody else acts for them."""
    standings: tuple[StandingView, ...]
    """Everyone, best first. Those with no place come last, in order of arrival."""
    tables: tuple[FestivalTableView, ...]
    """Those of `etapa`. Their progress is a few seconds old."""
    held: bool
    """An organiser holds this pause, or the next one."""
    next_in_ms: int | None
    """Until the next etapa, in a pause that is not held."""
    closes_in_ms: int | None
    """Once half of the tables have ended: until the others are closed."""
    delayed: bool
    """The next etapa is due, but the server accepts no new matches. It begins once the server does."""
    organisers: tuple[int, ...] = ()
    awaited: Awaited | None = None
    """Null while `next_in_ms` runs."""
    ending: bool = False
    """An organiser has ended it early. It is over once its tables have closed."""
    champions: tuple[int, ...] = ()
    """Once it is over. There are none if nobody scored."""
    entry: Entry = Entry.OPEN
    filters_names: bool = False
    results: str | None = None
    """The id in `/resultados/ID`, from a moment after the end."""


class OwnMatch(Struct, frozen=True):
    etapa: int
    seat: int
    won: bool
    trincas: int
    replay: str | None
    """The id in `/partida/ID`. Null where the match was closed."""
    table: int | None = None
    """Its number in the etapa. Null for a match that was stored before tables had numbers."""


class FestivalPart(Struct, frozen=True):
    """What is one person's own in a festival."""

    table: int | None
    """The number of your table in the current etapa. Null for a latecomer, who plays from the next one."""
    watching: int | None
    """The number of the table that you asked to `watch`."""
    matches: tuple[OwnMatch, ...]
    """Those that have ended."""
