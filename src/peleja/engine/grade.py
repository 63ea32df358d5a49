"""A Desafio's stars. Each is set for a player who remembers only the last few turns (docs/rules.md)."""

from msgspec import Struct

from peleja.engine.deck import NUMBERS
from peleja.engine.solo import MAX_FAILURES

MOST_STARS = 5

_FIRST_STAR_TRINCAS = 3
_FAILURES_OVER_PAR = (14, 6, 0)
"""The failures over par that the third, fourth and fifth stars allow."""


class Mark(Struct, frozen=True):
    """What a star asks for: at least these trincas, in at most these failures."""

    trincas: int
    failures: int


def marks_of(par: int) -> tuple[Mark, ...]:
    return (
        Mark(_FIRST_STAR_TRINCAS, MAX_FAILURES),
        Mark(len(NUMBERS), MAX_FAILURES),
        *(Mark(len(NUMBERS), min(par + over, MAX_FAILURES)) for over in _FAILURES_OVER_PAR),
    )


def stars_of(failures: int, trincas: int, par: int) -> int:
    return sum(trincas >= mark.trincas and failures <= mark.failures for mark in marks_of(par))
