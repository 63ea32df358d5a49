"""What a page sends on its websocket, `/ws`."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, defstruct
from msgspec.structs import fields

from peleja.engine.deck import MAX_SEATS, MIN_SEATS
from peleja.engine.match import Mode
from peleja.wire.desafio import TryName
from peleja.wire.festival import MAX_ETAPAS
from peleja.wire.message import Level, Message, Phrase
from peleja.wire.options import Options, PaceChoice
from peleja.wire.presets.road import STOPS

Count = Annotated[int, Meta(ge=0, le=2**31)]
Typed = Annotated[str, Meta(max_length=400)]
Name = Annotated[str, Meta(max_length=40)]


class Hello(Message, frozen=True):
    """Always first. The secret is random, kept by the browser, and is the player's whole identity."""

    protocol: Count
    secret: Annotated[str, Meta(min_length=16, max_length=128)]
    merged: bool = False
    """Set if their cordel is `merged`. A room is then searched for their former secrets too."""
    companion: Count = 0
    """Any other number than 0 names someone else at this device. They can only `enter` a room."""


class Create(Message, frozen=True):
    """Criar sala. With `practice`, `guided` or `stop`, bots fill the room and the match starts at once."""

    nickname: Typed
    practice: Level | None = None
    guided: bool = False
    mode: Mode | None = None
    """With none, a Clássico."""
    stop: Annotated[int, Meta(ge=1, le=len(STOPS))] | None = None
    """A stop of the road, counted from 1. It sets the options and the bots."""


class Quick(Message, frozen=True):
    """Jogar agora."""

    nickname: Typed


class CreateFestival(Message, frozen=True):
    """Criar festival. Its creator is the organiser, and plays. Others `enter` its code, with a nickname."""

    nickname: Typed


class CreateOnScreen(Message, frozen=True):
    """Jogar na TV: makes an empty room, and follows it as `screen` does. The first person in is its host."""


class Screen(Message, frozen=True):
    """Follows a code as a shared display, which takes no seat, needs no nickname and never counts as present.

    At a room it is sent a spectator's frames, and at a festival the `festival` frames. It can't act.
    """

    code: Typed


class Desafio(Message, frozen=True):
    """Asks how a try stands, and follows its match, if it has one. It needs no room and no nickname.

    With `begin` it is dealt, unless it has been. `seen_position` is as in `enter`.
    """

    name: TryName
    begin: bool = False
    seen_position: Count | None = None


class Enter(Message, frozen=True):
    """Joins a room, or comes back to it. The code may be a whole pasted link.

    Without a nickname, a stranger watches a running match and is otherwise told `nickname_needed`.
    A page that was cut off names the match and position that it last saw, to be shown what it missed.
    """

    code: Typed
    nickname: Typed | None = None
    seen_match: Name | None = None
    seen_position: Count = 0


if TYPE_CHECKING:

    class _OptionChanges(Message, frozen=True):
        def __init__(self, *in_order: object, **by_name: object) -> None: ...

else:
    _OptionChanges = defstruct(
        "_OptionChanges", [(f.name, f.type | None, None) for f in fields(Options)], bases=(Message,)
    )


class Configure(_OptionChanges, frozen=True):
    """An organiser sets the options: each field of `Options`, in order. A null leaves that one as it is."""


class Resize(Message, frozen=True):
    """An organiser sets the number of seats. Open seats go first, then bots; never a person."""

    seats: Annotated[int, Meta(ge=MIN_SEATS, le=MAX_SEATS)]


class SetSeat(Message, frozen=True):
    """An organiser puts a bot in a seat, or opens it with null."""

    seat: Count
    bot: Level | None


class Remove(Message, frozen=True):
    """At any time, an organiser keeps someone out and hides their name. Their results stand."""

    member: Count


class Rename(Message, frozen=True):
    """At any time, an organiser renames someone. Whoever had their name replaced may rename themselves."""

    member: Count
    nickname: Typed


class SetDoor(Message, frozen=True):
    """An organiser opens or closes the door. While it is closed, only those who have been here get in."""

    closed: bool


class Appoint(Message, frozen=True):
    """The owner names the second organiser, or with null has none."""

    member: Count | None


class MakeOwner(Message, frozen=True):
    """The owner hands the room or festival over, and becomes an ordinary member."""

    member: Count


class Start(Message, frozen=True):
    """Começar: the host starts the match; in Jogar agora, anyone asks to.

    In a festival it begins the first etapa, or skips the pause before the next.
    """


class Again(Message, frozen=True):
    """Revanche: leaves the final score for the room.

    The table may end a match before the room hears of it. If `match` names it, the room remembers the tap.
    In a festival it leads to the standings, where everyone is taken anyway a few seconds after their match.
    """

    match: Name | None = None
    deal: bool = False
    """With `match`: if you are alone with bots, the next match starts at once."""


