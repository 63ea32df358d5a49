"""A cordel's rules, and merges that are cut short or cross."""

import asyncio
from random import Random
from unittest.mock import AsyncMock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peleja.lobby.cordel import commands, cordels, earnings, unlisted
from peleja.lobby.cordel.machine import AWAITING_MS, CordelMachine
from peleja.lobby.cordel.state import KeptDay, MovedTo, OpenTry
from peleja.lobby.cordel.view import streaks
from peleja.lobby.desafio.outages import days_excused_by
from peleja.runtime.machines.codec import token_of
from peleja.runtime.machines.machine import Health, Moment
from peleja.runtime.process.settings import DAY, MINUTE, Timings
from peleja.wire.cordel.entries import (
    Collection,
    DayResult,
    MatchKind,
    MatchPlayed,
    MemoryResult,
    PlayedMatch,
)
from peleja.wire.desafio import day_ends_at
from peleja.wire.message import Refusal

NOW = 1_800_000_000_000
MACHINE = CordelMachine(Timings())


def after(*steps, cordel=None, now=NOW):
    for command in steps:
        cordel = MACHINE.step(cordel, command, Moment(now, Random(0), Health())).state
    return cordel


def played(number, place=1, stop=None, stand_in=False):
    match = PlayedMatch(f"{number:012x}ff", number, MatchKind.RAPIDO, 0, place, 4, stand_in)
    return MatchPlayed("ana", match, stop)


@given(st.lists(st.integers(0, 9), min_size=1))
def test_each_match_counts_once_in_any_order(numbers):
    cordel = after(*(played(number, place=1 + number % 2) for number in numbers))
    assert [match.at for match in cordel.matches] == sorted(set(numbers))
    assert (cordel.played, cordel.won) == (len(set(numbers)), len({n for n in numbers if n % 2 == 0}))


@pytest.mark.parametrize("fingerprints", [1, 100])
def test_matches_too_old_to_list_still_count_once(monkeypatch, fingerprints):
    monkeypatch.setattr(earnings, "MAX_MATCHES", 3)
    monkeypatch.setattr(unlisted, "MAX_FINGERPRINTS", fingerprints)
    file = commands.BringIn(Collection(tuple(played(number).match for number in range(4))))
    cordel = after(file, played(4), played(5, place=2), file)
    assert (len(cordel.matches), cordel.played, cordel.won) == (3, 6, 5)
    assert len(cordel.unlisted.fingerprints) == min(3, fingerprints)


def file_of(numbers):
    return commands.BringIn(Collection(tuple(played(n, place=1 + n % 2).match for n in numbers)))


@pytest.mark.parametrize(
    ("own", "theirs"),
    [
        (range(1200), range(1200)),
        (range(1200), range(100, 1500)),
        (range(1500), range(300)),
        (range(300), range(1500)),
        (range(1200), range(1200, 2400)),
        (range(0, 3000, 2), range(0, 3600, 3)),
    ],
)
def test_long_cordels_count_each_match_once_whether_merged_or_brought_in(own, theirs):
    both = {*own, *theirs}
    for joining in (commands.TakeIn("zé", after(file_of(theirs))), file_of(theirs)):
        cordel = after(file_of(own), joining, played(0))
        assert (cordel.played, cordel.won) == (len(both), sum(n % 2 == 0 for n in both))
        assert [match.at for match in cordel.matches] == sorted(both)[-earnings.MAX_MATCHES :]


@pytest.mark.parametrize(("place", "stand_in", "road"), [(1, False, 2), (2, False, 0), (1, True, 0)])
def test_a_stop_is_won_by_the_person(place, stand_in, road):
    assert after(played(1, place, stop=2, stand_in=stand_in)).road == road


@given(st.permutations(range(3)))
def test_the_first_try_that_was_played_here_stands(order):
    day = ("2027-01-15", 40, 3, 10, "aa", "x")
    tries = [
        commands.DayPlayed(KeptDay(*day, ended_at=1)),
        commands.DayPlayed(KeptDay(day[0], 9, 12, 10, "bb", "o", ended_at=2)),
        commands.BringIn(Collection(desafios=(DayResult(day[0], 8, 12, 10, "cc", "o"),))),
    ]
    assert after(*(tries[at] for at in order)).desafios == (tries[0].result,)


