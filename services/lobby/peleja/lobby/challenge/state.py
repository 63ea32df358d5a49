"""A challenge as it is stored, under the id in its link."""

from collections.abc import Collection

from msgspec import Struct

from peleja.engine.deck import Deal
from peleja.wire.desafio import Score

MAX_PEOPLE = 100


class KeptScore(Score, frozen=True, array_like=True):
    ended_at: int = 0
    again: bool = False
    """An earlier try at these cards was left unfinished."""


class Participant(Struct, frozen=True, array_like=True):
    player: str
    name: str
    score: KeptScore | None = None
    is_sender: bool = False


class Challenge(Struct, frozen=True):
    deal: Deal
    par: int
    day: str | None
    """None for a Desafio livre's cards."""
    expires_at: int
    entries: tuple[Participant, ...] = ()
    """In order of arrival."""
    answers: int = 0
    """How many people besides the sender have finished. It never goes down, so a higher count is news."""

    @property
    def sender(self) -> Participant | None:
        return next((entry for entry in self.entries if entry.is_sender), None)

    @property
    def is_full(self) -> bool:
        return len(self.entries) >= MAX_PEOPLE

    def entry_of(self, players: Collection[str]) -> Participant | None:
        return next((entry for entry in self.entries if entry.player in players), None)
