"""From one etapa to the next: results, the pause, and the bound on a slow table."""

import pytest

from peleja.lobby.messages import AskReports, CloseMatch, OpenMatch, Reported
from peleja.lobby.results.messages import ResultsKept
from peleja.runtime.machines.machine import Tick
from peleja.runtime.process.settings import MINUTE
from peleja.wire import commands
from peleja.wire.bus import MatchEnded
from peleja.wire.message import Refusal
from tests.unit.lobby.festival.by_hand import TIMINGS, ByHand

SCORE_MS, PAUSE_MS = TIMINGS.summary_ms, TIMINGS.festival_pause_ms


def test_people_are_carried_to_their_table_and_back_and_the_winners_meet():
    festival = ByHand(12)
    festival.ask("P0", commands.ConfigureFestival(2))
    festival.ask("P0", commands.Start())
    assert festival.own("P0").match is None
    winners = [table[0] for table in festival.open().tables]
    festival.finish().wait(SCORE_MS - 1)
    assert festival.own("P0").match is not None
    festival.wait(1)
    assert (festival.own("P0").match, festival.view.next_in_ms) == (None, PAUSE_MS)
    assert [standing.place for standing in festival.view.standings] == [1] * 3 + [4] * 9
    festival.wait(PAUSE_MS)
    assert set(festival.open().tables[0][:3]) == set(winners)
    festival.finish().wait(10 * MINUTE)
    festival.do(ResultsKept(festival.state.keeping.revision))
    assert (festival.view.phase, festival.state.retry_at) == ("over", None)
    assert [label for what, label in festival.notes if what == "festival"] == ["started", "finished"]

    festival.ask("P0", commands.ResetFestival())
    assert (festival.view.phase, set(festival.scores.values())) == ("gathering", {(None, 0, 0)})


def test_the_options_reach_every_table_which_is_asked_for_until_it_opens():
    festival = ByHand(7)
    festival.ask("P0", commands.Configure(mode="classico", relaxed=True, long_turns=True))
    for _ in range(2):
        festival.ask("P0", commands.Start())
    opening = festival.sent(OpenMatch)
    [setup] = {errand.setup for errand in opening}
    assert (len(opening), setup.mode, setup.clocks.turn_ms) == (2, "classico", 2 * MINUTE)
    assert setup.clocks.pause_factor == 2
    festival.wait(TIMINGS.retry_ms)
    assert festival.sent(OpenMatch) == opening * 2


def test_a_result_counts_once_by_whichever_way_and_in_whatever_order_it_comes():
    festival = ByHand(8).start()
    early, last = festival.report(1), festival.report(1, festival.tables[0][0], over=True, replay="r")
    festival.do(MatchEnded(last.match, finished=True))
    festival.wait(TIMINGS.progress_ms)
    assert last.match in festival.sent(AskReports)[-1].matches
    festival.do(Reported((last,)))
    counted = festival.state
    assert festival.scores[festival.tables[0][0]] == (1, 1, 3)
    for news in (MatchEnded(last.match, report=last), Reported((early, last)), Tick()):
        festival.do(news)
        assert festival.state is counted
    scores = festival.finish().start().scores
    festival.do(MatchEnded(last.match, report=last))
    assert festival.scores == scores


def test_a_tap_on_the_score_is_remembered_until_the_festival_hears_of_the_end():
    festival = ByHand(4).start()
    match = festival.own("P1").match
    festival.ask("P1", commands.Again(match))
    assert festival.own("P1").match == match
    festival.finish()
    assert (festival.own("P1").match, festival.own("P2").match) == (None, match)
    festival.start().ask("P2", commands.Again(match))
    assert festival.own("P2").match not in (None, match)


def test_the_pause_is_held_run_again_and_skipped():
    festival = ByHand(4).start().finish()
    festival.wait(SCORE_MS + PAUSE_MS - 1)
    festival.ask("P0", commands.Hold(True))
    festival.wait(30 * MINUTE)
    assert (festival.view.etapa, festival.view.next_in_ms) == (1, None)
    festival.ask("P0", commands.Hold(False))
    assert festival.view.next_in_ms == PAUSE_MS
    festival.ask("P0", commands.Hold(True))
    festival.start()
    assert (festival.view.etapa, festival.view.held) == (2, False)


