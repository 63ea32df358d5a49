"""A cordel as it is stored, under the hash of its person's secret. Entries are arrays, to take less room."""

from msgspec import Struct

from peleja.lobby.cordel.unlisted import Unlisted
from peleja.wire.cordel.entries import DayResult, MemoryResult, PlayedFestival, PlayedMatch, Sung
from peleja.wire.desafio import Hint


class KeptMatch(PlayedMatch, frozen=True, array_like=True):
    pass


class KeptMemory(MemoryResult, frozen=True, array_like=True):
    pass


class KeptFestival(PlayedFestival, frozen=True, array_like=True):
    pass


class KeptDay(DayResult, frozen=True, array_like=True):
    ended_at: int | None = None
    """None where it was brought in."""
    hint: Hint | None = None


class OpenTry(Struct, frozen=True, array_like=True):
    name: str
    player: str
    """Who began it: the cordel's player, or a former one."""


class KeptChallenge(Struct, frozen=True, array_like=True):
    id: str
    day: str | None
    expires_at: int
    answers: int = 0
    """How many others have finished. Only the sender's cordel is told."""
    seen: int = 0


class MovedTo(Struct, frozen=True):
    into: str
    sealed_secret: str
    """That player's secret, for this one's other devices. Only this player's secret opens it."""


class Cordel(Struct, frozen=True):
    first_visit: int
    last_visit: int
    """The first visit of the latest day with one, since a visit is written only once a day."""
    matches: tuple[KeptMatch, ...] = ()
    """Oldest first, as are the other lists."""
    unlisted: Unlisted = Unlisted()
    memory: tuple[KeptMemory, ...] = ()
    desafios: tuple[KeptDay, ...] = ()
    road: int = 0
    open_tries: tuple[OpenTry, ...] = ()
    former_players: tuple[str, ...] = ()
    """Those whose cordels became part of this one."""
    moved: MovedTo | None = None
    """It is part of another now. Whatever it still holds has yet to be copied there."""
    erased: bool = False
    """All that is left is a mark, which tells the person's other devices and turns late results away."""
    lasting: bool = False
    """Something was earned in it, so it is kept for long."""
    late_desafios: tuple[KeptDay, ...] = ()
    """Past days that were played afterwards. No day of `desafios` is among them."""
    stanzas: tuple[str, ...] = ()
    """Each one that has been earned, the longest unheard first."""
    sung: tuple[Sung, ...] = ()
    """The latest matches' stanzas."""
    festivals: tuple[KeptFestival, ...] = ()
    challenges: tuple[KeptChallenge, ...] = ()
    """Those in which the person is listed. An erased cordel keeps them until the name has left each."""
    abandoned: tuple[str, ...] = ()
    """The matches of the latest tries that were closed unfinished."""

    @property
    def played(self) -> int:
        return self.unlisted.played + len(self.matches)

    @property
    def won(self) -> int:
        return self.unlisted.won + sum(match.won for match in self.matches)

    @property
    def results(self) -> int:
        return self.played + len(self.desafios) + len(self.late_desafios)

    def result_of(self, day: str) -> KeptDay | None:
        return next((result for result in reversed(self.desafios) if result.day == day), None)

    def late_result_of(self, day: str) -> KeptDay | None:
        return next((result for result in self.late_desafios if result.day == day), None)

    def emptied(self) -> "Cordel":
        return Cordel(
            self.last_visit,
            self.last_visit,
            former_players=self.former_players,
            moved=self.moved,
            erased=self.erased,
            lasting=self.lasting,
        )