@pytest.mark.parametrize(
    ("days", "excused", "expected"),
    [
        ("", "", (0, 0)),
        ("789", "", (3, 3)),
        ("78", "", (2, 2)),
        ("1237", "", (0, 3)),
        ("569", "78", (3, 3)),
        ("56", "78", (2, 2)),
        ("569", "8", (1, 2)),
    ],
)
def test_the_streak_on_the_ninth(days, excused, expected):
    days, excused = ([f"2027-03-0{day}" for day in each] for each in (days, excused))
    assert streaks([*days, "2027-03-10"], "2027-03-09", excused) == expected


@pytest.mark.parametrize(
    ("began", "ended", "days"),
    [(-5, 5, ""), (-5, 6, "1"), (60, 299, ""), (60, 300, "2"), (-60, 239, "1"), (-1, 3 * 24 * 60, "1234")],
)
def test_the_days_that_an_outage_excuses_by_minutes_from_the_firsts_end(began, ended, days):
    span = (day_ends_at("2027-03-01") + minutes * MINUTE for minutes in (began, ended))
    assert list(days_excused_by(*span)) == [f"2027-03-0{day}" for day in days]


def test_other_tries_never_push_out_the_days():
    names = ("2027-01-15", *(f"livre-{number}" for number in range(20)))
    cordel = after(*(commands.TryBegun(OpenTry(name, "ana")) for name in names))
    assert {begun.name for begun in cordel.open_tries} == {names[0], *names[-7:]}


def test_the_coachs_result_alone_makes_no_cordel_last():
    memory = commands.BringIn(Collection(memory=(MemoryResult("a", 1, 2, 1),)), create=False)
    assert not after(commands.TryBegun(OpenTry("livre-a", "ana")), memory).lasting
    assert len(after(played(1), memory).memory) == 1


def test_a_cordel_moves_only_so_many_times():
    cordel = after(played(1))
    for number in range(earnings.MAX_FORMER_PLAYERS):
        cordel = after(commands.TakeIn(str(number), after(commands.MoveOut(MovedTo("x", "")), cordel=cordel)))
    with pytest.raises(Refusal, match="too_many"):
        after(commands.MoveOut(MovedTo("x", "")), cordel=cordel)


def test_a_visit_makes_no_cordel_and_renews_one_once_a_day():
    assert after(commands.Visit()) is None
    cordel = after(played(1))
    assert after(commands.Visit(), cordel=cordel, now=NOW + 1) is cordel
    assert MACHINE.deadline(after(commands.Visit(), cordel=cordel, now=NOW + 399 * DAY)) == NOW + 799 * DAY
    assert MACHINE.deadline(after(commands.TryBegun(OpenTry("livre-a", "ana")))) == NOW + AWAITING_MS


def test_an_erased_cordel_takes_nothing_more():
    cordel = after(played(1, stop=1), commands.Erase(), played(2))
    assert (cordel.erased, cordel.played, cordel.road) == (True, 0, 0)


class TakingTurns:
    """A store whose callers overtake each other."""

    def __init__(self, rng):
        self._rng, self._values = rng, {}

    async def read(self, id):
        for _ in range(self._rng.randrange(6)):
            await asyncio.sleep(0)
        return self._values.get(id)

    async def swap(self, id, expected, value, _due, _links):
        await self.read(id)
        if token_of(self._values.get(id)) != expected:
            return self._values[id]
        self._values[id] = value
        return None


@pytest.mark.parametrize("seed", range(60))
async def test_crossing_merges_lose_and_repeat_no_match(monkeypatch, seed):
    rng = Random(seed)
    store = TakingTurns(rng)
    monkeypatch.setattr("peleja.runtime.machines.expiring.ExpiringStore", lambda *_: store)

    def lobby():
        return cordels.Cordels(None, Timings(), lambda: Moment(NOW, rng, Health()), AsyncMock())

    await asyncio.gather(
        *(lobby().move(one, MovedTo(other, "seal")) for one, other in ("ab", "bc", "ca")),
        *(lobby().submit("abc"[number % 3], played(number)) for number in range(9)),
    )
    for player in "abc":
        await lobby().find(player)
    for number in range(9):
        cordel = await lobby().read("abc"[number % 3])
        assert [match.at for match in cordel.matches].count(number) == 1
        assert cordel.played == len(cordel.matches)
