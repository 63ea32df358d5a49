"""The Desafio: its calendar, the names of its tries, and what a page is told of them."""

import hashlib
import hmac
from datetime import date, timedelta
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from peleja.engine.grade import Mark, marks_of, stars_of
from peleja.wire.ids import MATCH_ID_LENGTH
from peleja.wire.message import Message

_HOUR_MS = 60 * 60 * 1000
_DAY_MS = 24 * _HOUR_MS
_EPOCH = date(1970, 1, 1)
UTC_OFFSET_MS = -3 * _HOUR_MS
"""Brasília's, which has no summer time. It is fixed here, so that no two replicas' zone data can differ."""
OVERTIME_MS = _HOUR_MS
"""A try that is under way at midnight may go on for this long."""

SOLO_NAMES = ("Desafiante", "Azul", "Verde", "Rosa")
"""By seat. A hand with no owner is named for the colour that it lies on."""
SOLO_PORTRAIT = 1

PAST_DAYS = 400
"""How far back a day can be played."""
LATE_OVERTIME_MS = 7 * _DAY_MS
"""A past day's try waits this long after its first midnight. Begun again sooner, its cards would be known."""

FREE_PREFIX = "livre-"
LATE_PREFIX = "passado-"
LINK_PREFIX = "link-"
_DAY = "2[0-9]{3}-[0-9]{2}-[0-9]{2}"
_DAYLESS = f"({FREE_PREFIX}|{LINK_PREFIX})[0-9a-z]{{1,32}}"
TryName = Annotated[str, Meta(pattern=rf"\A(({LATE_PREFIX})?{_DAY}|{_DAYLESS})\Z")]
"""A day such as "2027-01-31"; "passado-" and a past day; "livre-" and a word that the page picks; or "link-"
and the id of a challenge."""

_REPLAY_LENGTH, _TIME_LENGTH, _OWNER_LENGTH = 36, 9, 10


class Today(Struct, frozen=True):
    """The answer of `GET /api/desafio`."""

    day: str
    left_ms: int
    """Until the next day."""


class Habit(StrEnum):
    """Why a turn failed."""

    OWN_HAND = "own_hand"
    """An equal card was at an end of the player's own hand."""
    FORGOT_HAND = "forgot_hand"
    """An equal card had been seen at an end of another hand."""
    FORGOT_VARAL = "forgot_varal"
    MIDDLE_NUMBER = "middle_number"
    """The turn began with a number that is likely to lie inside the hands."""
    WRONG_END = "wrong_end"
    """A low number was sought at a hand's high end, or the reverse."""
    SAME_CARDS = "same_cards"
    """The card had been seen before, and was not equal."""


class Hint(Struct, frozen=True):
    habit: Habit
    failures: int
    """How many it caused."""


class Grade(Struct, frozen=True):
    stars: int
    """From 0 to 5."""
    next_star: Mark | None
    hint: Hint | None = None
    """Only for a try that ran out of failures."""


class SoloView(Struct, frozen=True):
    """What a Desafio adds to a match's view."""

    day: str | None
    """Null for a Desafio livre."""
    par: int
    max_failures: int
    turns: str
    """A letter for each finished turn: "x" for a failure, "o" for a trinca."""
    grade: Grade | None = None
    """Once the try has been played to its end."""
    late: bool = False
    """It was begun after its day, and so is outside the streak and the day's counts."""


class Score(Struct, frozen=True):
    """How a try went that was played to its end."""

    failures: int
    trincas: int
    replay: str
    turns: str
    hint: Hint | None = None


class TryResult(Struct, frozen=True):
    day: str
    failures: int
    trincas: int
    par: int
    replay: str
    turns: str
    hint: Hint | None = None
    late: bool = False


class TryEnded(Message, frozen=True):
    """The table's order to a lobby, on the rooms' subject: count this. It is safe to repeat."""

    player: str
    result: TryResult
    address_hash: str = ""


class ScoreCount(Struct, frozen=True, array_like=True):
    failures: int
    trincas: int
    people: int


class DesafioView(Struct, frozen=True):
    """One player's try. With no `match` and no `result`, it has not begun, or was closed unfinished."""

    name: str
    match: str | None = None
    """While it is set, the socket is sent that match's frames."""
    result: TryResult | None = None
    """Only a day's try has one, from a moment after its match ends."""
    others: tuple[ScoreCount, ...] = ()
    """How everyone else has done that day, best first."""
    grade: Grade | None = None
    """Of `result`."""
    challenge: str | None = None
    """The id of the link that shares this try, once it has ended. Null for a result that came in a file."""
    listed_in: tuple[str, ...] = ()
    """The ids of the challenges that list this try, oldest first."""


def grade_of(failures: int, trincas: int, par: int, hint: Hint | None) -> Grade:
    stars = stars_of(failures, trincas, par)
    return Grade(stars, next(iter(marks_of(par)[stars:]), None), hint)


def day_at(now: int) -> str:
    return (_EPOCH + timedelta(days=(now + UTC_OFFSET_MS) // _DAY_MS)).isoformat()


def day_of_try(name: str) -> str | None:
    return None if name.startswith((FREE_PREFIX, LINK_PREFIX)) else name.removeprefix(LATE_PREFIX)


def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def is_playable_late(day: str, today: str) -> bool:
    return is_day(day) and 0 < (date.fromisoformat(today) - date.fromisoformat(day)).days <= PAST_DAYS


def day_ends_at(day: str) -> int:
    return ((date.fromisoformat(day) - _EPOCH).days + 1) * _DAY_MS - UTC_OFFSET_MS


def try_match_id(player: str, name: str) -> str:
    """A hash, so that a player has one match for each name, and no way to name anyone else's."""
    return hashlib.sha256(f"{player}:{name}".encode()).hexdigest()[:MATCH_ID_LENGTH]


def seal_replay(replay: str, owner: str, until: int) -> str:
    """A replay's id that also says who alone may open it, and until when. Altered, it names no record."""
    return f"{replay}{until // 1000:0{_TIME_LENGTH}x}{_owner_mark(replay, owner)}"


def is_sealed_from(id: str, player: str, now: int) -> bool:
    """`id` is in hexadecimal."""
    if len(id) != _REPLAY_LENGTH + _TIME_LENGTH + _OWNER_LENGTH:
        return False
    replay, mark = id[:_REPLAY_LENGTH], id[-_OWNER_LENGTH:]
    return now // 1000 <= _sealed_until_s(id) and not hmac.compare_digest(mark, _owner_mark(replay, player))


def sealed_day(id: str) -> str:
    """The day whose cards a sealed replay shows."""
    return day_at(1000 * _sealed_until_s(id) - OVERTIME_MS - 1)


def _sealed_until_s(id: str) -> int:
    return int(id[_REPLAY_LENGTH:-_OWNER_LENGTH], 16)


def _owner_mark(replay: str, player: str) -> str:
    return hashlib.sha256(f"{replay}:{player}".encode()).hexdigest()[:_OWNER_LENGTH]
