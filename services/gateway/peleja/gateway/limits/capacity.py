"""How many people a gateway may hold, worked out from the load. No I/O; times are the loop's seconds.

- Whoever came in the last `SETTLE_S` has yet to cost what they will. So the limit is the people who have
  settled, and as many more as fit in what those leave free.
- Letting people in is work that ends, so the highest such figure of that time counts.
- While play is slow, nobody is let in. If that cures it, letting them in was the cause, and the limit stays.
  Not so where services crowd each other off the cores, since there every rush stalls some moves.
- The limit falls at once and rises slowly, which keeps it from swinging.
"""

import statistics
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

FULL_CPU = 0.8
"""Of a core. It is above the autoscalers' target, so that they add replicas before anybody is refused."""
SLOW_PATH_S = 0.06
SLOW_BOTS_S = 0.5
"""Well inside a bot's pause, during which it is asked."""
FULL_CORE_WAIT = 0.25
"""The share of its time that a service waits for a core. A machine can be full while no service is."""

SETTLE_S = 10
RISE_S = 20
LASTING_S = 2
"""Play that is slow for this long, with nobody queueing to enter, is slow because of those who are in."""
READINGS = 5
"""Their median counts, so one stall doesn't."""
GUESSED_PEOPLE = 2500
GUESS_WEIGHT = 0.1
"""Until some people have settled, what one costs is a guess. It counts as a measurement at this load."""
_WHEN_FULL = 0.98
"""The limit, as a share of those present. It is under 1 so that the first to leave aren't replaced."""


class Reading(NamedTuple):
    """Of one replica."""

    cpu: float = 0.0
    path_s: float = 0.0
    bots_s: float = 0.0
    core_wait: float = 0.0

    @property
    def crowding(self) -> float:
        """1 is slow. On one core, a busy service waits for Redis and NATS, and play is no slower for it."""
        return self.core_wait / max(FULL_CORE_WAIT, self.cpu)


class _Past(NamedTuple):
    at: float
    people: int
    fitting: float


class Capacity:
    def __init__(self, now: float) -> None:
        self.limit = float(GUESSED_PEOPLE)
        self.load = 0.0
        """1 is full."""
        self.slowness = 0.0
        """1 is slow."""
        self.typical = Reading()
        """The worst of the replicas, in each figure."""
        self._slow_since = now
        self._readings = deque([Reading()] * READINGS, READINGS)
        self._crowdings = deque([0.0] * READINGS, READINGS)
        self._past = deque([_Past(now, 0, self.limit)])

    def has_room(self, people: int) -> bool:
        return people < self.limit and self.slowness < 1

    def update(self, now: float, people: int, replicas: Sequence[Reading], *, queueing: bool = False) -> None:
        self._readings.append(Reading(*map(max, zip(*replicas, strict=True))))
        self._crowdings.append(max(replica.crowding for replica in replicas))
        self.typical = typical = Reading(*map(statistics.median, zip(*self._readings, strict=True)))
        crowding = statistics.median(self._crowdings)
        self.slowness = slowness = max(typical.path_s / SLOW_PATH_S, typical.bots_s / SLOW_BOTS_S, crowding)
        self.load = max(slowness, typical.cpu / FULL_CPU, typical.core_wait / FULL_CORE_WAIT)
        if slowness < 1 or queueing:
            self._slow_since = now
        elapsed_s = min(now - self._past[-1].at, RISE_S)
        settled = min(people, *(past.people for past in self._past))
        self._past.append(_Past(now, people, _fitting(settled, self.load)))
        while self._past[1].at <= now - SETTLE_S:
            self._past.popleft()

        fitting = max(past.fitting for past in self._past)
        if crowding >= 1 or now - self._slow_since >= LASTING_S or fitting <= people:
            self.limit = people * _WHEN_FULL
        elif fitting < self.limit:
            self.limit = fitting
        elif slowness < 1:
            self.limit += (fitting - self.limit) * (1 - slowness) * elapsed_s / RISE_S


def _fitting(settled: int, load: float) -> float:
    people_when_full = (settled + GUESSED_PEOPLE * GUESS_WEIGHT) / (load + GUESS_WEIGHT)
    return settled + people_when_full * (1 - load)
