"""What the services say to each other over NATS, as MessagePack.

Orders go to any one worker, may arrive late or twice, and are safe to repeat. Commits go to the
gateways that serve that room or match.
"""

from enum import StrEnum
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from peleja.wire.commands import Leave, MatchCommand
from peleja.wire.desafio import DesafioView, TryName
from peleja.wire.message import Code, Message
from peleja.wire.setup import TrySetup

Kind = Literal["room", "match", "cordel", "results", "challenge"]
FOLLOWED_KINDS: tuple[Kind, ...] = ("room", "match")
"""The kinds of machine that sockets follow."""
C = TypeVar("C")
R = TypeVar("R")

LEASE_SUBJECT = "peleja.lease"
ACTIVITY_SUBJECT = "peleja.activity"
"""An empty message tells every process that some process has a socket or a fault."""
LOAD_SUBJECT = "peleja.load"


def orders_subject(kind: Kind, worker: str = "") -> str:
    """The subject that reaches any one worker, or with `worker` only that one."""
    return f"peleja.orders.{kind}.{worker}" if worker else f"peleja.orders.{kind}"


def commits_subject(kind: Kind, id: str) -> str:
    return f"peleja.commits.{kind}.{id}"


class Link(Struct, frozen=True, array_like=True):
    """One socket of one player, who is named by the hash of their secret."""

    player: str
    gateway: str
    connection: str


class Role(StrEnum):
    """Why a socket follows a match."""

    PLAYER = "player"
    """A person, who is shown their seat's cards. One who has no seat is served as a spectator."""
    SPECTATOR = "spectator"
    """A person without a seat, who is shown what is public, and may be given a seat later."""
    SCREEN = "screen"
    """A shared display. It is shown what is public and never counts as present, whoever opened it."""


class Arrive(Message, frozen=True):
    """A socket joins a room, comes back to it, or asks for a new snapshot. The answer is a `RoomHead`."""

    link: Link
    nickname: str | None
    """As typed. Members and spectators need none."""


class Attach(Message, frozen=True):
    """A socket starts to follow a match, or asks for a new snapshot. The answer is a `Head`."""

    link: Link
    hidden: bool = False
    seen_position: int | None = None
    visibility_count: int = 0
    role: Role = Role.PLAYER
    address_hash: str = ""
    """Stands for the socket's address."""


class Hide(Message, frozen=True):
    link: Link
    hidden: bool
    visibility_count: int = 0
    """How often the page has been hidden or shown, which tells a delayed order from a new one."""


class Detach(Message, frozen=True):
    """A socket is gone. `at` is set when it went a while ago."""

    link: Link
    dropped_by_us: bool = False
    at: int | None = None


class Act(Message, frozen=True):
    player: str
    command: MatchCommand | Leave


class EnterTry(Message, frozen=True):
    """Asks a lobby how a person's try at a Desafio stands. The answer is an `EnteredTry`."""

    player: str
    name: TryName
    begin: bool
    """Deals it first, unless it has been begun."""


class EnteredTry(Struct, frozen=True, array_like=True):
    view: DesafioView
    player: str
    """Who plays its match: the one who asked, or whoever they were on the device that began it."""


class DealTry(Message, frozen=True):
    """The lobby has a table begin a try. A repeat changes nothing. The answer is a `MatchReport`."""

    id: str
    player: str
    setup: TrySetup


class SeatReport(Struct, frozen=True):
    trincas: int = 0
    """Closed in the whole match so far."""
    won: bool = False
    left: bool = False
    """Its person gave the match up."""
    member: int | None = None


class MatchReport(Struct, frozen=True):
    """How a match stands, for whoever opened it. All of it is public, and a festival stores it."""

    match: str
    seats: tuple[SeatReport, ...]
    round: int = 1
    asleep_since: int | None = None
    over: bool = False
    replay: str | None = None
    """Set once it is over, unless it was abandoned or closed."""


