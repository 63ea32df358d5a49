"""The Desafio's rules at the table."""

from random import Random

import msgspec
import pytest

from peleja.engine.deck import deal
from peleja.runtime.machines.machine import Health, Moment, Path, Tick
from peleja.runtime.process.settings import Timings
from peleja.table.desafio.rules import results_of
from peleja.table.machine import TableMachine
from peleja.table.match.state import BotPlays, Entrant, Reseat
from peleja.table.state import Settle
from peleja.wire import commands, frames
from peleja.wire.bus import Act, Attach, DealTry, Detach, Link, Role
from peleja.wire.cordel.entries import TryOver
from peleja.wire.desafio import OVERTIME_MS
from peleja.wire.follow import follow
from peleja.wire.message import Code, Refusal
from peleja.wire.setup import TrySetup
from tests.harness.desafio.challenger import bad_moves, good_moves

ID, CLOSES_AT = "0" * 12, 20_000_000
DEAL = deal(4, Random(1))
OPEN = DealTry(ID, "ana", TrySetup(DEAL, 10, "2027-01-31", CLOSES_AT))
ANAS = Link("ana", "g", "one")


class Attempt:
    """Every step checks that Ana's page agrees with a snapshot."""

    def __init__(self):
        self.machine, self.state, self.page = TableMachine(Timings()), None, None
        self.do(OPEN).do(Attach(ANAS, address_hash="abc"))

    def do(self, command, now=1_000_000, up_since=0):
        self.step = self.machine.step(
            self.state, command, Moment(now, Random(0), Health(Path(up_since, now)))
        )
        self.state = self.step.state
        assert self.machine.is_valid(ID, self.state)
        fresh = msgspec.json.decode(self.machine.snapshot(self.state, 1, "ana", now), type=frames.Snapshot)
        if self.page is not None:
            text = self.step.frames(1).match_frame("ana") if self.step.frames else None
            for event in msgspec.json.decode(text, type=frames.News).events if text else ():
                self.page = follow(self.page, event)
            assert self.page == fresh.view
        self.page = fresh.view
        return self


@pytest.mark.parametrize(("moves", "label"), [(good_moves(DEAL), "solved"), (bad_moves(DEAL), "failed")])
def test_a_try_is_played_to_its_end_and_then_settled(moves, label):
    attempt = Attempt().do(Act("ana", commands.Hurry(ID, True)))
    for position, move in enumerate(moves):
        attempt.do(Act("ana", commands.Play(ID, position, move)))
    assert (attempt.page.phase, attempt.page.pace, attempt.state.address_hash) == ("over", 0.35, "abc")
    assert attempt.step.notes[-1].label == label
    assert [type(errand) for errand in attempt.step.errands] == [Settle]


def test_a_try_waits_for_its_owner_until_it_closes():
    attempt = Attempt().do(Detach(ANAS)).do(OPEN).do(Tick(), CLOSES_AT - 1)
    assert (attempt.page.phase, attempt.page.seats[0].occupant.presence) == ("playing", "away")
    attempt.do(Tick(), CLOSES_AT)
    assert (attempt.page.phase, attempt.page.replay) == ("over", None)
    assert results_of(attempt.state) == [("ana", TryOver("ana", ID))]


def test_a_try_that_closes_after_a_card_was_turned_says_so():
    attempt = Attempt().do(Act("ana", commands.Play(ID, 0, "v0"))).do(Tick(), CLOSES_AT)
    assert results_of(attempt.state) == [("ana", TryOver("ana", ID, abandoned=True))]


@pytest.mark.parametrize("back_at", [CLOSES_AT - 60_000, CLOSES_AT + 300_000, CLOSES_AT + 20 * OVERTIME_MS])
def test_after_an_outage_a_try_has_a_whole_overtime_again(back_at):
    attempt = Attempt().do(Tick(), max(back_at, CLOSES_AT), up_since=back_at)
    assert attempt.machine.deadline(attempt.state) == back_at + OVERTIME_MS
    attempt.do(Act("ana", commands.Play(ID, 0, "v0")), back_at + OVERTIME_MS - 1, up_since=back_at)
    assert attempt.page.phase == "playing"
    assert attempt.do(Tick(), back_at + OVERTIME_MS, up_since=back_at).page.phase == "over"


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Attach(Link("ze", "g", "two")), Code.NO_SUCH_MATCH),
        (Attach(ANAS, role=Role.SCREEN), Code.NO_SUCH_MATCH),
        (Act("ze", commands.Play(ID, 0, "v0")), Code.NO_SUCH_MATCH),
        (Reseat(1, Entrant("Zé", 1, "ze")), Code.NO_SUCH_MATCH),
        (BotPlays(0, "v0"), Code.NO_SUCH_MATCH),
        (Act("ana", commands.Leave()), Code.NOT_NOW),
        (Act("ana", commands.Play(ID, 1, "v0")), Code.STALE),
        (Act("ana", commands.Play(ID, 0, "timeout")), Code.ILLEGAL_MOVE),
    ],
)
def test_nobody_else_watches_or_plays_and_the_owner_only_reveals(command, code):
    with pytest.raises(Refusal, match=code):
        Attempt().do(command)
