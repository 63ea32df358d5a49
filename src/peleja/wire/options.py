"""What people choose about a match: the host its options, and whoever plays alone its pace."""

from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from peleja.engine.match import Mode
from peleja.wire.message import Message


class Options(Struct, frozen=True, kw_only=True):
    """`RoomView` and `FestivalView` have these as keys, and `configure` takes them in this order.

    So a new one goes last, with a default that leaves a match as it was.
    """

    mode: Mode = Mode.CLASSICO
    visible_motes: bool = False
    relaxed: bool = False
    """Cards stay up twice as long."""
    long_turns: bool = False
    """Two minutes a turn."""

    def by_name(self) -> dict[str, Any]:
        return asdict(self)

    def changed_by(self, configure: Message) -> "Options":
        return replace(
            self, **{name: value for name, value in asdict(configure).items() if value is not None}
        )


class PaceChoice(StrEnum):
    STEP = "step"
    """The match sleeps whenever it waits for a person, and each bot's turn waits for `next_turn`."""
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Pacing(Struct, frozen=True):
    """A match's pace and pause, which its people control when nobody else waits for them."""

    choice: PaceChoice = PaceChoice.NORMAL
    may_choose: bool = False
    """A seated person may send `choose_pace`."""
    may_pause: bool = False
    """A seated person may send `pause`."""
    paused: bool = False
    """The match is asleep and takes no move, and a page hides the table."""
