import pytest

from peleja.engine.match import Mode
from peleja.runtime.process.settings import Timings
from peleja.table.match.rules import bots_to_ask
from peleja.table.match.state import BotKeeps, Entrant, Reseat
from peleja.wire import commands
from peleja.wire.message import Code, Refusal
from peleja.wire.options import PaceChoice, Pacing
from peleja.wire.setup import Setup
from tests.unit.table.sitting import SPECTATOR, Sitting, at_anas_turn

ALONE = ("ana", None, None)
SLEEP_MS = Timings().sleep_ms


def pauses_after_a_miss(sitting):
    hand = sitting.table.game.rounds[-1].hands[0]
    assert hand[0] != hand[-1]
    sitting.reveal("min0")
    sitting.reveal("max0")
    clock = sitting.table.clock
    return clock.opens_at - sitting.now, clock.bot_at - clock.opens_at, clock.closes_at - clock.opens_at


def test_hurrying_halves_the_pauses_and_leaves_the_time_for_a_turn():
    usual, hurried = at_anas_turn(people=ALONE), at_anas_turn(people=ALONE)
    hurried.act("ana", commands.Hurry, True)
    assert pauses_after_a_miss(usual) == (2800, 600, 45_000)
    assert pauses_after_a_miss(hurried) == (1400, 300, 45_000)
    assert [(page.hurried, page.pace) for page in hurried.pages.values()] == [(True, 0.5)] * 2


def test_a_repeat_changes_nothing_and_it_can_be_taken_back():
    sitting = at_anas_turn(people=ALONE)
    sitting.act("ana", commands.Hurry, True)
    writes = sitting.writes
    sitting.act("ana", commands.Hurry, True)
    assert sitting.writes == writes
    sitting.act("ana", commands.Hurry, False)
    assert (sitting.pages["ana"].hurried, sitting.pages["ana"].pace) == (False, 1)


def test_nobody_hurries_another_person_even_one_with_a_stand_in():
    sitting = Sitting(people=("ana", "ze", None))
    sitting.drop("ze")
    sitting.wait(21_000)
    assert sitting.table.seats[1].bot_plays
    with pytest.raises(Refusal, match=Code.NOT_NOW):
        sitting.act("ana", commands.Hurry, True)
    sitting.act("ze", commands.Leave)
    sitting.act("ana", commands.Hurry, True)
    assert sitting.pages["ana"].hurried


def test_a_spectator_cannot_hurry_a_match():
    with pytest.raises(Refusal, match=Code.NOT_SEATED):
        Sitting(people=ALONE).act(SPECTATOR, commands.Hurry, True)


def test_promising_a_seat_to_someone_ends_the_hurry():
    sitting = at_anas_turn(people=ALONE)
    sitting.act("ana", commands.Hurry, True)
    sitting.do(Reseat(1, Entrant("Bia", 1, "bia")))
    assert (sitting.pages["ana"].pace, sitting.pages["ana"].hurried) == (1, False)


@pytest.mark.parametrize(
    ("choice", "relaxed", "miss_ms"),
    [("slow", False, 5600), ("slow", True, 5600), ("normal", False, 2800), ("fast", True, 2800)],
)
def test_a_chosen_pace_changes_the_pauses_alone(choice, relaxed, miss_ms):
    sitting = at_anas_turn(people=ALONE, relaxed=relaxed)
    sitting.act("ana", commands.ChoosePace, PaceChoice(choice))
    assert pauses_after_a_miss(sitting)[::2] == (miss_ms, 45_000)
    assert sitting.pages[SPECTATOR].pacing == Pacing(choice, may_choose=True, may_pause=True)


def choosing():
    return Sitting(people=ALONE)


def late_in_her_turn():
    sitting = at_anas_turn(people=ALONE)
    sitting.wait(40_000)
    return sitting


def in_a_bots_turn():
    sitting = at_anas_turn(people=ALONE)
    pauses_after_a_miss(sitting)
    return sitting


def on_the_summary():
    sitting = Sitting(people=ALONE)
    sitting.finish_round()
    return sitting


