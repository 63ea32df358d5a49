"""The standings go by wins, then by trincas closed. People who are still level share a place."""

from collections.abc import Iterable
from typing import NamedTuple

from peleja.lobby.people.roster import Member


class FestivalScore(NamedTuple):
    wins: int
    trincas: int


def score_of(person: Member) -> FestivalScore:
    return FestivalScore(
        sum(match.won for match in person.results), sum(match.trincas for match in person.results)
    )


def places(people: Iterable[Member]) -> dict[int, int]:
    """By id, counted 1, 2, 2, 4. A place needs a match that has ended, and that someone has scored."""
    scores = {person.id: score_of(person) for person in people if person.results}
    best_first = sorted(scores.values(), reverse=True)
    return {id: best_first.index(score) + 1 for id, score in scores.items() if any(best_first[0])}
