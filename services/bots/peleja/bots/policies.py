"""The bots by name. Each is a pure function of one seat's observation and a seed."""

from collections.abc import Callable
from typing import NamedTuple

from peleja.bots import facil, medio, recall
from peleja.bots.board import Board
from peleja.bots.forte.policy import Forte
from peleja.engine.mote import Offer
from peleja.engine.move import Move
from peleja.engine.observation import Observation


class Policy(NamedTuple):
    choose_mote: Callable[[Observation, Offer], int]
    choose_move: Callable[[Observation, Board, int], Move]
    """Takes the observation, `board_of` it, and the seed."""


POLICIES = {
    "facil": Policy(recall.choose_mote, facil.choose_move),
    "medio": Policy(recall.choose_mote, medio.choose_move),
    "forte": Policy(recall.choose_mote, Forte().choose_move),
    "recall": Policy(recall.choose_mote, recall.choose_move),
}
