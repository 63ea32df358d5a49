"""What a run counts, and the report made from it."""

import math
from collections import Counter

from msgspec import Struct

BUSY_SHARE = 0.9
"""Of one core, which is all that the generator can use."""
HARMLESS_LAG_MS = 10

_SHORTEST_S = 1e-6
_STEP = 1.01
_STEPS_AN_E = 1 / math.log(_STEP)


class Durations:
    """Percentiles to within 1%, in constant memory however long the run."""

    def __init__(self) -> None:
        self._buckets: Counter[int] = Counter()

    def __len__(self) -> int:
        return self._buckets.total()

    def add(self, seconds: float) -> None:
        self._buckets[math.ceil(math.log(max(seconds, _SHORTEST_S)) * _STEPS_AN_E)] += 1

    def percentile_ms(self, share: float) -> float | None:
        left = share * len(self)
        for bucket in sorted(self._buckets):
            left -= self._buckets[bucket]
            if left <= 0:
                return round(_STEP**bucket * 1000, 2)
        return None


class Report(Struct, frozen=True):
    """Errors, handovers and newcomers are the whole run's. All else is of the measured seconds."""

    tables: int
    players: int
    seconds: float
    moves: int
    """The players' own; `bot_moves` are apart."""
    bot_moves: int
    matches: int
    errors: int
    error_kinds: dict[str, int]
    p50_ms: float | None
    p99_ms: float | None
    max_ms: float | None
    moves_a_second: float
    bytes_a_move: float | None
    """Every frame that any seat got, with its websocket header, over all the moves."""
    reconnects: int
    back_p99_ms: float | None
    back_max_ms: float | None
    """From a drop until the seat has the match again."""
    generator_cpu: float
    generator_lag_p99_ms: float | None
    generator_limited: bool
    """The figures say more of the generator than of the server."""
    handovers: int
    """Sockets that a gateway asked to reconnect, as it does when it stops. They are no error."""
    turned_away: int
    """Times that a newcomer was told to come back later. They try again, and it is no error."""
    answer_p50_ms: float | None
    answer_p99_ms: float | None
    answer_max_ms: float | None
    """From when a newcomer was due until they are in their room or turned away, or else until the end."""
    unanswered: int
    seated: int
    """Tables that were playing at the end."""
    pace: float | None
    """Moves a second at each table that was playing, the bots' included."""
    ramp_p99_ms: float | None
    """Of the moves before the measured seconds."""
    drops: int
    """Sockets that the server closed without asking them to come back. Each is an error too."""


class Counts:
    def __init__(self) -> None:
        self.errors: Counter[str] = Counter()
        self.handovers = self.turned_away = self.unanswered = 0
        self.answer, self.latency = Durations(), Durations()
        self.restart()

    def restart(self) -> None:
        self.ramp_latency = self.latency
        self.moves = self.bot_moves = self.reveals = self.matches = self.bytes = 0
        self.table_seconds = 0.0
        self.latency, self.back, self.lag = Durations(), Durations(), Durations()

    def report(self, tables: int, players: int, seconds: float, cpu_s: float, seated: int = 0) -> Report:
        p99_ms, lag_ms = self.latency.percentile_ms(0.99), self.lag.percentile_ms(0.99)
        lagged = (lag_ms or 0) > max(HARMLESS_LAG_MS, (p99_ms or 0) / 2)
        return Report(
            tables=tables,
            players=players,
            seconds=round(seconds, 2),
            moves=self.moves,
            bot_moves=self.bot_moves,
            matches=self.matches,
            errors=self.errors.total(),
            error_kinds=dict(self.errors.most_common()),
            p50_ms=self.latency.percentile_ms(0.5),
            p99_ms=p99_ms,
            max_ms=self.latency.percentile_ms(1),
            moves_a_second=round(self.moves / seconds, 1),
            bytes_a_move=round(self.bytes / self.reveals, 1) if self.reveals else None,
            reconnects=len(self.back),
            back_p99_ms=self.back.percentile_ms(0.99),
            back_max_ms=self.back.percentile_ms(1),
            generator_cpu=round(cpu_s / seconds, 2),
            generator_lag_p99_ms=lag_ms,
            generator_limited=cpu_s / seconds > BUSY_SHARE or lagged,
            handovers=self.handovers,
            turned_away=self.turned_away,
            answer_p50_ms=self.answer.percentile_ms(0.5),
            answer_p99_ms=self.answer.percentile_ms(0.99),
            answer_max_ms=self.answer.percentile_ms(1),
            unanswered=self.unanswered,
            seated=seated,
            ramp_p99_ms=self.ramp_latency.percentile_ms(0.99),
            drops=self.errors["socket closed"],
            pace=round(self.reveals / self.table_seconds, 3) if self.table_seconds else None,
        )
