"""What goes wrong. Each seed draws its own mix, since some bugs only show when other faults are absent."""

from typing import NamedTuple

from tests.harness.simulation.cluster import SERVICES

PROCESS_FAULTS = (
    "kill",
    "terminate",
    "freeze",
    "outage",
    "redis_down",
    "redis_stall",
    "failover",
    "nats_down",
)
_DURATIONS_S = (0.2, 1, 1, 3, 3, 10, 25, 60)


class FaultMix(NamedTuple):
    """Chances are for each message or call; gaps are means."""

    loss: float = 0
    doubling: float = 0
    lateness: float = 0
    redis_loss: float = 0
    redis_lateness: float = 0
    death_rate: float = 0
    process_faults: tuple = ()
    victims: tuple = ("gateway", "table", *SERVICES)
    fault_gap_s: float = 5
    interruption_gap_s: float = 1000
    goodbyes_wait: bool = False
    """As they do when a crowd has been cut off."""


def draw_mix(rng):
    return FaultMix(
        *(rng.choice((0, 0.005, 0.04)) for _ in range(3)),
        *(rng.choice((0, 0.002, 0.02)) for _ in range(2)),
        death_rate=rng.choice((0, 0.0003, 0.002)),
        process_faults=tuple(kind for kind in PROCESS_FAULTS if rng.random() < 0.5),
        fault_gap_s=rng.choice((5, 12, 30)),
        interruption_gap_s=rng.choice((40, 150, 1000)),
        goodbyes_wait=rng.random() < 0.3,
    )


class MessageFaults:
    """The faults that any one message or call may meet."""

    def __init__(self, mix, rng):
        self._random = rng.random
        self.loss, self.doubling, self.lateness = mix.loss, mix.doubling, mix.lateness
        self.redis_loss, self.redis_lateness = mix.redis_loss, mix.redis_lateness

    def clear(self):
        self.loss = self.doubling = self.lateness = self.redis_loss = self.redis_lateness = 0

    def deliveries(self):
        """How long each copy of a message takes."""
        draw = self._random()
        if draw < self.loss:
            return ()
        delay_s = self._random() ** 3 * 5 if self._random() < self.lateness else 0.002 * draw
        return (delay_s, self._random() ** 3 * 10) if 1 - draw < self.doubling else (delay_s,)

    def wake_earliness(self):
        return self._random() if self._random() < self.lateness else 1

    def redis_delay_s(self):
        draw = self._random()
        return self._random() ** 3 * 3 if draw < self.redis_lateness else 0.002 * draw

    def loses_redis_call(self):
        return self._random() < self.redis_loss


class ProcessFaults:
    """Processes that are killed, stopped or frozen, Redis and NATS included. These faults may overlap."""

    def __init__(self, world):
        self._world, self._rng, self._loop = world, world.rng, world.loop
        self._kinds, self._mean_gap_s = world.mix.process_faults, world.mix.fault_gap_s
        self._death_rate = world.mix.death_rate
        self._stopped = False
        self._outages = {"redis": 0, "bus": 0}
        self.last_ends_at = 0.0

    def begin(self):
        self._loop.call_later(self._rng.expovariate(1 / self._mean_gap_s), self._inject)

    def stop(self):
        self._stopped, self._death_rate = True, 0
        self._world.message_faults.clear()

    def between_steps(self, node):
        """Called after each write and each publish: the node may never reach its next line."""
        if self._rng.random() < self._death_rate and node.kind != "gateway" and not node.dead:
            self._world.count("death between steps")
            self._replace(node, self._rng.uniform(0.1, 2))

    def _inject(self):
        if self._kinds and not self._stopped:
            kind, duration_s = self._rng.choice(self._kinds), self._rng.choice(_DURATIONS_S)
            service = self._rng.choice(self._world.mix.victims)
            self._world.count(kind, f"{service} {duration_s}s")
            getattr(self, f"_{kind}")(list(self._world.cluster.running[service]), duration_s)
            self.begin()

    def _kill(self, nodes, duration_s):
        if nodes:
            self._replace(self._rng.choice(nodes), duration_s)

    def _outage(self, nodes, duration_s):
        for node in nodes:
            self._replace(node, duration_s)

    def _terminate(self, nodes, _):
        if nodes and not (node := self._rng.choice(nodes)).main.cancelling():
            node.main.cancel()
            self._after(0, self._world.cluster.start, node.kind)

    def _freeze(self, nodes, duration_s):
        if nodes:
            node = self._rng.choice(nodes)
            self._loop.freeze(node)
            self._after(duration_s, lambda: node.dead or self._loop.thaw(node))

    def _redis_down(self, _, duration_s):
        self._take_down("redis", duration_s)

    def _redis_stall(self, _, duration_s):
        redis = self._world.redis
        redis.stalled_until = max(redis.stalled_until, self._loop.now + duration_s)
        self.last_ends_at = max(self.last_ends_at, redis.stalled_until)

    def _failover(self, _, duration_s):
        redis, primary = self._world.redis, self._world.redis.keys

        def promote(replica):
            if redis.keys is primary:
                redis.keys = replica
                self._world.write_checks.failed_over(primary)
                self._take_down("redis", duration_s)

        self._after(self._rng.uniform(0.1, 2), promote, primary.replica())

    def _nats_down(self, _, duration_s):
        self._world.bus.generation += 1
        self._take_down("bus", duration_s)

    def _take_down(self, name, duration_s):
        def change(by):
            self._outages[name] += by
            getattr(self._world, name).up = not self._outages[name]

        change(1)
        self._after(duration_s, change, -1)

    def _replace(self, node, after_s):
        self._world.cluster.kill(node)
        if not node.main.cancelling():
            self._after(after_s, self._world.cluster.start, node.kind)

    def _after(self, delay_s, callback, *arguments):
        self.last_ends_at = max(self.last_ends_at, self._loop.now + delay_s)
        self._loop.call_later(delay_s, callback, *arguments, context=self._world.context)
