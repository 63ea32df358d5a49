"""Who may do what, in a room and in a festival alike."""

import pytest

from peleja.lobby.messages import JoinQuickPlay, NewRoom
from peleja.runtime.process.settings import MINUTE
from peleja.wire import commands
from peleja.wire.bus import Arrive, MatchEnded
from peleja.wire.message import Refusal
from tests.unit.lobby.festival.by_hand import TIMINGS, ByHand

AN_ORGANISERS = (
    commands.Configure(relaxed=True),
    commands.ConfigureFestival(1),
    commands.Resize(6),
    commands.SetSeat(3, None),
    commands.Remove(2),
    commands.Rename(2, "Bobo"),
    commands.SetDoor(True),
    commands.Appoint(2),
    commands.MakeOwner(1),
    commands.MakeFestival(),
    commands.MakeRoom(),
    commands.FilterNames(False),
    commands.Hold(False),
    commands.EndEtapa(1),
    commands.EndFestival(),
    commands.ResetFestival(),
)


def assert_refused(venue, player, *asked):
    for command in asked:
        with pytest.raises(Refusal, match="not_host"):
            venue.ask(player, command)


@pytest.mark.parametrize("when", ["before the start", "in a held pause", "after the end"])
def test_a_festival_waits_for_its_organiser_and_says_so(when):
    festival = ByHand(4)
    festival.ask("P0", commands.ConfigureFestival(1 if when == "after the end" else 2))
    festival.ask("P0", commands.Hold(True))
    if when != "before the start":
        festival.start().finish()
    before = festival.view.phase, festival.scores
    festival.drop("P0")
    festival.wait(60 * MINUTE)
    assert_refused(festival, "P1", commands.Start(), *AN_ORGANISERS)
    assert (festival.view.awaited, festival.view.host, festival.own("P1").may) == ("organiser", 0, ())
    assert (festival.view.phase, festival.scores) == before


def test_a_rooms_stand_in_only_starts_the_next_match():
    room = ByHand(4, first=NewRoom)
    room.drop("P0")
    room.wait(60 * MINUTE)
    assert (room.seen_by("P1").host, room.seen_by("P1").may, room.seen_by("P2").may) == (1, ("start",), ())
    assert_refused(room, "P1", *AN_ORGANISERS)
    room.ask("P1", commands.Start())
    assert room.state.running


def test_a_newcomer_is_not_host_while_the_others_read_the_score():
    room = ByHand(3, first=NewRoom).play_a_match("P1", again=False)
    room.arrive("New")
    assert (room.seen_by("New").host, room.seen_by("New").may) == (0, ())
    assert_refused(room, "New", commands.Start(), *AN_ORGANISERS)


def test_an_owner_who_is_away_gives_up_a_needed_seat_but_not_the_room():
    room = ByHand(7, first=NewRoom).play_a_match("P1", again=False)
    room.drop("P0")
    room.ask("P1", commands.Again())
    promised = [seat.member for seat in room.seen_by("P1").next_seats]
    assert (promised, room.seen_by("P6").in_next_match) == ([6, 1, 2, 3, 4, 5], True)
    room.ask("P1", commands.Start())
    assert [entrant.member for entrant in room.state.running.entrants] == promised
    room.wait(TIMINGS.score_ms - 1)
    assert room.seen_by("P1").organisers == (0,)
    room.wait(1)
    assert room.seen_by("P1").organisers == (1,)


def test_an_owner_who_comes_back_to_no_seat_can_ask_for_one():
    room = ByHand(2, first=NewRoom)
    room.ask("P0", commands.Leave())
    room.ask("P1", commands.Start())
    room.open().arrive("P0")
    assert room.seen_by("P0").may_ask_seat
    room.ask("P0", commands.AskSeat(2))
    assert room.seen_by("P1").requests == (0,)
    room.ask("P1", commands.AnswerAsk(0, True))
    assert room.state.handover == 0


def test_the_second_organiser_does_all_but_choose_organisers(venue):
    venue.ask("P0", commands.Appoint(1))
    venue.ask("P1", commands.Configure(relaxed=True))
    assert set(venue.seen_by("P0").may) - set(venue.seen_by("P1").may) == {"appoint"}
    assert (venue.seen_by("P1").removable, venue.seen_by("P2").organisers) == ((2, 3), (0, 1))
    venue.ask("P0", commands.Appoint(None))
    assert_refused(venue, "P1", *AN_ORGANISERS)


