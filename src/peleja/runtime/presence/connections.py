"""The sockets that a room or a match knows of."""

from operator import attrgetter

from msgspec import Struct, field
from msgspec.structs import replace

from peleja.wire.bus import Link

MAX_LINKS_PER_PLAYER = 8
_REMEMBERED_GOODBYES = 8
_player_of = attrgetter("player")


class Connections(Struct, frozen=True):
    open: tuple[Link, ...] = ()
    hidden: tuple[str, ...] = ()
    """The connections whose page is out of sight."""
    gone: tuple[str, ...] = ()
    """The last few to say goodbye, so that a greeting that was delayed can't bring one back."""
    visibility_counts: tuple[tuple[str, int], ...] = field(default=(), name="flips")
    """The latest `Hide.visibility_count` of each connection that has sent one."""

    def of(self, player: str) -> list[Link]:
        return [link for link in self.open if link.player == player]

    def has(self, player: str) -> bool:
        return player in map(_player_of, self.open)

    def with_link(self, link: Link) -> "Connections":
        if link in self.open or link.connection in self.gone:
            return self
        mine = self.of(link.player)
        links = self.without(mine[0]) if len(mine) >= MAX_LINKS_PER_PLAYER else self
        return replace(links, open=(*links.open, link))

    def without(self, link: Link) -> "Connections":
        if link.connection in self.gone:
            return self
        return Connections(
            tuple(other for other in self.open if other != link),
            tuple(connection for connection in self.hidden if connection != link.connection),
            (*self.gone, link.connection)[-_REMEMBERED_GOODBYES:],
            tuple(entry for entry in self.visibility_counts if entry[0] != link.connection),
        )

    def with_hidden(self, link: Link, hidden: bool, visibility_count: int = 0) -> "Connections":
        counts = dict(self.visibility_counts)
        known = counts.get(link.connection, 0)
        unchanged = visibility_count == known and hidden == (link.connection in self.hidden)
        if link not in self.open or visibility_count < known or unchanged:
            return self
        others = tuple(connection for connection in self.hidden if connection != link.connection)
        counts[link.connection] = visibility_count
        return replace(
            self,
            hidden=(*others, link.connection) if hidden else others,
            visibility_counts=tuple(counts.items()),
        )
