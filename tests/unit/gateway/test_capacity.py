"""The limit, against a made-up server and a crowd that keeps knocking."""

from bisect import bisect_right
from pathlib import Path
from random import Random

import pytest
import yaml

from peleja.gateway.limits.capacity import (
    FULL_CORE_WAIT,
    FULL_CPU,
    SLOW_BOTS_S,
    SLOW_PATH_S,
    Capacity,
    Reading,
)

TICK_S = 0.25
AUTOSCALERS = Path(__file__).parents[3] / "deploy/components/autoscaling/autoscalers.yaml"
AUTOSCALERS_TOLERANCE = 1.1


class Site:
    """A person costs something to let in, and plays from `lead_s` later. `carries` of them fill a core."""

    def __init__(self, carries, lead_s=3, bottleneck="cpu"):
        self.capacity, self.now, self.came_at, self.counts = Capacity(0), 0, [], []
        self._carries, self._lead_s, self._bottleneck = carries, lead_s, bottleneck
        self._rng = Random(0)

    def run(self, seconds, knocks_a_second, reading=None):
        """Gives how many were refused."""
        refused, knocks = 0, round(knocks_a_second * TICK_S)
        for _ in range(round(seconds / TICK_S)):
            self.now += TICK_S
            came = sum(self.capacity.has_room(len(self.came_at) + ahead) for ahead in range(knocks))
            self.came_at += [self.now] * came
            refused += knocks - came
            self.capacity.update(self.now, len(self.came_at), [reading or self._reading(came)])
            self.counts.append(len(self.came_at))
        return refused

    def _reading(self, came):
        playing = bisect_right(self.came_at, self.now - self._lead_s)
        used = (playing + 8 * came / TICK_S) / self._carries * self._rng.uniform(0.93, 1.07)
        queue = 1 / max(1 - used, 0.01)
        return {
            "cpu": Reading(min(used, 1), 0.003 * queue),
            "redis": Reading(used / 4, 0.008 * queue),
            "machine": Reading(used / 4, 0.003, core_wait=min(0.07 * (queue - 1), 0.7)),
            "bots": Reading(used / 4, 0.003, 0.06 * queue),
        }[self._bottleneck]


@pytest.mark.parametrize("bottleneck", ["cpu", "redis", "machine", "bots"])
@pytest.mark.parametrize("carries", [800, 3000, 12_000])
@pytest.mark.parametrize("lead_s", [1, 8])
def test_an_endless_crowd_fills_the_server_and_never_overfills_it(bottleneck, carries, lead_s):
    site = Site(carries, lead_s, bottleneck)
    site.run(300, carries / 15)
    assert 0.7 * carries < max(site.counts) < carries


def test_the_places_of_those_who_leave_are_filled_evenly():
    site = Site(3000)
    site.run(120, 400)
    site.counts.clear()
    for _ in range(300):
        del site.came_at[:10]
        site.run(1, 400)
    assert max(site.counts[240:]) - min(site.counts[240:]) < 0.05 * 3000


def test_a_rush_that_fits_is_let_in_at_once():
    assert Site(5000).run(10, 200) == 0


@pytest.mark.parametrize("reading", [Reading(cpu=0.9), Reading(0.52, 0.003, core_wait=0.42)])
def test_the_work_of_letting_a_rush_in_does_not_stop_it_while_play_is_quick(reading):
    assert Site(5000).run(10, 200, reading) == 0


def test_a_stall_refuses_nobody():
    site = Site(3000)
    site.run(30, 12)
    assert site.run(0.5, 12, Reading(1, 3, 3)) + site.run(5, 12) == 0


def test_a_slow_second_pauses_a_rush_and_does_not_end_it():
    site = Site(5000)
    site.run(1, 200)
    assert site.run(1.5, 200, Reading(1, 2 * SLOW_PATH_S)) > 0
    site.run(0.75, 200)
    assert site.run(6, 200) == 0


@pytest.mark.parametrize("queueing", [False, True])
def test_lasting_slowness_lowers_the_limit_unless_people_were_still_coming_in(queueing):
    capacity = Capacity(0)
    for tick in range(1, 20):
        capacity.update(tick * TICK_S, 200, [Reading(1, 2 * SLOW_PATH_S)], queueing=queueing)
    assert not capacity.has_room(200)
    assert (capacity.limit > 2000) if queueing else (capacity.limit < 200)


def test_a_busy_replica_does_not_hide_a_crowded_one():
    capacity = Capacity(0)
    for tick in range(1, 4):
        capacity.update(tick * TICK_S, 200, [Reading(cpu=0.7), Reading(cpu=0.2, core_wait=0.6)])
    assert not capacity.has_room(200)


def test_a_rush_goes_on_slowly_once_services_have_crowded_each_other():
    site = Site(5000)
    site.run(1, 200, Reading(0.2, 0.03, core_wait=0.75))
    site.run(1, 200)
    assert 0 < site.run(4, 200) < 800


@pytest.mark.parametrize(
    "reading",
    [
        Reading(path_s=SLOW_PATH_S),
        Reading(bots_s=SLOW_BOTS_S),
        Reading(cpu=FULL_CPU),
        Reading(core_wait=FULL_CORE_WAIT),
    ],
)
def test_any_part_that_is_full_stops_newcomers_until_it_has_room(reading):
    site = Site(3000)
    site.run(30, 12)
    site.run(11, 0, reading)
    assert site.run(5, 12, reading) == 60
    site.run(2, 0)
    assert site.run(30, 12) == 0


def test_the_autoscalers_add_replicas_before_anybody_waits():
    for autoscaler in yaml.safe_load_all(AUTOSCALERS.read_text()):
        [metric] = autoscaler["spec"]["metrics"]
        cores = int(metric["resource"]["target"]["averageValue"].removesuffix("m")) / 1000
        assert cores * AUTOSCALERS_TOLERANCE < FULL_CPU