@pytest.mark.parametrize("moment", [choosing, late_in_her_turn, in_a_bots_turn, on_the_summary])
def test_a_pause_stops_every_clock_and_bot(moment):
    sitting = moment()
    game, left_ms, bots = sitting.table.game, sitting.left_ms, bots_to_ask(sitting.table).keys()
    sitting.act("ana", commands.Pause, True)
    writes = sitting.writes
    sitting.act("ana", commands.Pause, True)
    sitting.wait(SLEEP_MS - 1)
    assert (sitting.writes, bots_to_ask(sitting.table), sitting.pages["ana"].legal) == (writes, {}, "")
    assert all(page.pacing.paused and page.asleep for page in sitting.pages.values())

    sitting.act("ana", commands.Pause, False)
    assert (sitting.table.game, sitting.left_ms, bots_to_ask(sitting.table).keys()) == (game, left_ms, bots)
    assert not sitting.pages["ana"].asleep


@pytest.mark.parametrize(("moment", "code"), [(late_in_her_turn, Code.NOT_NOW), (in_a_bots_turn, Code.STALE)])
def test_a_paused_match_takes_no_move(moment, code):
    sitting = moment()
    sitting.act("ana", commands.Pause, True)
    with pytest.raises(Refusal, match=code):
        sitting.reveal()


def test_a_pause_outlasts_a_reload_and_a_spectators_arrival_until_its_limit():
    sitting = in_a_bots_turn()
    sitting.act("ana", commands.Pause, True)
    sitting.drop("ana")
    sitting.wait(60_000)
    sitting.connect("ana")
    sitting.connect("bia")
    assert sitting.pages["ana"].pacing.paused
    assert (sitting.pages["ana"].sleep_ms, sitting.presence(0)) == (SLEEP_MS, "here")
    sitting.wait(SLEEP_MS - 60_000)
    assert (sitting.pages["ana"].phase, sitting.pages["ana"].pacing.paused) == ("over", False)


def test_promising_a_seat_to_someone_ends_the_pause_and_the_steps():
    sitting = in_a_bots_turn()
    sitting.act("ana", commands.ChoosePace, PaceChoice.STEP)
    sitting.act("ana", commands.Pause, True)
    sitting.do(Reseat(1, Entrant("Bia", 1, "bia")))
    assert (sitting.pages["ana"].pacing, sitting.pages["ana"].asleep) == (Pacing(), False)
    sitting.act("bia", commands.Leave)
    assert sitting.pages["ana"].pacing == Pacing(may_choose=True, may_pause=True)


@pytest.mark.parametrize(
    "table",
    [{"people": ("ana", "ze", None)}, {"people": ALONE, "setup": Setup(Mode.RAPIDO, in_festival=True)}],
    ids=["with another person", "in a festival"],
)
@pytest.mark.parametrize(
    "command",
    [(commands.Pause, True), (commands.ChoosePace, PaceChoice.SLOW), (commands.ChoosePace, PaceChoice.STEP)],
)
def test_nobody_holds_up_another_person(table, command):
    sitting = Sitting(**table)
    assert sitting.pages["ana"].pacing == Pacing()
    with pytest.raises(Refusal, match=Code.NOT_NOW):
        sitting.act("ana", *command)


def test_step_by_step_a_whole_match_waits_for_its_person_and_a_bot_plays_one_turn_for_each_step():
    sitting = Sitting(people=ALONE)
    sitting.act("ana", commands.ChoosePace, PaceChoice.STEP)
    steps = 0
    while (view := sitting.pages["ana"]).phase != "over":
        if asked := bots_to_ask(sitting.table):
            assert view.phase == "choosing", asked
            for seat, *_ in asked:
                sitting.do(BotKeeps(seat, view.round, sitting.table.game.choosing.offers[seat][0]))
        writes = sitting.writes
        sitting.wait(SLEEP_MS - 1)
        assert sitting.writes == writes
        if view.offer:
            sitting.keep_motes()
        elif view.phase == "summary":
            sitting.act("ana", commands.Proceed, view.round)
        elif view.legal:
            sitting.act("ana", commands.NextTurn, view.position)
            assert sitting.writes == writes
            sitting.reveal()
        else:
            sitting.act("ana", commands.NextTurn, view.position)
            assert sitting.table.clock.bot_at - sitting.now <= 600
            sitting.reveal()
            while sitting.pages["ana"].showing:
                sitting.reveal()
            sitting.act("ana", commands.NextTurn, view.position)  # A repeat lets no second turn through.
            steps += 1
    assert steps > 10
    assert view.verdict is not None
