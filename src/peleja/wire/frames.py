"""What the gateway sends to a page."""

from enum import StrEnum

from msgspec import Struct

from peleja.engine.round import Reveal
from peleja.wire.desafio import DesafioView
from peleja.wire.events import Event
from peleja.wire.festival import FestivalView
from peleja.wire.message import Code, Message, Phrase
from peleja.wire.views import MatchView, RoomView


class Notice(Struct, frozen=True):
    """What the operator has to say on every page."""

    text: str
    """Plain text, never markup. It is empty where there is only a drain."""
    draining: bool
    """No new match may start."""


class Welcome(Message, frozen=True):
    """The answer to `hello`. `release` changes whenever the client's files do."""

    protocol: int
    release: str
    notice: Notice | None = None


class Room(Message, frozen=True):
    """The whole room, on entering and at each change. When it names a new match, a `snapshot` follows."""

    view: RoomView


class Festival(Message, frozen=True):
    """The whole festival, on entering and as it changes. In a room, it says that the room has become one."""

    view: FestivalView


class Desafio(Message, frozen=True):
    """The answer to `desafio`. It comes again if the try's match expires."""

    view: DesafioView


class Snapshot(Message, frozen=True):
    """The whole match. It may come at any time, even with a lower version, and replaces what the page had.

    `missed` has this round's reveals since the position that `enter` named, after a short drop.
    """

    version: int
    view: MatchView
    missed: tuple[Reveal, ...] = ()


class News(Message, frozen=True):
    """One step of the match: it follows `version - 1`, and may have no events."""

    version: int
    events: tuple[Event, ...]


class Reacted(Message, frozen=True):
    member: int
    phrase: Phrase


class Beat(Message, frozen=True):
    """Sent to a quiet socket every few seconds, with the match's version. Answer it with `pong`.

    `stalled` says that an outage of ours holds up play. A beat comes as soon as that, or `notice`, changes.
    """

    version: int | None
    stalled: bool = False
    notice: Notice | None = None


class Refused(Message, frozen=True):
    """`command` is the refused command's tag, or empty where it could not be read."""

    code: Code
    command: str


class Dismissal(StrEnum):
    LEFT = "left"
    """By Sair, in this tab or another."""
    REMOVED = "removed"
    ENDED = "ended"
    SERVER_FULL = "server_full"
    """Jogar agora's wait is over, because no match may start."""


class Dismissed(Message, frozen=True):
    """The socket is no longer in its room, and may enter another."""

    why: Dismissal


Frame = Welcome | Room | Festival | Desafio | Snapshot | News | Reacted | Beat | Refused | Dismissed
