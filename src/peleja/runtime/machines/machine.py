"""What a room and a match have in common: each is a pure state machine, which a `CommitLoop` runs.

All times are milliseconds on Redis's clock, the only one that every pod shares.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from random import Random, SystemRandom
from typing import Generic, TypeVar

from msgspec import Struct

from peleja.runtime.machines.family import Family
from peleja.wire.bus import Detach, Frames, Kind, Link

S = TypeVar("S")
"""A machine's state."""
C = TypeVar("C")
"""The commands that it takes, besides the runtime's."""
E = TypeVar("E")
"""Its errands: calls to other services, made after a commit, whose answers come back as commands."""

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
    """For ids and bots' seeds, which leave the service."""
    health: Health
    deal_rng: Random = SystemRandom()
    """For the cards alone, so that nothing drawn from `rng` says anything of them."""


class Tick(Struct, frozen=True):
    """Look at your deadlines. It may come early, late or twice."""

    source: str = "nats"


RuntimeCommand = Tick | Detach
"""What the runtime itself sends to every machine."""


class Note(Struct, frozen=True):
    """Something to count and log once it is stored. Never a secret."""

    what: str
    label: str = ""
    seconds: float = 0.0


class Step(Struct, Generic[S, E], frozen=True):
    state: S | None
    """The very object that was passed in, where nothing changed; None to delete it."""
    frames: Callable[[int], Frames] | None = None
    """Gives what the viewers are told, from the commit's version. With None, the version stays as it is."""
    errands: tuple[E, ...] = ()
    """Work owed elsewhere, to do after the commit. The state must remember it, and `retry_at` say when."""
    notes: tuple[Note, ...] = ()


class Machine(ABC, Generic[S, C, E]):
    kind: Kind
    families: tuple[Family[S], ...]
    """The kinds of state that its keys hold."""

    @abstractmethod
    def step(self, state: S | None, command: C | RuntimeCommand, moment: Moment) -> Step[S, E]:
        """Raises a `Refusal` rather than change anything for a command that it doesn't accept."""

    @abstractmethod
    def is_valid(self, id: str, state: S) -> bool:
        """False for a state that decodes, but that no steps could have made. It may be slow."""

    @abstractmethod
    def links(self, state: S) -> tuple[Link, ...]:
        """The sockets whose goodbye it needs, should their gateway die."""

    @abstractmethod
    def is_finished(self, state: S) -> bool:
        """True once it only waits to expire, and isn't worth a worker's memory."""

    @abstractmethod
    def deadline(self, state: S) -> int:
        """When the rules next need a `Tick`. There is always one, so that nothing is kept for ever."""

    @abstractmethod
    def retry_at(self, state: S) -> int | None:
        """When a `Tick` should repeat the errands still unanswered."""
