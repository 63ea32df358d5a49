"""What one player can make a match cost the others: its length, its idle seats, and its past reveals."""

import pytest

from peleja.engine.round import Outcome, legal_moves, play, reveals
from peleja.table import catch_up
from peleja.table.match.play import MAX_TURNS
from peleja.table.match.state import Entrant, Reseat
from peleja.wire import commands
from peleja.wire.bus import Attach, Link
from tests.unit.table.sitting import ANA, BIA, SPECTATOR, ZE, Sitting


def miss(sitting, turns):
    for _ in range(turns):
        sitting.reveal("v0")
        round = sitting.table.game.rounds[-1]
        sitting.reveal(next(m for m in legal_moves(round) if play(round, m)[1].outcome is Outcome.MISS))
    return sitting


def shown_on_entering(sitting, name, seen, connection=None):
    attach = Attach(Link(name, "g", connection or f"{name}-{sitting.writes}"), seen_position=seen)
    sitting.do(attach)
    return sitting.snapshot(name, catch_up.believed_position(sitting.table, attach)).missed


def history(sitting):
    return reveals(sitting.table.game.rounds[-1])


def test_the_600th_turn_of_a_round_closes_the_match_and_earlier_rounds_do_not_count():
    sitting = miss(Sitting().keep_motes(), 20)
    sitting.finish_round()
    sitting.wait(15_000)
    miss(sitting.keep_motes(), MAX_TURNS - 1)
    assert sitting.table.phase == "playing"
    view = miss(sitting, 1).pages[SPECTATOR]
    assert (view.phase, view.verdict, view.replay, view.too_long) == ("over", None, None, True)
    assert ("ended", "too_long") in sitting.notes
    assert sitting.machine.is_valid(sitting.table.id, sitting.table)


def test_a_return_late_in_a_long_round_is_shown_what_it_missed():
    sitting = miss(Sitting().keep_motes(), 100)
    assert shown_on_entering(sitting, SPECTATOR, 190) == history(sitting)[190:]
    assert shown_on_entering(miss(sitting, 2), SPECTATOR, 200) == history(sitting)[200:]


@pytest.mark.parametrize("name", ["ana", "stranger"])
def test_nobody_is_shown_reveals_from_before_their_last_move_or_first_arrival(name):
    assert shown_on_entering(miss(Sitting().keep_motes(), 4), name, 0) == ()


def test_missed_reveals_are_shown_to_one_connection_even_if_its_order_is_repeated():
    sitting = miss(Sitting().keep_motes(), 2)
    for _ in range(2):
        assert shown_on_entering(sitting, SPECTATOR, 1, "first") == history(sitting)[1:]
    assert shown_on_entering(sitting, SPECTATOR, 1, "second") == ()


def test_visitors_who_come_and_go_do_not_grow_the_match():
    sitting = Sitting(late=("bia",), absent=(BIA,))
    for number in range(200):
        name = f"visitor-{number}"
        sitting.do(Reseat(BIA, Entrant(name, 1, name, member=number)))
        sitting.connect(f"watcher-{number}")
        sitting.drop(f"watcher-{number}")
        del sitting.pages[f"watcher-{number}"]
    table = sitting.table
    assert len(table.catch_up_from) == 4
    assert len(table.seen_until) == catch_up.REMEMBERED_PEOPLE
    assert {"ana", "ze"} <= table.seen_until.keys()


@pytest.mark.parametrize(("among_strangers", "presence"), [(True, "idle"), (False, "here")])
def test_a_stranger_who_chose_no_mote_has_a_stand_in_until_they_tap(among_strangers, presence):
    sitting = Sitting(among_strangers=among_strangers)
    sitting.act("ana", commands.Keep, 1, sitting.pages["ana"].offer[0])
    sitting.wait(30_000)
    assert [sitting.presence(seat) for seat in (ANA, ZE, BIA)] == ["here", presence, presence]
    sitting.drop("ze")
    sitting.connect("ze")
    assert sitting.presence(ZE) == presence
    sitting.act("ze", commands.Resume)
    assert sitting.presence(ZE) == "here"
