"""A room and a match as one person may know them. A view is built up, never filtered down."""

from enum import StrEnum

from msgspec import Struct

from peleja.engine.match import Mode, Phase
from peleja.engine.round import Reveal
from peleja.engine.score import RoundScore, Verdict
from peleja.wire.desafio import SoloView
from peleja.wire.festival import FestivalPart
from peleja.wire.message import Entry, Level, Power
from peleja.wire.options import Options, Pacing

PORTRAITS = range(1, 7)
EMBLEMS = range(7, 13)
"""Portraits that are no person's face, as rooms, matches and records number them."""

NOBODY = -1
"""`RoomView.you` for a screen, which is no member."""


def portrait_number(portrait: int) -> int:
    """A view numbers an emblem from 1, and flags it with `emblem`."""
    return PORTRAITS[(portrait - 1) % len(PORTRAITS)]


class MemberView(Struct, frozen=True):
    id: int
    name: str
    """Empty for a spectator who has given none."""
    portrait: int
    """1 to 6."""
    present: bool
    ready: bool
    """False while still looking at the last match's score."""
    asked_to_start: bool
    wins: int
    """The evening's tally."""
    wants_seat: int | None
    seat_granted: bool
    """The host said yes to `wants_seat`, which is theirs from the next round."""
    claims: int | None = None
    """The earlier member whom they say they are, until the host answers."""
    emblem: bool = False
    """`portrait` is one of the six emblems."""
    removed: bool = False
    """Their name is hidden."""


class RoomSeatView(Struct, frozen=True):
    """A member's seat, a bot's, or with neither an open one."""

    member: int | None
    bot: Level | None


class NextSeat(Struct, frozen=True):
    """Who would play a seat if the match started now: a member, or else a bot."""

    member: int | None
    bot: Level | None
    stand_in: bool
    """The member is away or on the last score, so a bot plays until they come."""


class DevicePerson(Struct, frozen=True):
    member: int
    companion: int
    """As in their `hello`."""


class RoomView(Options, frozen=True):
    code: str
    quick: bool
    """A table of Jogar agora, which has no host. It becomes an ordinary room after its match."""
    playing: bool
    seats: tuple[RoomSeatView, ...]
    members: tuple[MemberView, ...]
    """Those without a seat are spectators."""
    host: int | None
    """Whom the room waits for to `start`: an organiser, or someone who acts while they are away."""
    you: int
    match: str | None
    """The match that your page shows, running or just finished; null in the waiting room."""
    starts_in_ms: int | None
    matches_played: int
    creator: int | None = None
    """The owner, who can't be removed."""
    former: tuple[MemberView, ...] = ()
    """People who have played and gone. Their wins are kept for them."""
    last_replay: str | None = None
    """The replay of the room's last finished match."""
    may_ask_seat: bool = False
    """You may send `ask_seat`, and a host is there to answer."""
    claimable: tuple[int, ...] = ()
    """The members, former ones too, whom you may `claim` to be. One who is in the match needs a stand-in.

    In a festival they are found in the standings.
    """
    in_next_match: bool = False
    """You have a seat, or as things stand you will get one when the match ends."""
    renamed: bool = False
    """The nickname that you gave was replaced, as offensive."""
    festival: FestivalPart | None = None
    """Set in a festival, where this view has no host, and shows only the table that you are at or watch."""
    made_on_screen: bool = False
    """It was made by Jogar na TV, and so goes on when its last member leaves."""
    stop: int | None = None
    """The stop of the road, counted from 1, at which the running match is played, or the last one was."""
    alone: bool = False
    """You have a seat, and nobody at another device has or awaits one. So `again` can deal at once."""
    device: tuple[DevicePerson, ...] = ()
    """The named members at your device, you included, in order of arrival. It is empty in a festival."""
    organisers: tuple[int, ...] = ()
    """The owner and the `second`. If both have left, an heir, until the owner is back."""
    second: int | None = None
    may: tuple[Power, ...] = ()
    """What you may do now."""
    removable: tuple[int, ...] = ()
    """Whom you may `remove` and, if you may at all, `rename`. Former members too."""
    heir: int | None = None
    """Who would become the organiser if you left."""
    ends_if_you_leave: bool = False
    requests: tuple[int, ...] = ()
    """The members whose `claim` or `ask_seat` you may answer."""
    approver: int | None = None
    """Who would be asked about your `claim`. They may be away. Null where there is nobody to ask."""
    namesake: int | None = None
    """The one of `claimable` whose name you typed. With no `approver`, that claim is granted at once."""
    next_seats: tuple[NextSeat, ...] = ()
    """By seat, between matches."""
    entry: Entry = Entry.OPEN


