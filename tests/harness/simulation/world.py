"""One seed's world: parties come and play under faults; then the faults stop, and all must end."""

import contextvars
import logging
from collections import Counter
from random import Random

from peleja.runtime.process.settings import MINUTE, Limits, Settings, Timings
from peleja.wire import commands
from peleja.wire.message import Level
from tests.harness.simulation.bus import Bus
from tests.harness.simulation.cluster import REPLICAS, SERVICES, Cluster, fakes
from tests.harness.simulation.cordels import check_cordels, check_results
from tests.harness.simulation.desafios import add_challenger, check_days
from tests.harness.simulation.faults import MessageFaults, ProcessFaults, draw_mix
from tests.harness.simulation.festivals import add_festival
from tests.harness.simulation.frame_checks import FrameChecks
from tests.harness.simulation.loop import Loop
from tests.harness.simulation.people import Party, Person
from tests.harness.simulation.store import Redis
from tests.harness.simulation.write_checks import WriteChecks

PARTIES = 40
PARTIES_TO_A_FESTIVAL, PARTIES_TO_A_DESAFIO = 10, 3
ARRIVALS_S, FAULTS_S, LONGEST_S = 40, 200, 3600
CHECK_EVERY_S = 10
CONVERGES_IN_S = 30
STALE_LINKS_GO_IN_S = 45

# Only how long things are kept differs from production, so that a world can be run until it is empty.
SETTINGS = Settings(
    lobby_target="lobby",
    table_target="table",
    bots_target="bots",
    timings=Timings(
        sleep_ms=5 * MINUTE,
        score_ms=MINUTE,
        room_ms=30 * MINUTE,
        festival_ms=30 * MINUTE,
        empty_room_ms=30 * MINUTE,
    ),
    limits=Limits(rate_limits=False),
)


class Violation(AssertionError):
    pass


class World:
    def __init__(self, seed, parties=PARTIES, mix=None, tracer=None):
        self.seed, self._parties, self._tracer = seed, parties, tracer
        self.settings, self.rng, self.loop = SETTINGS, Random(seed), Loop()
        self.context = contextvars.Context()
        self.finished_festivals = set()
        self.counts = Counter()
        self.skill = self.rng.choice((0.9, 1, 1))
        self.mix = mix or draw_mix(self.rng)
        self.faults_stopped = False
        self.people = {}
        self.message_faults, self.faults = MessageFaults(self.mix, self.rng), ProcessFaults(self)
        self.redis, self.bus, self.cluster = Redis(self), Bus(self), Cluster(self)
        self.write_checks, self.frame_checks = WriteChecks(self), FrameChecks(self)

    def run(self):
        """Gives the counts of what happened, or raises a `Violation` that names the seed."""
        logging.disable(logging.WARNING)
        with self.loop.running(), fakes(self):
            try:
                self._run()
            except Exception as error:
                self.trace("failure", error)
                raise Violation(f"seed {self.seed}, at {self.loop.now:.3f} s: {error!r}") from error
            finally:
                self.faults.stop()
                self.loop.unwind(self.cluster.nodes)
                logging.disable(logging.NOTSET)
        return self.counts

    def count(self, what, detail=None):
        self.counts[what] += 1
        if detail is not None:
            self.trace(what, detail)

    def trace(self, who, what):
        if self._tracer is not None:
            self._tracer(f"{self.loop.now:9.3f} {who}: {what}")

    async def watched(self, work):
        try:
            await work
        except Exception as error:
            self.loop.fail(error)

    def _run(self):
        for kind in (*SERVICES,) * REPLICAS:
            self.cluster.start(kind)
        for number in range(self._parties):
            self._add_party(number)
        for number in range(self._parties // PARTIES_TO_A_FESTIVAL):
            add_festival(self, number, self.rng.uniform(1, ARRIVALS_S))
        for number in range(self._parties // PARTIES_TO_A_DESAFIO):
            add_challenger(self, number, self.rng.uniform(1, ARRIVALS_S))
        self.faults.begin()
        self.loop.run_until(FAULTS_S)
        self.faults_stopped = True
        self.faults.stop()
        self.loop.run_until(self.loop.now + CHECK_EVERY_S)
        self.loop.run_until(max(self.loop.now, self.faults.last_ends_at))
        behind, unopened = {}, set()
        while waiting := [person.name for person in self.people.values() if not person.gone]:
            assert self.loop.now < LONGEST_S, f"{waiting} are stuck"
            self.loop.run_until(self.loop.now + CHECK_EVERY_S)
            behind = self._check_convergence(behind)
            unopened = self.write_checks.unopened(unopened)
        self._run_until_empty()
        self.write_checks.check_end()
        check_days(self)
        check_cordels(self)
        check_results(self)

    def _check_convergence(self, behind):
        """A page that differs from the store must move on. Gives those that differ, and since when."""
        still = {}
        for person in self.people.values():
            page = person.page
            if person.gone or page.line is None or page.view is None:
                continue
            shown = self.write_checks.as_told(self.frame_checks.shown[person])
            if shown != self.write_checks.as_told(self.write_checks.latest.get(shown.id)):
                last, since = behind.get(person, (None, 0))
                still[person] = (shown, since if last is shown else self.loop.now)
                assert self.loop.now - still[person][1] < CONVERGES_IN_S, f"{person.name}'s page is stale"
        return still

    def _run_until_empty(self):
        """With everyone gone only deadlines are left, so Redis's clock may skip from one to the next."""
        keys, gone_at = self.redis.keys, self.loop.now
        while links := self.write_checks.open_links():
            assert self.loop.now < gone_at + STALE_LINKS_GO_IN_S, f"{links} are still thought to be connected"
            self.loop.run_until(self.loop.now + 2)
        for _ in range(20):
            if not keys.machines:
                assert not keys.served, f"{list(keys.served)} are left in the index"
                return
            self.redis.skip(self.settings.timings.room_ms)
            self.loop.run_until(self.loop.now + 3)
        raise AssertionError(f"{list(keys.machines)} never ended")

    def _add_party(self, number):
        rng, at = self.rng, self.rng.uniform(1, ARRIVALS_S)
        kind = rng.choices(("private", "quick", "practice", "guided"), (50, 7, 1, 1))[0]
        party = Party(rng.choice((1, 1, 2, 2, 2, 3, 4)) if kind == "private" else 1, rng.randint(2, 6))
        latecomers = kind == "private" and rng.random() < 0.25
        for place in range(party.size + latecomers):
            person = Person(self, f"P{number}{'abcde'[place]}", party)
            self.people[person.player] = person
            if place:
                late_s = rng.uniform(15, 40) if place == party.size else rng.uniform(0, 5)
                self.loop.call_later(at + late_s, person.arrive, context=self.context)
                continue
            entrance = {
                "private": commands.Create(person.name),
                "quick": commands.Quick(person.name),
                "practice": commands.Create(person.name, practice=Level.FACIL),
                "guided": commands.Create(person.name, guided=True),
            }[kind]
            self.loop.call_later(at, person.arrive, entrance, context=self.context)
