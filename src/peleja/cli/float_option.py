"""An option's number. click's own range lets `nan` through, since it is below and above nothing."""

import math
from typing import Any

import click


class FloatOption(click.FloatRange):
    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        number = float(super().convert(value, param, ctx))
        if math.isnan(number):
            self.fail("nan is not a number", param, ctx)
        return number
