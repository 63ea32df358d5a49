"""One socket's place in a room's or a match's chain of commits. No I/O."""

from collections.abc import Callable

from peleja.wire.bus import Commit

MAX_HELD = 64


def _nothing(*_: object) -> None:
    pass


class Cursor:
    """Passes on each commit that follows the last one, and says when the chain is broken."""

    __slots__ = ("_deliver", "_held", "_on_gap", "token", "version")

    def __init__(self, deliver: Callable[[Commit], None], on_gap: Callable[[], None]) -> None:
        self._deliver = deliver
        self._on_gap = on_gap
        self._held: list[Commit] | None = []
        self.version = 0
        self.token = ""

    @property
    def needs_snapshot(self) -> bool:
        return self._held is not None

    def take(self, commit: Commit) -> None:
        if self._held is not None:
            self._held = [*self._held[1 - MAX_HELD :], commit]
        elif commit.previous == self.token:
            has_news = commit.version != self.version or not commit.token
            self.version, self.token = commit.version, commit.token
            if has_news:
                self._deliver(commit)
        elif commit.version > self.version:
            self.request_snapshot()
        # An older commit is an echo. If Redis really went back, the check of the store finds that out.

    def request_snapshot(self) -> None:
        if self._held is None:
            self._held = []
            self._on_gap()

    def close(self) -> None:
        """Lets go of its owner, so that a socket's memory is freed without waiting for a collection."""
        self._deliver = self._on_gap = _nothing

    def start_at(self, version: int, token: str) -> None:
        """Call this once a snapshot has been sent; whatever came meanwhile follows it."""
        held, self._held = self._held or [], None
        self.version, self.token = version, token
        for commit in sorted(held, key=lambda commit: commit.version):
            self.take(commit)
            if self.needs_snapshot:
                # The next snapshot covers the rest. Kept, one that a failover undid would break every chain.
                break
