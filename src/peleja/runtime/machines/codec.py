"""A machine as Redis holds it: a token, then JSON that names the state's family and that family's version.

An older version is migrated as it is read. A newer version, an unknown family and an unknown field
all mean that a later release wrote the value, so it is left for a worker of that release.
"""

import secrets
from typing import Annotated, Any, Generic

import msgspec
from msgspec import Meta, Raw, Struct, field

from peleja.runtime.machines.family import Family
from peleja.runtime.machines.machine import C, E, Machine, S
from peleja.runtime.process.tasks import Unavailable
from peleja.wire.bus import Frames

TOKEN_LENGTH = 16

_encode = msgspec.json.Encoder().encode


class Corrupt(ValueError):
    pass


class Stored(Struct, Generic[S], frozen=True):
    token: str = ""
    """New at each write, for a failover can reuse a number. Empty where nothing is stored."""
    version: int = 0
    """How many of its commits had news for its viewers."""
    armed: int = 0
    """The time of the last wake-up sent for it."""
    state: S | None = None
    frames: Frames | None = None
    """Only for whoever has just written it: what that commit told its viewers."""


class _Label(Struct):
    """The part of a value that no release may change."""

    family_version: Annotated[int, Meta(ge=1)] = field(name="format")
    family: str | None = None


class _Envelope(_Label, kw_only=True):
    version: Annotated[int, Meta(ge=0, le=2**53)]
    armed: int
    state: Raw


class Codec(Generic[S]):
    def __init__(self, machine: Machine[S, C, E]) -> None:
        self._families = machine.families

    def encode(self, stored: Stored[S]) -> bytes:
        state: Any = stored.state
        family = next(f for f in self._families if isinstance(state, f.state_type))
        envelope = _Envelope(
            family.version, family.name, version=stored.version, armed=stored.armed, state=state
        )
        return stored.token.encode() + _encode(envelope)

    def decode(self, value: bytes | None) -> Stored[S]:
        """Raises `Corrupt`, or `Unavailable` for a later release's value."""
        if not value:
            return Stored()
        body = value[TOKEN_LENGTH:]
        try:
            family, version = self._identify(msgspec.json.decode(body, type=_Label))
            envelope = msgspec.json.decode(body, type=_Envelope)
            state = _read_state(bytes(envelope.state), family, version)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            # The decoder's own text could quote a card.
            raise Corrupt(type(error).__name__) from None
        return Stored(token_of(value), envelope.version, envelope.armed, state)

    def _identify(self, label: _Label) -> tuple[Family[S], int]:
        for family in self._families:
            if label.family is None and label.family_version == family.unnamed_format:
                return family, 1
            if label.family == family.name and label.family_version <= family.version:
                return family, label.family_version
        if label.family is None:
            raise ValueError("no family")
        raise Unavailable("stored in a newer format")


def new_token() -> str:
    return secrets.token_hex(TOKEN_LENGTH // 2)


def token_of(value: bytes | None) -> str:
    return (value or b"")[:TOKEN_LENGTH].decode("latin-1")


def _read_state(text: bytes, family: Family[S], version: int) -> S:
    if version < family.version:
        migrated = family.migrate(msgspec.json.decode(text), version)
        return msgspec.json.decode(_encode(migrated), type=family.state_type)
    state = msgspec.json.decode(text, type=family.state_type)
    known = _encode(state)
    if known != text and _has_more(msgspec.json.decode(text), msgspec.json.decode(known)):
        raise Unavailable("stored with a newer field")
    return state


def _has_more(document: Any, known: Any) -> bool:
    """Whether the document has a field, at any depth, that `known` lacks."""
    if isinstance(document, dict) and isinstance(known, dict):
        return any(key not in known or _has_more(value, known[key]) for key, value in document.items())
    if isinstance(document, list) and isinstance(known, list):
        return len(document) > len(known) or any(map(_has_more, document, known))
    return False
