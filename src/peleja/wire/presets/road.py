"""The road of cantadores: tables of named bots, easiest first, as `make bench WHAT=bots.road` shows.

The page's copy is generated from here. A browser stores its progress as a count of stops, and a room stores
its stop's number, so a new stop goes at the end.
"""

from msgspec import Struct

from peleja.engine.match import Mode
from peleja.wire.message import Level


class Cantador(Struct, frozen=True):
    name: str
    portrait: int
    """1 to 12. A bot wears no emblem, so for it the emblems' numbers are six more faces."""
    level: Level


class Stop(Struct, frozen=True):
    mode: Mode
    rivals: tuple[Cantador, ...]
    """The first is the fair's host, who speaks the challenge."""
    visible_motes: bool = False


CANTADORES = (
    RIMA := Cantador("Dona Rima", 1, Level.FACIL),
    TOADA := Cantador("Seu Toada", 2, Level.FACIL),
    GLOSA := Cantador("Sinhá Glosa", 3, Level.MEDIO),
    BAIAO := Cantador("Mestre Baião", 4, Level.MEDIO),
    SEXTILHA := Cantador("Vó Sextilha", 5, Level.FORTE),
    GALOPE := Cantador("Tião Galope", 6, Level.FORTE),
    CABACA := Cantador("Zefa Cabaça", 7, Level.FACIL),
    PAVIO := Cantador("Chico Pavio", 8, Level.MEDIO),
    MORINGA := Cantador("Tia Moringa", 9, Level.MEDIO),
    PONTEIRO := Cantador("Doutor Ponteiro", 10, Level.FORTE),
    FOLE := Cantador("Comadre Fole", 11, Level.FORTE),
    CORUJA := Cantador("Rainha Coruja", 12, Level.FORTE),
)

STOPS = (
    Stop(Mode.RAPIDO, (RIMA, TOADA, CABACA)),
    Stop(Mode.RAPIDO, (GLOSA, TOADA, CABACA), visible_motes=True),
    Stop(Mode.RAPIDO, (PAVIO, MORINGA)),
    Stop(Mode.CLASSICO, (MORINGA, BAIAO, GLOSA)),
    Stop(Mode.RAPIDO, (BAIAO, PAVIO, GLOSA, MORINGA), visible_motes=True),
    Stop(Mode.RAPIDO, (SEXTILHA, PAVIO, BAIAO, MORINGA, GLOSA)),
    Stop(Mode.CLASSICO, (GALOPE, TOADA)),
    Stop(Mode.RAPIDO, (CORUJA, PONTEIRO, SEXTILHA, GALOPE, FOLE)),
)


def stop_numbered(number: int | None) -> Stop | None:
    """Stops are counted from 1."""
    return STOPS[number - 1] if number is not None and 1 <= number <= len(STOPS) else None
