"""The metrics that every service shares. Labels only ever take a few fixed values."""

from collections.abc import Iterable

import prometheus_client
from prometheus_client import Counter, Gauge, Histogram

prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]

LATENCY_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

ERRORS = Counter("peleja_errors_total", "Faults of ours, by where they were met.", ["where"])
for _where in ("redis", "nats", "grpc", "corrupt_state", "bug"):
    ERRORS.labels(_where)

COMMITS = Counter("peleja_commits_total", "Steps written to Redis.", ["machine"])
WRITE_CONFLICTS = Counter(
    "peleja_write_conflicts_total", "Writes that lost a compare-and-set, and were stepped again.", ["machine"]
)
TIMER_LATENESS = Histogram(
    "peleja_timer_lateness_seconds",
    "From a deadline to its commit, by what woke it: nats, sweep, or a bot's beat.",
    ["source"],
    buckets=LATENCY_BUCKETS,
)
LOOP_LAG = Histogram(
    "peleja_event_loop_lag_seconds", "How late the event loop runs a timer.", buckets=LATENCY_BUCKETS
)
REDIS_SECONDS = Histogram(
    "peleja_redis_round_trip_seconds", "One pipeline of calls to Redis.", buckets=LATENCY_BUCKETS
)
NATS_SECONDS = Histogram("peleja_nats_round_trip_seconds", "A ping to NATS.", buckets=LATENCY_BUCKETS)
DEPENDENCY_UP = Gauge(
    "peleja_dependency_up", "1 while redis or nats does this replica's work.", ["dependency"]
)
PEER_UP = Gauge(
    "peleja_peer_up",
    "1 while this replica can use lobby, table, bots, sentinel, or moves: a move's whole path.",
    ["peer"],
)
STORED = Gauge(
    "peleja_stored_machines",
    "Rooms, or matches running or showing their score. The same on every replica: take the max.",
    ["machine"],
)
REDIS_MEMORY = Gauge(
    "peleja_redis_memory_ratio",
    "Redis's memory in use over its maxmemory; 0 without one. The same on every replica: take the max.",
)


def counters(name: str, documentation: str, label: str, values: Iterable[str]) -> dict[str, Counter]:
    """A counter for each value, each shown from the start, so that its first increase is seen."""
    family = Counter(name, documentation, [label])
    return {value: family.labels(value) for value in values}
