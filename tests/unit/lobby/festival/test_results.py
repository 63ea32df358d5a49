"""A festival's results outlast it: the two machines together, with the errands carried by hand."""

import pytest

from peleja.lobby.results.machine import HideNames, ResultsMachine, Update
from peleja.lobby.results.messages import KeepResults, ResultsKept
from peleja.lobby.results.view import results_view
from peleja.runtime.machines.codec import Codec
from peleja.runtime.machines.machine import Health, Moment
from peleja.wire import commands
from peleja.wire.bus import Arrive, Close
from tests.unit.formats.saves import FIXTURES, load, machines
from tests.unit.lobby.festival.by_hand import TIMINGS, ByHand


class Kept(ByHand):
    def __init__(self, size, etapas=1):
        super().__init__(size)
        self.stored = {}
        self.ask("P0", commands.ConfigureFestival(etapas))

    def tell(self, id, command):
        step = ResultsMachine(TIMINGS).step(
            self.stored.get(id), command, Moment(self.now, self.rng, Health())
        )
        self.stored[id] = step.state

    def deliver(self, errand=None):
        """By default the latest errand, so any earlier one was lost."""
        errand = errand or self.sent(KeepResults)[-1]
        for id, sheet in (dict.fromkeys(errand.kept) | {sheet.id: sheet for sheet in errand.sheets}).items():
            self.tell(id, Update(errand.revision, errand.identities, errand.removed, sheet))
        if self.state:
            self.do(ResultsKept(errand.revision))
        return self

    def wait_for_expiry(self):
        while not self.sent(KeepResults):
            self.wait(max(1, self.machine.deadline(self.state) - self.now))
        assert self.state is not None, "it must wait for the errand's answer"

    def page(self, number=0):
        return results_view(list(self.stored.values())[number].sheet, 0, ())

    def rows(self, number=0):
        return {row.name: (row.place, row.wins, row.trincas) for row in self.page(number).standings}


def everyone_leaves(festival):
    for member in festival.state.roster.members:
        festival.ask(member.player, commands.Leave())


def test_the_address_is_shown_once_every_etapas_tables_are_stored():
    festival = Kept(7, etapas=2)
    first = festival.start().finish().tables
    second = festival.start().finish().tables
    assert festival.view.results is None

    page = festival.deliver().page()
    names = {row.id: row.name for row in page.standings}
    assert (festival.view.results, festival.rows(), page.organisers) == (page.id, festival.scores, ("P0",))
    assert [(table.etapa, table.number) for table in page.tables] == [(1, 1), (1, 2), (2, 1), (2, 2)]
    assert [[names[seat.person] for seat in table.seats] for table in page.tables] == first + second
    assert festival.state.retry_at is None


@pytest.mark.parametrize(
    "afterwards",
    [
        everyone_leaves,
        lambda festival: festival.ask("P0", commands.ResetFestival()),
        lambda festival: (festival.ask("P0", commands.ResetFestival()), everyone_leaves(festival)),
        lambda festival: festival.do(Close()),
    ],
)
def test_nothing_that_comes_before_the_errand_loses_them(afterwards):
    festival = Kept(5)
    scores = festival.start().finish().scores
    afterwards(festival)
    festival.errands.clear()
    festival.wait(TIMINGS.retry_ms)
    assert festival.deliver().rows() == scores


def test_a_festival_that_is_never_taken_up_again_is_kept_with_its_standings_so_far():
    festival = Kept(5, etapas=3)
    festival.ask("P0", commands.Hold(True))
    scores = festival.start().finish().scores
    festival.drop(*festival.links)
    festival.wait_for_expiry()
    assert (festival.deliver().rows(), festival.page().etapas) == (scores, 1)
    assert festival.state is None


def test_a_name_follows_into_the_codes_earlier_festivals_and_a_late_errand_undoes_nothing():
    festival = Kept(4)
    scores = festival.start().finish().deliver().scores
    early = festival.sent(KeepResults)[-1]
    festival.ask("P0", commands.ResetFestival())
    festival.ask("P0", commands.Rename(festival.id("P1"), "Lia"))
    festival.ask("P0", commands.Remove(festival.id("P2")))
    festival.deliver().deliver(early)
    scores["Lia"], scores[None] = scores.pop("P1"), scores.pop("P2")
    assert festival.rows() == scores

    second = festival.start().finish().deliver().scores
    assert (festival.rows(0), festival.rows(1)) == (scores, {n: s for n, s in second.items() if s[0]})


def test_an_operator_closes_it_only_once_the_standings_so_far_are_stored():
    festival = Kept(5, etapas=3)
    scores = festival.start().finish().scores
    festival.do(Close())
    assert festival.state is not None
    assert festival.deliver().rows() == scores
    festival.do(Close())
    assert festival.state is None


def test_leaving_and_typing_another_name_changes_none_in_an_earlier_festival():
    festival = Kept(4)
    scores = festival.start().finish().deliver().scores
    festival.ask("P0", commands.ResetFestival())
    festival.ask("P1", commands.Leave())
    festival.do(Arrive(festival.link("P1"), "Prof Chata"))
    assert festival.deliver().rows() == scores


def test_an_erased_name_never_comes_back():
    festival = Kept(4)
    festival.start().finish().deliver().tell(festival.view.results, HideNames(("P1",)))
    festival.ask("P0", commands.Rename(festival.id("P1"), "Lia"))
    assert set(festival.deliver().rows()) == {"P0", None, "P2", "P3"}
    assert "P1" not in repr(festival.stored)


def test_a_finished_festival_of_release_1_1_is_kept_even_if_nobody_comes_back():
    saved = load(FIXTURES / "states/1.1/festival-3.json")
    festival = Kept(1)
    (value,) = (value for kind, _, value in machines(saved["keys"]) if kind == "room")
    # It was saved in the pause after its first etapa.
    festival.state = Codec(festival.machine).decode(value).state.changed(code="ABCDE", etapas=1, next_at=None)
    festival.now, before = saved["keys"]["at"], festival.view
    assert before.phase == "over"
    festival.wait_for_expiry()
    assert festival.deliver().rows() == {
        s.name: (s.place, s.wins, s.trincas) for s in before.standings if s.played
    }
    assert len(festival.page().tables) == len(before.tables)