class AskSeat(Message, frozen=True):
    """A named spectator asks the host for a seat that a bot is playing; null takes the request back."""

    seat: Count | None


class AnswerAsk(Message, frozen=True):
    """The host's answer to `ask_seat`."""

    member: Count
    granted: bool


class Claim(Message, frozen=True):
    """Someone back on a new browser says which member they are; null takes it back."""

    member: Count | None


class AnswerClaim(Message, frozen=True):
    """If granted, `member` becomes `claimed`, with that name, seat, role and results."""

    member: Count
    claimed: Count
    granted: bool


class Wear(Message, frozen=True):
    """Changes one's own portrait, for the next match."""

    portrait: Annotated[int, Meta(ge=1, le=6)]
    emblem: bool = False
    """`portrait` is one of the six emblems."""


class React(Message, frozen=True):
    phrase: Phrase


class Leave(Message, frozen=True):
    """Sair: gives up the match, if there is one, and the room. The answer is `dismissed`.

    A socket that is in no room may name one, for a Sair that was tapped while the page was cut off.
    """

    room: Name | None = None


class MakeFestival(Message, frozen=True):
    """Between matches, an organiser makes the room a festival, with its people, options and tally."""


class MakeRoom(Message, frozen=True):
    """Before the first etapa, an organiser undoes `make_festival`."""


class FilterNames(Message, frozen=True):
    """A festival's organiser sets whether offensive names are replaced, as they are at first."""

    on: bool


class ConfigureFestival(Message, frozen=True):
    """Before the first etapa, an organiser sets how many there are. `configure` sets the other options."""

    etapas: Annotated[int, Meta(ge=1, le=MAX_ETAPAS)]


class TakePart(Message, frozen=True):
    """Whether to be seated, from the next etapa on. A teacher who only runs the festival sends false."""

    plays: bool


class Hold(Message, frozen=True):
    """An organiser holds the pause between etapas, even ahead of time, or lets it run from its start."""

    held: bool


class EndEtapa(Message, frozen=True):
    """An organiser closes this etapa's unfinished tables. Their trincas count, and nobody wins them."""

    etapa: Count


class Watch(Message, frozen=True):
    """Watches a festival's table by its number, or none with null. Not during one's own match."""

    table: Count | None


class EndFestival(Message, frozen=True):
    """At any time, an organiser closes the unfinished tables, and the standings so far are final."""


class ResetFestival(Message, frozen=True):
    """After the end, an organiser begins another festival, with the same code and people."""


class Play(Message, frozen=True):
    """Reveals a card. `position` is the view's, so that a double tap or a resend reveals only one."""

    match: Name
    position: Count
    move: Name


class Keep(Message, frozen=True):
    """Keeps one of the two motes offered."""

    match: Name
    round: Count
    mote: Count


class Proceed(Message, frozen=True):
    """Says that the player has read the round's summary."""

    match: Name
    round: Count


class Resume(Message, frozen=True):
    """An idle player's tap, which takes the seat back from its stand-in."""

    match: Name


class Hurry(Message, frozen=True):
    """Chooses the fast pace, or the normal one. A match's one person may, even in a festival."""

    match: Name
    on: bool


class ChoosePace(Message, frozen=True):
    """Allowed while the view's `pacing.may_choose` holds. The choice ends when that does."""

    match: Name
    choice: PaceChoice


class Pause(Message, frozen=True):
    """Asks for a pause, or takes that back. It counts for everyone at the same device."""

    match: Name
    on: bool


class NextTurn(Message, frozen=True):
    """Step by step: lets a bot play the turn that is waiting. `position` is the view's."""

    match: Name
    position: Count


class Visibility(Message, frozen=True):
    """The page was hidden or shown. A new socket counts as shown."""

    hidden: bool


class Ping(Message, frozen=True):
    """Asks for a `beat` now."""


class Pong(Message, frozen=True):
    """The answer that every `beat` must get."""


class Sync(Message, frozen=True):
    """Asks for a new snapshot."""


FestivalCommand = (
    ConfigureFestival | FilterNames | TakePart | Hold | EndEtapa | EndFestival | Watch | ResetFestival
)
RosterCommand = Remove | Rename | SetDoor | Appoint | MakeOwner
RoomCommand = (
    Configure
    | Resize
    | SetSeat
    | RosterCommand
    | Start
    | Again
    | AskSeat
    | AnswerAsk
    | Claim
    | AnswerClaim
    | Wear
    | React
    | Leave
    | MakeFestival
    | MakeRoom
    | FestivalCommand
)
MatchCommand = Play | Keep | Proceed | Resume | Hurry | ChoosePace | Pause | NextTurn
Command = (
    Hello
    | Create
    | Quick
    | CreateFestival
    | Enter
    | Desafio
    | CreateOnScreen
    | Screen
    | RoomCommand
    | MatchCommand
    | Visibility
    | Ping
    | Pong
    | Sync
)
