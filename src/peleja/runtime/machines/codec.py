"""A machine as Redis holds it: a token, then JSON that names its format.

Two neighbouring releases may serve one match in a rollout, so fields that this one doesn't know
are carried along, and a newer format is left for a worker that can read it. An older format is
migrated as it is read.
"""

import secrets
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import Annotated, Any, Generic

import msgspec
from msgspec import Meta, Raw, Struct

from peleja.runtime.machines.machine import C, E, Machine, S
from peleja.runtime.process.tasks import Unavailable
from peleja.wire.bus import Kind

TOKEN_LENGTH = 16

Migrations = Mapping[tuple[Kind, int], Callable[[Any], Any]]
MIGRATIONS: Migrations = {}
"""By kind and format: what turns that format's plain JSON into the next one's."""

_encode = msgspec.json.Encoder().encode


class Corrupt(ValueError):
    pass


class Stored(Struct, Generic[S], frozen=True):
    token: str = ""
    """New at each write, for a failover can reuse a number. Empty where nothing is stored."""
    version: int = 0
    armed: int = 0
    """The time of the last wake-up sent for it."""
    state: S | None = None
    unknown: Any = None


class _Format(Struct):
    format: int


class _Envelope(_Format):
    version: Annotated[int, Meta(ge=0, le=2**53)]
    armed: int
    state: Raw


class Codec(Generic[S]):
    def __init__(self, machine: Machine[S, C, E], migrations: Migrations = MIGRATIONS) -> None:
        self._kind = machine.kind
        self._migrations = migrations
        self._format = machine.format
        self._format_of = machine.format_of
        self._decoders = {
            format: msgspec.json.Decoder(machine.type_of(format)).decode
            for format in (machine.format, *machine.other_formats)
        }

    def encode(self, stored: Stored[S]) -> bytes:
        state: Any = stored.state
        format = self._format_of(state)
        if stored.unknown:
            state = _graft(msgspec.json.decode(_encode(state)), stored.unknown)
        envelope = _Envelope(format, stored.version, stored.armed, state)
        return stored.token.encode() + _encode(envelope)

    def decode(self, value: bytes | None) -> Stored[S]:
        if not value:
            return Stored()
        body = value[TOKEN_LENGTH:]
        try:
            format = msgspec.json.decode(body, type=_Format).format
            if format > self._format and format not in self._decoders:
                raise Unavailable("stored in a newer format")
            envelope = msgspec.json.decode(body, type=_Envelope)
            text = bytes(envelope.state) if format in self._decoders else self._migrate(envelope)
            state = self._decoders.get(format, self._decoders[self._format])(text)
            known = _encode(state)
            unknown = None
            if known != text:
                unknown = _surplus(msgspec.json.decode(text), msgspec.json.decode(known))
        except (ValueError, RecursionError) as error:
            # The decoder's own text could quote a card.
            raise Corrupt(type(error).__name__) from None
        return Stored(token_of(value), envelope.version, envelope.armed, state, unknown)

    def _migrate(self, envelope: _Envelope) -> bytes:
        document = msgspec.json.decode(envelope.state)
        for format in range(envelope.format, self._format):
            try:
                document = self._migrations[self._kind, format](document)
            except (LookupError, TypeError, AttributeError) as error:
                raise ValueError from error
        return _encode(document)


def new_tokens() -> Iterator[str]:
    """They need only differ, so they count on from a random start, which spares a write a system call."""
    start = int(secrets.token_hex(TOKEN_LENGTH // 2), 16) // 2
    return (f"{number:0{TOKEN_LENGTH}x}" for number in count(start))


def token_of(value: bytes | None) -> str:
    return (value or b"")[:TOKEN_LENGTH].decode("latin-1")


def _children(node: Any) -> dict[Any, Any]:
    """An object's fields, or a list's objects by their id or else their place."""
    if isinstance(node, list):
        return {item.get("id", at): item for at, item in enumerate(node) if isinstance(item, dict)}
    return node if isinstance(node, dict) else {}


def _surplus(document: Any, known: Any) -> dict[Any, Any]:
    """The fields of `document` that `known` lacks, each as `Raw`, in a tree of the paths to them."""
    ours = _children(known)
    found = {
        key: _surplus(child, ours[key]) if key in ours else Raw(_encode(child))
        for key, child in _children(document).items()
    }
    return {key: child for key, child in found.items() if child != {}}


def _graft(document: Any, surplus: dict[Any, Any]) -> Any:
    """Also forgets the fields whose owner has gone, so that they don't pass to the next in its place."""
    children = _children(document)
    for key, child in list(surplus.items()):
        if isinstance(child, Raw):
            children.setdefault(key, child)
        elif children.get(key) is not None:
            _graft(children[key], child)
        else:
            del surplus[key]
    return document
