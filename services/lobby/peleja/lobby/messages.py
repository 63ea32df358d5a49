"""The commands that the lobby's machine takes, and the errands that it gives."""

from typing import Literal

from msgspec import Struct

from peleja.engine.match import Mode
from peleja.lobby.results.messages import KeepResults, ResultsKept
from peleja.lobby.venue import Entrant, Renaming, StartedMatch
from peleja.wire.bus import Link, MatchEnded, MatchReport, RoomOrder
from peleja.wire.commands import RoomCommand
from peleja.wire.message import Level
from peleja.wire.setup import Setup


class NewRoom(Struct, frozen=True):
    """Like the other `New` commands, it is refused with `seat_taken` if the code is in use."""

    code: str
    link: Link
    nickname: str
    practice: Level | None = None
    guided: bool = False
    mode: Mode | None = None
    stop: int | None = None


class NewScreenRoom(Struct, frozen=True):
    code: str


class NewFestival(Struct, frozen=True):
    code: str
    link: Link
    nickname: str


class JoinQuickPlay(Struct, frozen=True):
    """Jogar agora: makes the room if need be, or is refused with `room_full` if it is not filling."""

    code: str
    link: Link
    nickname: str


class Ask(Struct, frozen=True):
    player: str
    command: RoomCommand
    address_hash: str = ""


class WinsCounted(Struct, frozen=True):
    """How many matches the player's cordel says that they have won."""

    player: str
    wins: int


class OpenMatch(Struct, frozen=True):
    """An errand, answered by `Opened`."""

    match: StartedMatch
    setup: Setup
    among_strangers: bool = False


class Opened(Struct, frozen=True):
    match: str


class HandOver(Struct, frozen=True):
    """An errand, answered by `HandedOver`."""

    match: str
    member: int
    seat: int
    entrant: Entrant
    """That member, or the earlier member whom they claimed to be."""


class HandedOver(Struct, frozen=True):
    match: str
    member: int
    outcome: Literal["reclaimed", "promised", "refused"]
    player: str


class GiveUpSeat(Struct, frozen=True):
    """An errand, answered by `SeatGivenUp`."""

    match: str
    player: str


class SeatGivenUp(Struct, frozen=True):
    match: str
    player: str


class RenameSeats(Struct, frozen=True):
    """An errand, answered by `SeatsRenamed`."""

    renamings: tuple[Renaming, ...]


class SeatsRenamed(Struct, frozen=True):
    renamings: tuple[Renaming, ...]


class CloseMatch(Struct, frozen=True):
    """An errand, answered by the match's `MatchEnded`."""

    match: str


class AskReports(Struct, frozen=True):
    """An errand, answered by `Reported`."""

    matches: tuple[str, ...]


class Reported(Struct, frozen=True):
    reports: tuple[MatchReport, ...]
    lost: tuple[str, ...] = ()
    """The matches that are no longer stored."""


Creation = NewRoom | NewScreenRoom | NewFestival | JoinQuickPlay
MatchNews = Opened | MatchEnded | HandedOver | Reported
Command = RoomOrder | Creation | Ask | WinsCounted | MatchNews | SeatGivenUp | SeatsRenamed | ResultsKept
Errand = OpenMatch | HandOver | GiveUpSeat | RenameSeats | CloseMatch | AskReports | KeepResults
