"""The shape of the browser protocol, and the words that both directions share.

A message is a JSON array: its tag, then its fields in order. A field is only ever added at the
end, with a default, and readers ignore the tags, trailing fields and keys that they don't know.
The client's TypeScript types are generated from `commands`, `frames`, `events` and `views`.
"""

import re
from enum import StrEnum
from typing import TypeVar

import msgspec
from msgspec import Struct

PROTOCOL = 1

HIDDEN_NAME = "•••"
"""In place of the name of someone who was removed, in views and in records."""

T = TypeVar("T")


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


class Message(Struct, frozen=True, array_like=True, tag=_snake_case):
    pass


def tag_of(message: Message) -> str:
    return str(message.__struct_config__.tag)


def frame_text(message: Message) -> str:
    return msgspec.json.encode(message).decode()


class Level(StrEnum):
    FACIL = "facil"
    MEDIO = "medio"
    FORTE = "forte"


class Phrase(StrEnum):
    """The set phrases of a reaction. Each page words them in its own language."""

    GREET = "greet"
    PRAISE = "praise"
    SURPRISE = "surprise"
    LAMENT = "lament"
    BOAST = "boast"
    THANKS = "thanks"


class Power(StrEnum):
    """What a person may do at a code. Each is named after the command that it allows."""

    CONFIGURE = "configure"
    """Also `resize`, `set_seat` and `configure_festival`."""
    START = "start"
    REMOVE = "remove"
    RENAME = "rename"
    SET_DOOR = "set_door"
    APPOINT = "appoint"
    """Also `make_owner`."""
    MAKE_FESTIVAL = "make_festival"
    MAKE_ROOM = "make_room"
    FILTER_NAMES = "filter_names"
    HOLD = "hold"
    END_ETAPA = "end_etapa"
    END_FESTIVAL = "end_festival"
    RESET_FESTIVAL = "reset_festival"


class Entry(StrEnum):
    """What becomes of a newcomer. Someone who was here before may get in where a newcomer doesn't."""

    OPEN = "open"
    """They play in the first match or etapa that starts."""
    WAIT = "wait"
    """They get in, but every seat is a person's."""
    OVER = "over"
    """They get in, but the festival has ended."""
    FULL = "full"
    CLOSED = "closed"
    """An organiser has closed the door."""


class Code(StrEnum):
    """Why a command was refused. A refused command has changed nothing."""

    MALFORMED = "malformed"
    OUTDATED = "outdated"
    HELLO_FIRST = "hello_first"
    NOT_IN_ROOM = "not_in_room"
    BAD_NICKNAME = "bad_nickname"
    NICKNAME_NEEDED = "nickname_needed"
    NO_SUCH_ROOM = "no_such_room"
    ROOM_FULL = "room_full"
    REMOVED = "removed"
    DOOR_CLOSED = "door_closed"
    NOT_HOST = "not_host"
    NOT_NOW = "not_now"
    SEAT_TAKEN = "seat_taken"
    NO_SUCH_SEAT = "no_such_seat"
    NO_SUCH_MEMBER = "no_such_member"
    NO_SUCH_MATCH = "no_such_match"
    NO_SUCH_LINK = "no_such_link"
    NOT_SEATED = "not_seated"
    NOT_YOUR_TURN = "not_your_turn"
    ILLEGAL_MOVE = "illegal_move"
    STALE = "stale"
    TOO_FAST = "too_fast"
    TOO_MANY = "too_many"
    SERVER_FULL = "server_full"
    UNAVAILABLE = "unavailable"
    BUSY = "busy"
    """A newcomer would slow play down. Send the command again in 4 to 8 s."""


class Refusal(Exception):
    def __init__(self, code: Code) -> None:
        super().__init__(code.value)
        self.code = code


def decode_or_refuse(text: bytes, type: type[T]) -> T:
    """For JSON that another program sent."""
    try:
        return msgspec.json.decode(text, type=type)
    except (ValueError, RecursionError):
        raise Refusal(Code.MALFORMED) from None