def test_the_owner_hands_over(venue):
    venue.ask("P0", commands.MakeOwner(2))
    assert_refused(venue, "P0", commands.Start(), *AN_ORGANISERS)
    assert (venue.seen_by("P2").creator, venue.seen_by("P2").removable) == (2, (0, 1, 3))


def test_sair_lends_the_role_to_whom_the_view_says_until_the_owner_is_back(venue):
    venue.drop("P1")
    assert venue.seen_by("P0").heir == 2
    venue.ask("P0", commands.Leave())
    assert [venue.state.roster.keeps_place_for(name) for name in ("P0", "P1", "New")] == [True, True, False]
    venue.ask("P2", commands.SetDoor(True))
    assert_refused(venue, "P2", commands.MakeOwner(3))
    venue.arrive("P0")
    assert (venue.seen_by("P0").organisers, venue.seen_by("P2").may) == ((0,), ())


@pytest.mark.parametrize("begins_another", [False, True])
def test_an_heir_changes_no_name_in_the_final_standings_and_makes_nobody_the_owner(begins_another):
    festival = ByHand(4).start().finish()
    festival.ask("P0", commands.EndFestival())
    festival.ask("P0", commands.Leave())
    if begins_another:
        festival.ask("P1", commands.ResetFestival())
    festival.do(Arrive(festival.link("P1s other browser"), "P0"))
    festival.ask("P1s other browser", commands.Claim(0))
    granting = commands.AnswerClaim(4, 0, True)
    assert_refused(festival, "P1", commands.Remove(2), commands.Rename(2, "Bobo"), granting)


def test_its_only_person_is_recognised_at_once_but_the_first_browser_is_believed_over_that(venue):
    for name in ("P1", "P2", "P3"):
        venue.ask(name, commands.Leave())
    venue.drop("P0")
    venue.do(Arrive(venue.link("laptop"), "p0"))
    assert (venue.seen_by("laptop").approver, venue.seen_by("laptop").namesake) == (None, 0)
    venue.ask("laptop", commands.Claim(0))
    assert (venue.seen_by("laptop").you, "appoint" in venue.seen_by("laptop").may) == (0, True)
    venue.arrive("Friend")
    venue.ask("laptop", commands.Appoint(venue.seen_by("Friend").you))
    venue.ask("laptop", commands.SetDoor(True))
    venue.arrive("P0")
    assert venue.seen_by("Friend").may == ()
    assert ("appoint" in venue.seen_by("P0").may, venue.seen_by("laptop").may) == (True, ())


def test_whoever_took_the_owners_place_cannot_keep_her_out_by_filling_it(venue):
    for name in ("P1", "P2", "P3"):
        venue.ask(name, commands.Leave())
    venue.drop("P0")
    venue.do(Arrive(venue.link("impostor"), "P0"))
    venue.ask("impostor", commands.Claim(0))
    while venue.entry != "full":
        venue.arrive(f"Guest {len(venue.links)}")
    venue.arrive("P0")
    assert ("remove" in venue.seen_by("P0").may, venue.seen_by("impostor").may) == (True, ())


def test_a_claim_is_answered_from_the_score_and_costs_no_bot_its_level():
    room = ByHand(2, first=NewRoom)
    for command in (commands.Resize(3), commands.SetSeat(2, "forte")):
        room.ask("P0", command)
    room.play_a_match("P1", again=False).drop("P1")
    room.do(Arrive(room.link("phone"), "P1"))
    assert (room.seen_by("phone").namesake, room.seen_by("phone").approver) == (1, 0)
    room.ask("phone", commands.Claim(1))
    assert room.seen_by("P0").requests == (2,)
    room.ask("P0", commands.AnswerClaim(2, 1, True))
    assert [seat.bot or seat.member for seat in room.seen_by("phone").seats] == [0, 1, "forte"]


def test_a_closed_door_lets_in_only_those_who_have_been_here(venue):
    venue.play_a_match("P1").ask("P1", commands.Leave())
    venue.drop("P2")
    venue.ask("P0", commands.SetDoor(True))
    with pytest.raises(Refusal, match="door_closed"):
        venue.arrive("New")
    assert venue.entry == "closed"
    venue.arrive("P1")
    venue.arrive("P2")
    venue.ask("P0", commands.SetDoor(False))
    assert venue.entry == "open"


def test_among_strangers_nobody_names_another_or_turns_the_filter_off():
    venue = ByHand(4, first=JoinQuickPlay)
    venue.do(MatchEnded(venue.state.running.id, gone=True))
    venue.ask("P0", commands.MakeFestival())
    assert_refused(venue, "P0", commands.Rename(1, "Bobo"), commands.FilterNames(False))
