"""What a cordel can be told. Each command is safe to repeat."""

from msgspec import Struct

from peleja.lobby.cordel.state import Cordel, KeptChallenge, KeptDay, MovedTo, OpenTry
from peleja.wire.cordel.entries import Collection, MatchPlayed, PlayedFestival, TryOver


class Visit(Struct, frozen=True):
    pass


class TryBegun(Struct, frozen=True):
    begun: OpenTry


class DayPlayed(Struct, frozen=True):
    result: KeptDay
    late: bool = False


class FestivalKept(Struct, frozen=True):
    festival: PlayedFestival


class ChallengeJoined(Struct, frozen=True):
    challenge: KeptChallenge


class ChallengeAnswered(Struct, frozen=True):
    id: str
    answers: int


class AnswersSeen(Struct, frozen=True):
    id: str
    answers: int


class BringIn(Struct, frozen=True):
    collection: Collection
    create: bool = True
    """If false, only a cordel in which something has been earned takes the collection."""


class MoveOut(Struct, frozen=True):
    """A merge's first step, after which the cordel only points to the other."""

    move: MovedTo


class TakeIn(Struct, frozen=True):
    """A merge's second step, on the cordel that stays."""

    player: str
    cordel: Cordel


class TakenIn(Struct, frozen=True):
    """A merge's last step, which empties the cordel that moved."""


class Stay(Struct, frozen=True):
    """Undoes a move, where two cordels moved into each other at once."""


class Erase(Struct, frozen=True):
    pass


class Withdrawn(Struct, frozen=True):
    """An erasure's last step: no challenge lists the person any more."""


Command = (
    Visit
    | MatchPlayed
    | TryBegun
    | TryOver
    | DayPlayed
    | FestivalKept
    | ChallengeJoined
    | ChallengeAnswered
    | AnswersSeen
    | BringIn
    | MoveOut
    | TakeIn
    | TakenIn
    | Stay
    | Erase
    | Withdrawn
)
