"""What a match and a Desafio both store, and the errand that ends either."""

from msgspec import Struct

from peleja.engine.match import Match, Phase
from peleja.runtime.presence.connections import Connections
from peleja.wire.bus import MatchEnded
from peleja.wire.cordel.entries import MatchPlayed, TryOver
from peleja.wire.desafio import TryEnded
from peleja.wire.options import PaceChoice, Pacing


class Ending(Struct, frozen=True):
    at: int
    replay: str | None
    """None where it was abandoned or closed."""
    settled: bool = False
    """The record is stored, and the lobby knows."""
    too_long: bool = False


class BaseState(Struct, frozen=True, kw_only=True, gc=False):
    """`gc=False` is safe because a tree of frozen values has no cycle."""

    id: str
    game: Match
    links: Connections = Connections()
    ending: Ending | None = None
    retry_at: int | None = None
    pace_choice: PaceChoice = PaceChoice.NORMAL
    address_hash: str = ""
    """The address that is charged for its forte bots and its record: that of the first person to sit down."""
    moved_at: tuple[int, ...] = ()
    """When the last few moves were made, for a page that was cut off."""
    seen_until: dict[str, int] = {}
    """By player: a position that their page is known to have reached."""
    catch_up_from: dict[str, int] = {}
    """By connection: the earliest position from which it may be shown what it missed."""

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.ending is not None else self.game.phase

    @property
    def replay(self) -> str | None:
        return self.ending.replay if self.ending else None

    @property
    def pause_factor(self) -> float:
        raise NotImplementedError

    @property
    def pacing(self) -> Pacing:
        raise NotImplementedError

    def people(self) -> dict[str, int]:
        """The seat of each player who has one."""
        raise NotImplementedError

    def seat_to_move(self) -> int | None:
        """The seat whose person, and not a bot, is to reveal a card."""
        raise NotImplementedError

    def seat_of(self, player: str) -> int | None:
        return self.people().get(player)


Result = tuple[str, MatchEnded | MatchPlayed | TryEnded | TryOver]
"""The code, day or player that an order for the lobby is addressed to, and that order."""


class Settle(Struct, frozen=True):
    """An errand, answered by `Settled`: store the record and tell the room and each person's cordel."""

    state: BaseState


class Settled(Struct, frozen=True):
    pass