class Face(Struct, frozen=True):
    name: str
    portrait: int
    """1 to 6, or 7 to 12 for an emblem."""


class RoomStatus(Struct, frozen=True):
    """What anyone with the code may know, from `GET /api/rooms/CODE`."""

    code: str
    playing: bool
    people: int
    full: bool
    seated: tuple[Face, ...] = ()
    """The people with a seat, in order of arrival."""
    festival: bool = False
    """Then `people` counts all who play, `seated` has the first six, and `full` means nobody is let in."""
    entry: Entry = Entry.OPEN


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    """Disconnected, and still within the grace."""
    STAND_IN = "stand_in"
    IDLE = "idle"
    """Connected, with a stand-in until they send `resume`."""
    LEFT = "left"


class Occupant(Struct, frozen=True):
    name: str
    portrait: int
    """1 to 6: of the bots' portraits where `bot` is set, else of the people's."""
    bot: Level | None
    """Null for a person's seat, even while a bot stands in."""
    presence: Presence
    member: int | None = None
    """The person's id in the room. Null for a bot, in a replay, and wherever the id is not known."""
    emblem: bool = False
    """`portrait` is one of the six emblems, or for a bot one of six more faces."""


class SeatView(Struct, frozen=True):
    occupant: Occupant
    cards: int
    """In the hand, those that are showing included."""
    trincas: tuple[int, ...]
    points: int
    """In the match so far."""
    mote: int | None
    """Null unless you may know it."""
    mote_dead: bool
    ready: bool
    """Has kept a mote, or has read the summary. False in other phases."""


class Countdown(Struct, frozen=True, array_like=True):
    """In `wait_ms` the cards are back in place and the clock starts; it then has `left_ms` to run."""

    wait_ms: int
    left_ms: int


class MatchView(Struct, frozen=True):
    id: str
    mode: Mode
    visible_motes: bool
    guided: bool
    pace: float
    """Multiplies the pauses that are there for watching. `relaxed` and `pacing` are included. It may be 0."""
    turn_ms: int
    rounds: int
    possible_motes: tuple[int, ...]
    middle_motes: tuple[int, ...]
    you: int | None
    """Your seat; null for a spectator."""
    phase: Phase
    round: int
    """Counted from 1."""
    position: int
    """The number of reveals and timeouts in the match so far."""
    seats: tuple[SeatView, ...]
    varal: tuple[bool, ...]
    """Whether each slot still has its card."""
    hand: tuple[int, ...]
    offer: tuple[int, ...]
    """Your two motes, until you have kept one."""
    turn: int | None
    """Whose turn it is; while motes are chosen, who will start."""
    showing: tuple[Reveal, ...]
    """The turn in progress. No earlier one is ever listed."""
    legal: str
    """Your legal moves, separated by spaces."""
    countdown: Countdown | None
    asleep: bool
    """The countdown and the bots stand still: nobody is watching, or `pacing` says to wait."""
    scores: tuple[RoundScore, ...]
    """The finished rounds."""
    verdict: Verdict | None
    """Null until the end, and after it where the match was abandoned."""
    replay: str | None
    """The id in `/api/records/ID` and `/partida/ID`, once the match is finished."""
    too_long: bool = False
    """It was closed because a round reached its limit of turns."""
    hurried: bool = False
    """Its only person has chosen the fast pace. `pace` includes that."""
    solo: SoloView | None = None
    """Set in a Desafio, which has no motes, countdown, scores or verdict. Only seat 0 has an owner."""
    pacing: Pacing = Pacing()
    sleep_ms: int = 0
    """How long it may stay asleep before it is closed. 0 in a Desafio, which never sleeps."""
    stanzas: tuple[str, ...] = ()
    """The ids of a finished match's verses. A player's cordel may have chosen others for them."""
