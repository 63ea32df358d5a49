"""Who the bots are. A name always plays at one level, on the road and at any other table."""

from collections.abc import Sequence
from random import Random

from peleja.wire.message import Level
from peleja.wire.presets.road import CANTADORES, Cantador

_RESERVES = (
    Cantador("Nena Pandeiro", 11, Level.FACIL),
    Cantador("Bento Zabumba", 10, Level.FACIL),
    Cantador("Quincas Rabeca", 6, Level.MEDIO),
    Cantador("Dinda Ciranda", 5, Level.MEDIO),
)
"""For a table that needs more of one level than the road has. They reuse faces, so they are drawn last."""

ALL_BOTS = (*CANTADORES, *_RESERVES)


def draw_bots(levels: Sequence[Level], rng: Random) -> list[Cantador]:
    """A bot of each level, for one table. No two have the same name or face."""
    candidates = (*rng.sample(CANTADORES, len(CANTADORES)), *_RESERVES)
    drawn: list[Cantador] = []
    for level in levels:
        faces = {bot.portrait for bot in drawn}
        drawn.append(next(bot for bot in candidates if bot.level == level and bot.portrait not in faces))
    return drawn
