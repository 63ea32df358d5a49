"""The value network: from a position between turns to how the rest of its round will go.

Each number's code goes through one small layer, the same for all twelve. Those are summed with the
setting, and go through one more. The first part is a table by the time that it is used, and the sum
changes by two rows when a card is shown, so thousands of positions cost a millisecond.
"""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from peleja.bots.forte.arrays import Floats
from peleja.bots.forte.features import FIELDS, SPREADS
from peleja.engine.deck import COPIES

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Forecast(NamedTuple):
    """For the rest of the round."""

    my_points: Floats
    their_points: Floats
    """All the others' together."""
    my_win: Floats


class Network:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self.weights = weights
        self.by_code = np.maximum(code_inputs() @ weights["code"], 0) @ weights["number"]

    def of_setting(self, setting: Floats) -> Floats:
        return setting @ self.weights["setting"]

    def forecast(self, sums: Floats) -> Forecast:
        mine, theirs, logit = (
            self.weights["forecast"].T @ np.maximum(sums, 0).T + self.weights["bias"][:, None]
        )
        return Forecast(np.maximum(mine, 0), np.maximum(theirs, 0), 0.5 + 0.5 * np.tanh(logit / 2))


@cache
def tuned_network() -> Network:
    layers = json.loads(WEIGHTS_FILE.read_text())
    return Network({name: np.array(layer, np.float32) for name, layer in layers.items()})


@cache
def code_inputs() -> Floats:
    """[code, input]. Counts go in as steps (at least 1, at least 2 ...), so that like codes learn alike."""
    bases = list(FIELDS.values())
    spread, *digits = np.unravel_index(np.arange(math.prod(bases)), bases)
    shown, mine, varal, together = np.array(SPREADS)[spread].T
    counts = [shown, mine, varal, together, shown + mine, shown + together]
    steps = [count > step for count in counts for step in range(COPIES)]
    steps += [digit > step for digit, base in zip(digits, bases[1:], strict=True) for step in range(base - 1)]
    return np.array([np.ones(len(spread)), *steps], np.float32).T.copy()
