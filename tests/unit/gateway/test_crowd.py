import contextlib
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from peleja.gateway.limits.capacity import READINGS, SLOW_PATH_S, Reading
from peleja.gateway.limits.crowd import MAX_ARRIVING, Crowd
from peleja.wire.message import Code, Refusal


@contextlib.contextmanager
def arriving(crowd, count):
    with contextlib.ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(crowd.arrival(object()))
        yield


async def test_a_newcomer_is_told_instead_of_joining_a_long_queue():
    probe = SimpleNamespace(in_outage=False)
    crowd = Crowd(probe, always_admitted=200)
    with arriving(crowd, 199):
        crowd.check("ana")
        with arriving(crowd, 1):
            with pytest.raises(Refusal, match=Code.BUSY):
                crowd.check("ana")
            probe.in_outage = True
            with pytest.raises(Refusal, match=Code.UNAVAILABLE):
                crowd.check("ana")
    crowd.check("ana")


async def test_the_slower_play_is_the_fewer_may_be_arriving():
    probe = SimpleNamespace(in_outage=False, read=AsyncMock(return_value=[Reading(1, SLOW_PATH_S / 3)]))
    crowd = Crowd(probe, always_admitted=1)
    with arriving(crowd, MAX_ARRIVING // 2 - 1):
        with arriving(crowd, 1):
            crowd.check("ana")
            for _ in range(READINGS):
                await crowd.measure()
            with pytest.raises(Refusal, match=Code.BUSY):
                crowd.check("ana")
        crowd.check("ana")


async def test_someone_who_was_just_playing_is_no_newcomer():
    crowd = Crowd(SimpleNamespace(in_outage=False), always_admitted=1)
    crowd.leave(object(), "ana")
    with arriving(crowd, MAX_ARRIVING):
        crowd.check("ana")
        with pytest.raises(Refusal, match=Code.BUSY):
            crowd.check("zé")
