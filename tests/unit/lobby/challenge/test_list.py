"""A challenge's list, and the cordel's part in it."""

from random import Random

import pytest

from peleja.engine.deck import deal
from peleja.lobby.challenge.machine import ChallengeMachine, Join, Report, Withdraw
from peleja.lobby.challenge.state import MAX_PEOPLE, Challenge, KeptScore, Participant
from peleja.lobby.challenge.tries import day_score, try_name
from peleja.lobby.challenge.view import view_of
from peleja.lobby.cordel import commands
from peleja.lobby.cordel.challenges import MAX_CHALLENGES
from peleja.lobby.cordel.cordels import Found
from peleja.lobby.cordel.machine import CordelMachine
from peleja.lobby.cordel.state import KeptChallenge, KeptDay, OpenTry
from peleja.runtime.machines.machine import Health, Moment
from peleja.runtime.process.settings import DAY, Timings
from peleja.wire.cordel.entries import TryOver
from peleja.wire.desafio import day_at, try_match_id
from peleja.wire.message import Refusal

NOW = 1_800_000_000_000
TODAY, TOMORROW, ENDS_AT = day_at(NOW), day_at(NOW + DAY), NOW + 30 * DAY
CORDEL = CordelMachine(Timings())


def score(failures, ended_at=NOW):
    return KeptScore(failures, 12, "ab", "o", ended_at=ended_at)


SENT = Challenge(
    deal(4, Random(0)), 9, TODAY, ENDS_AT, (Participant("rita", "Rita", score(14), is_sender=True),)
)


def after(machine, state, *commands, now=NOW):
    for command in commands:
        state = machine.step(state, command, Moment(now, Random(0), Health())).state
    return state


def challenge(*commands):
    return after(ChallengeMachine(), SENT, *commands)


def joined(id="a"):
    return commands.ChallengeJoined(KeptChallenge(id, TODAY, ENDS_AT))


def test_a_second_score_never_replaces_the_first_and_is_no_news():
    first = (Join(("bia",), "Bia"), Report(("bia",), score(20)))
    assert challenge(*first, *first, Report(("bia",), score(3, NOW + 1))) == challenge(*first)
    assert challenge(*first).answers == 1


def test_a_score_lists_nobody_who_has_not_joined():
    assert challenge(Report(("bia",), score(3))) is SENT


def test_a_full_list_refuses_only_newcomers_until_someone_leaves_it():
    crowd = [Join((f"p{n}",), f"Ana {n}") for n in range(MAX_PEOPLE - 1)]
    full, machine = challenge(*crowd), ChallengeMachine()
    with pytest.raises(Refusal):
        after(machine, full, Join(("bia",), "Bia"))
    assert after(machine, full, Join(("rita",), "Ritinha")).sender.name == "Ritinha"
    assert after(machine, full, Withdraw(("p0",)), Join(("bia",), "Bia")).entries[-1].name == "Bia"


def test_an_open_try_goes_on_after_midnight_and_one_begun_again_takes_no_place():
    begun = after(CORDEL, None, joined(), commands.TryBegun(OpenTry(TODAY, "bia")))
    assert try_name("a", SENT, Found("bia", begun), TOMORROW) == TODAY
    closed = after(CORDEL, begun, TryOver("bia", try_match_id("bia", TODAY), abandoned=True))
    assert try_name("a", SENT, Found("bia", closed), TOMORROW) == f"passado-{TODAY}"

    late = commands.DayPlayed(KeptDay(TODAY, 0, 12, 9, "ab", "o", NOW), late=True)
    bia = Found("bia", after(CORDEL, closed, late))
    listed = challenge(Join(("bia",), "Bia"), Report(("bia",), day_score(bia, "a", TODAY)))
    rows = view_of("a", listed, bia, NOW).standings
    assert [(row.place, row.name, row.failures) for row in rows] == [(1, "Rita", 14), (None, "Bia", 0)]


def test_a_cordel_outlasts_its_links_and_refuses_one_too_many_until_they_end():
    full = after(CORDEL, None, *(joined(str(n)) for n in range(MAX_CHALLENGES)), joined("0"))
    assert CORDEL.deadline(full) > ENDS_AT
    with pytest.raises(Refusal):
        after(CORDEL, full, joined())
    assert after(CORDEL, full, commands.Visit(), now=ENDS_AT).challenges == ()


def test_a_friends_answer_is_no_visit_and_makes_no_cordel():
    answered = commands.ChallengeAnswered("a", 1)
    assert after(CORDEL, after(CORDEL, None, joined()), answered, now=NOW + 5 * DAY).last_visit == NOW
    assert after(CORDEL, None, answered) is None
