"""What a room and a match have in common: each is a pure state machine, which a `CommitLoop` runs.

All times are milliseconds on Redis's clock, the only one that every pod shares.
"""

from collections.abc import Mapping
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from peleja.wire.bus import Frames, Kind, Link

S = TypeVar("S")

_END_OF_TIME = 2**43


def are_times(*times: int | None) -> bool:
    return all(time is None or 0 <= time < _END_OF_TIME for time in times)


class Path(Struct, frozen=True):
    """Lease renewals came along a move's own path, with no gap, from `since` through `seen`."""

    since: int
    seen: int


class Health(Struct, frozen=True):
    """What a worker last read about the whole system. Being out of date only makes a step more patient."""

    path: Path = Path(0, 0)
    """Through any gateway, and with a lobby there to let people back in."""
    gateways: Mapping[str, Path] = {}
    accepting: bool = True
    """False while Redis is nearly full or an operator drains: no new match may start."""


class Moment(Struct, frozen=True):
    """All that a step gets from outside."""

    now: int
    rng: Random
    health: Health


class Tick(Struct, frozen=True):
    """Look at your deadlines. It may come early, late or twice."""

    source: str = "nats"


class Note(Struct, frozen=True):
    """Something to count and log once it is stored. Never a secret."""

    what: str
    label: str = ""
    seconds: float = 0.0


class Step(Struct, Generic[S], frozen=True):
    state: S | None
    """The very object that was passed in, where nothing changed; None to delete it."""
    news: Any = None
    """What the machine's own `frames` needs to tell the viewers."""
    errands: tuple[Any, ...] = ()
    """Work owed elsewhere, to do after the commit. The state must remember it, and `retry_at` say when."""
    notes: tuple[Note, ...] = ()


class Machine(Protocol[S]):
    kind: Kind
    format: int
    state_type: type[S]

    def step(self, state: S | None, command: Any, moment: Moment) -> Step[S]:
        """Raises a `Refusal` rather than change anything for a command that it doesn't accept."""

    def is_sound(self, id: str, state: S) -> bool:
        """False for a state that decodes, but that no steps could have made. It may be slow."""

    def frames(self, step: Step[S], version: int, now: int) -> Frames: ...

    def links(self, state: S) -> tuple[Link, ...]:
        """The sockets whose goodbye it needs, should their gateway die."""

    def is_spent(self, state: S) -> bool:
        """True once it only waits to expire, and isn't worth a worker's memory."""

    def deadline(self, state: S) -> int:
        """When the rules next need a `Tick`. There is always one, so that nothing is kept for ever."""

    def retry_at(self, state: S) -> int | None:
        """When a `Tick` should repeat the errands still unanswered."""
