"""Who sits with whom in an etapa."""

from collections.abc import Mapping, Sequence
from itertools import islice
from random import Random

from peleja.engine.deck import MIN_SEATS

BEST_SIZE = 4


def table_sizes(people: int) -> list[int]:
    """Sizes that differ by at most one, and are as near to 4 as can be. Under 3, everyone shares a table."""
    counts = range(1, max(1, people // MIN_SEATS) + 1)
    tables = min(counts, key=lambda count: abs(people / count - BEST_SIZE))
    size, larger = divmod(people, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def seat(people: Sequence[int], places: Mapping[int, int], rng: Random) -> list[list[int]]:
    """The leaders first, and those with no place last. Chance decides between people who are level."""
    drawn = rng.sample(people, len(people))
    ranked = iter(sorted(drawn, key=lambda id: (id not in places, places.get(id, 0))))
    return [list(islice(ranked, size)) for size in table_sizes(len(people))]
