"""The Desafio's deals. A day is dealt when someone first plays it, so no future day has cards to leak."""

import asyncio
import logging
from collections.abc import Callable
from statistics import median_low
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from peleja.engine.deck import Deal, deal
from peleja.engine.par import recall_failures
from peleja.engine.record import check_deal
from peleja.engine.solo import MAX_FAILURES, SOLO_SEATS
from peleja.lobby.desafio.days import Days, deal_expires_at
from peleja.runtime.machines.machine import Moment
from peleja.runtime.process.metrics import ERRORS
from peleja.wire.message import Code, Refusal

log = logging.getLogger(__name__)

MAX_FREE_WAITING = 32
"""More would be dealt after their gateway had stopped waiting."""
PAR_REST_S = 0.002
"""Between a par's tries. Pars are worked out one at a time, so no number of them keeps the rooms waiting."""


class RatedDeal(Struct, frozen=True):
    deal: Deal
    par: Annotated[int, Meta(ge=0, le=MAX_FAILURES)]


class Deals:
    def __init__(self, days: Days, moment: Callable[[], Moment]) -> None:
        self._days = days
        self._moment = moment
        self._dealing = asyncio.Lock()
        self._dealing_free = asyncio.Lock()
        self._free_waiting = 0

    async def of_day(self, day: str) -> RatedDeal:
        if rated := _read_deal(await self._days.deal(day), day):
            return rated
        # One at a time in each replica: the crowd at midnight would otherwise each work out a par.
        async with self._dealing:
            stored = await self._days.deal(day)
            while (rated := _read_deal(stored, day)) is None:
                fresh = msgspec.json.encode(await self._new_deal())
                stored = await self._days.offer_deal(day, stored, fresh, deal_expires_at(day))
            return rated

    async def free(self) -> RatedDeal:
        if self._free_waiting >= MAX_FREE_WAITING:
            raise Refusal(Code.BUSY)
        self._free_waiting += 1
        try:
            async with self._dealing_free:
                return await self._new_deal()
        finally:
            self._free_waiting -= 1

    async def _new_deal(self) -> RatedDeal:
        cards, failures = deal(SOLO_SEATS, self._moment().deal_rng), []
        for count in recall_failures(cards):
            failures.append(count)
            await asyncio.sleep(PAR_REST_S)
        return RatedDeal(cards, median_low(failures))


def _read_deal(stored: bytes, day: str) -> RatedDeal | None:
    if not stored:
        return None
    try:
        rated = msgspec.json.decode(stored, type=RatedDeal)
        check_deal(rated.deal, SOLO_SEATS)
    except (ValueError, RecursionError):
        ERRORS.labels("corrupt_state").inc()
        log.error("the day's deal is corrupt, and is dealt again", extra={"detail": day})
        return None
    return rated