class MatchEnded(Message, frozen=True):
    """Tells the room or festival that opened it. Where it is `gone` from the store, no page can show it."""

    match: str
    winners: tuple[str, ...] = ()
    finished: bool = False
    gone: bool = False
    replay: str | None = None
    report: MatchReport | None = None


class Close(Message, frozen=True):
    """An operator ends the room or match."""


MatchOrder = Attach | Hide | Detach | Act | Close
RoomOrder = Arrive | Hide | Detach | MatchEnded | Close


class Order(Struct, Generic[C], frozen=True, array_like=True):
    """A `quiet` order is answered only when refused: its commit is the answer."""

    id: str
    command: C
    quiet: bool = False


class Several(Message, Generic[C], frozen=True):
    """Orders that are carried out side by side. The reply is a tuple of their `Answer`s."""

    orders: list[Order[C]]


class Head(Struct, frozen=True, array_like=True):
    """The commit that an order led to and, for an `Attach`, its snapshot's frame."""

    version: int
    token: str
    frame: str
    position: int = 0


class RoomHead(Head, frozen=True, array_like=True):
    """The answer to an `Arrive`."""

    match: str = ""
    """The one that the page shows."""
    shared: str = ""
    """For a festival: the frame that all its people are sent."""


class Answer(Struct, Generic[R], frozen=True, array_like=True):
    refused: Code | None = None
    reply: R | None = None
    """The order's docstring names its type. Most orders have no reply."""


class ScreenFrame(Struct, frozen=True, array_like=True):
    text: str
    match: str
    """The match that a screen shows, or ""."""


class Frames(Struct, frozen=True, array_like=True):
    """One commit's frame for each viewer."""

    public: str | None = None
    """For a match: what its spectators and screens are sent. None once it is gone."""
    private: dict[str, str] = {}
    """By player. A match has one only for those who hear more than the spectators do."""
    position: int = 0
    members: dict[str, str] | None = None
    """For a room: each player still in it, with the match that their page shows, or ""."""
    over: bool = False
    """For a match: it has ended, and no longer tracks its sockets."""
    shared: str | None = None
    """For a festival: the frame that all its people and its screens are sent. Only the latest matters."""
    screen: ScreenFrame | None = None
    """For a room: what its screens are sent."""
    dismissal: str | None = None
    """For a room: the last frame for whoever is no longer in it after this commit."""
    is_reaction: bool = False
    """For a room: these frames carry no view."""

    @classmethod
    def of_room(
        cls,
        present: dict[str, str],
        members: dict[str, str],
        dismissal: str | None,
        screen: ScreenFrame | None = None,
    ) -> "Frames":
        return cls(private=present, members=members, screen=screen, dismissal=dismissal)

    def match_frame(self, player: str, role: Role = Role.PLAYER) -> str | None:
        """None once the match is gone."""
        return self.public if role is Role.SCREEN else self.private.get(player, self.public)


class Commit(Struct, frozen=True, array_like=True):
    version: int
    """The same as the last commit's if this one has no news, as when a person's socket is replaced."""
    token: str
    previous: str
    """The token of the commit before this one."""
    frames: Frames
    worker: str = ""
    """Who wrote it, and so has the state at hand. Only a hint: any worker can take the next order."""


class Load(Struct, frozen=True, array_like=True):
    """Every worker's answer to an empty message on `LOAD_SUBJECT`."""

    kind: Kind
    cpu: float
    """The share of a core that its event loop uses."""
    core_wait: float
    """The share of the time in which that loop had work, and the machine had no core for it."""
    bot_wait_s: float


class Renewal(Struct, frozen=True, array_like=True):
    """A gateway asks for its lease; the answer is whether it holds one."""

    gateway: str
    action: Literal["take", "renew", "check", "release"]
    """A check travels the same path as a renewal, but writes nothing."""
    checked_ms: int = 0
    """How long after its last renewal the gateway was idle, with every check answered. That is no gap."""
