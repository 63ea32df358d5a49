"""Past days' Desafios, on real services."""

import time

import httpx

from peleja.gateway.identity import player_of
from peleja.runtime.process.settings import DAY, HOUR, MINUTE
from peleja.wire.desafio import PAST_DAYS, day_at
from tests.harness.desafio.brasilia import plus
from tests.harness.desafio.challenger import bad_moves, begun, enter, good_moves, play, result_of
from tests.harness.waiting import eventually


async def test_a_past_day_has_its_own_cards_and_one_try_outside_the_streak_and_counts(stack, connect, day):
    ana, deal = await begun(stack, connect, day)
    await play(ana, good_moves(deal))
    on_the_day = await result_of(ana, day)

    stack.set_time(f"{plus(day, 1)} 12:00")
    late = f"passado-{day}"
    bia, same_deal = await begun(stack, connect, late)
    assert (same_deal, bia.view.solo.late) == (deal, True)
    await play(bia, bad_moves(deal))
    watched = await bia.until(lambda: bia.view.solo.grade)
    view = await result_of(bia, late)
    assert (view.result.late, view.others, view.grade) == (True, (), watched)
    assert (watched.stars, watched.hint is not None) == (0, True)
    assert await enter(bia, late, begin=True) == view

    async with httpx.AsyncClient(headers={"peleja-secret": bia.secret}, trust_env=False) as http:
        cordel = (await http.post(f"{stack.url}/api/cordel")).json()["cordel"]
    assert (cordel["streak"], cordel["desafios"], cordel["open_tries"]) == (0, [], [])
    assert ([result["day"] for result in cordel["late_desafios"]], cordel["stars"]) == ([day], [[day, 0]])
    assert (await enter(ana, day)).others == ()
    assert (await enter(ana, late, begin=True)).result == on_the_day.result


async def test_a_day_that_nobody_played_is_dealt_once_and_kept_while_it_can_be_played(stack, connect, day):
    oldest = plus(day, -PAST_DAYS)
    _, deal = await begun(stack, connect, f"passado-{oldest}")
    with stack.redis.client() as redis:
        (key,) = redis.keys(f"peleja:*:desafio:{oldest}:deal")
        redis.pexpire(key, HOUR)  # 1.1 stored it for less long.
        assert (await begun(stack, connect, f"passado-{oldest}"))[1] == deal
        assert redis.pttl(key) > 12 * HOUR  # The rest of today.


async def test_no_day_but_a_past_one_is_dealt_late(stack, connect, day):
    ana = await connect(stack.url)
    days = [day, plus(day, 1), plus(day, -PAST_DAYS - 1), f"{day[:4]}-02-31"]
    for name in (*(f"passado-{other}" for other in days), plus(day, 1)):
        assert await enter(ana, name, begin=True) == "not_now"
    with stack.redis.client() as redis:
        assert [key for other in days for key in redis.keys(f"peleja:*:desafio:{other}:deal")] == []


async def test_a_try_that_runs_over_midnight_cannot_be_rehearsed_as_a_past_day(stack, connect, day):
    ana, _ = await begun(stack, connect, day)
    stack.set_time(f"{plus(day, 1)} 00:10")
    assert await enter(ana, f"passado-{day}", begin=True) == "not_now"


async def test_a_past_days_try_waits_for_a_week_and_its_keys_outlast_a_months_outage(stack, connect, day):
    late = f"passado-{plus(day, -3)}"
    ana, deal = await begun(stack, connect, late)
    with stack.redis.client() as redis:
        (match,) = redis.keys(f"peleja:*:match:{ana.view.id}")
        (cordel,) = redis.keys(f"peleja:*:cordel:{player_of(ana.secret)}")
        index = match.replace(f"match:{ana.view.id}".encode(), b"due:match")
        assert 37 * DAY < redis.pttl(match) < min(redis.pttl(index), redis.pttl(cordel))
    stack.set_time(f"{plus(day, 7)} 12:00")
    await play(ana, good_moves(deal))
    assert (await result_of(ana, late)).result.late


async def test_a_late_try_counts_against_its_address_unless_it_is_refused(launch, connect):
    stack = launch(rate_limits="on")
    ana, today = await connect(stack.url), day_at(int(time.time() * 1000))
    assert await enter(ana, f"passado-{plus(today, 2)}", begin=True) == "not_now"
    with stack.redis.client() as redis:

        def counted_ms():
            return sum(map(redis.pttl, redis.keys("peleja:*:limit:play:*")))

        await eventually(lambda: counted_ms() < MINUTE, "the refund")
        await begun(stack, connect, f"passado-{plus(today, -3)}")
        assert counted_ms() > MINUTE