def test_a_drain_delays_the_next_etapa():
    festival = ByHand(4).start().finish()
    festival.accepting = False
    festival.wait(5 * MINUTE)
    assert (festival.view.etapa, festival.view.delayed, festival.view.next_in_ms) == (1, True, None)
    with pytest.raises(Refusal, match="server_full"):
        festival.start()
    festival.accepting = True
    festival.wait(TIMINGS.progress_ms)
    assert (festival.view.etapa, festival.view.delayed) == (2, False)


def test_a_slow_table_is_closed_and_its_trincas_count():
    festival = ByHand(12).start().finish(1)
    assert festival.view.closes_in_ms is None
    assert festival.finish(2).view.closes_in_ms == TIMINGS.slow_table_ms
    festival.wait(TIMINGS.slow_table_ms - 1)
    assert not festival.sent(CloseMatch)
    festival.wait(1 + TIMINGS.progress_ms)
    closed = festival.report(3, over=True)
    assert set(festival.sent(CloseMatch)) == {CloseMatch(closed.match)}
    festival.do(MatchEnded(closed.match, report=closed))
    assert (festival.view.phase, festival.view.tables[2].state) == ("pause", "closed")
    assert {festival.scores[name][1:] for name in festival.tables[2]} == {(0, 1)}
    assert festival.notes.count(("closing", "slow")) == 1


def test_a_long_etapa_gives_its_slow_tables_as_long_again():
    festival = ByHand(8).start()
    festival.wait(25 * MINUTE)
    assert festival.finish(1).view.closes_in_ms == 25 * MINUTE


def test_a_table_is_not_called_asleep_while_its_pages_are_on_their_way():
    festival = ByHand(8).start()
    since_its_opening = Reported((festival.report(1, asleep_since=festival.now),))
    festival.wait(50)
    festival.do(since_its_opening)
    assert festival.view.tables[0].state == "playing"
    festival.wait(TIMINGS.progress_ms)
    festival.do(since_its_opening)
    assert festival.view.tables[0].state == "asleep"


def test_our_outage_closes_no_table():
    festival = ByHand(8).start().finish(1)
    festival.fall_asleep(2)
    festival.down_since = festival.now
    festival.wait(2 * TIMINGS.slow_table_ms)
    festival.down_since, festival.healthy_since = None, festival.now
    festival.wait(TIMINGS.festival_away_ms - 1)
    assert not festival.sent(CloseMatch)
    assert festival.view.closes_in_ms > TIMINGS.slow_table_ms / 2


def test_an_abandoned_table_is_closed_only_once_it_alone_has_kept_someone_waiting():
    festival = ByHand(8).start()
    festival.fall_asleep(2)
    festival.wait(5 * MINUTE)
    assert (festival.view.tables[1].state, festival.sent(CloseMatch)) == ("asleep", [])
    festival.finish(1).wait(TIMINGS.festival_away_ms - 1)
    assert not festival.sent(CloseMatch)
    festival.wait(TIMINGS.progress_ms)
    assert set(festival.sent(CloseMatch)) == {CloseMatch(festival.state.matches[1].id)}


def test_the_organiser_ends_an_etapa_and_a_lost_match_holds_nobody():
    festival = ByHand(8).start()
    first, second = (table.id for table in festival.state.matches)
    festival.do(Reported((festival.report(1),)))
    festival.do(MatchEnded(first, gone=True))
    name = festival.tables[0][0]
    assert (festival.own(name).match, festival.scores[name]) == (None, (1, 0, 1))
    festival.ask("P0", commands.EndEtapa(1))
    assert festival.sent(CloseMatch) == [CloseMatch(second)]
    festival.do(Reported((), lost=(second,)))
    assert festival.view.phase == "pause"
