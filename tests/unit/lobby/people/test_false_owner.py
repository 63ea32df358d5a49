"""A claim to be the owner may be false. It does no lasting harm, and a true one still works."""

import pytest

from peleja.lobby.messages import NewRoom
from peleja.runtime.process.settings import HOUR
from peleja.wire import commands
from peleja.wire.bus import Arrive
from peleja.wire.message import HIDDEN_NAME, Refusal
from tests.unit.lobby.festival.by_hand import ByHand


def claim(venue, browser, id=0, approver=None):
    venue.do(Arrive(venue.link(browser), f"P{id}"))
    asker = venue.seen_by(browser).you
    venue.ask(browser, commands.Claim(id))
    if approver:
        venue.ask(approver, commands.AnswerClaim(asker, id, True))


def left_alone(venue):
    for name in ("P1", "P2", "P3"):
        venue.ask(name, commands.Leave())
    venue.drop("P0")
    return venue


@pytest.fixture
def usurped(venue):
    """P0 and P2 have each won a match, and P3 is removed. Then P1 is fooled, as a stand-in or a second."""
    venue.play_a_match("P0").play_a_match("P2").ask("P0", commands.Remove(3))
    if venue.seen_by("P0").festival:
        venue.ask("P0", commands.Appoint(1))
    venue.drop("P0")
    claim(venue, "impostor", approver="P1")
    return venue


def earned(person):
    return person.name, person.wins, person.results


def test_the_owners_return_undoes_the_removals_since_the_claim_and_no_others(usurped):
    before = usurped.state.roster.member(2)
    usurped.ask("impostor", commands.Remove(2))
    usurped.ask("impostor", commands.SetDoor(True))
    with pytest.raises(Refusal, match="removed"):
        usurped.arrive("P2")
    usurped.arrive("P0")
    assert usurped.state.roster.person(2).name == HIDDEN_NAME
    with pytest.raises(Refusal, match="nickname_needed"):
        usurped.do(Arrive(usurped.link("P2"), None))
    usurped.arrive("P2")
    assert earned(usurped.state.roster.member(2)) == earned(before)
    assert [each.name for each in usurped.state.renamings if each.member == 2] == ["P2", "P2"]
    with pytest.raises(Refusal, match="removed"):
        usurped.arrive("P3")
    usurped.ask("P0", commands.SetDoor(False))
    assert usurped.entry == "open"


@pytest.mark.parametrize("how", ["by removing the impostor", "once the impostor is away"])
def test_the_owner_takes_back_her_name_and_results_on_her_own_word(usurped, how):
    before = usurped.state.roster.member(0)
    usurped.arrive("P0")
    if how == "by removing the impostor":
        usurped.ask("P0", commands.Remove(0))
        with pytest.raises(Refusal, match="removed"):
            usurped.arrive("impostor")
    else:
        usurped.drop("impostor")
        usurped.ask("P0", commands.Claim(usurped.seen_by("P0").namesake))
    assert earned(usurped.state.roster.member_of("P0")) == earned(before)
    assert (usurped.seen_by("P0").organisers, usurped.state.roster.owners_old_id) == ((0,), None)
    assert all(each.member != 0 or each.name == "P0" for each in usurped.state.renamings)


def test_an_owner_who_sits_in_a_match_takes_her_name_back_after_it():
    room = ByHand(3, first=NewRoom).play_a_match("P0")
    room.drop("P0")
    claim(room, "impostor", approver="P1")
    room.arrive("P0")
    room.start().ask("P0", commands.Remove(0))
    room.end_match("P1").ask("P0", commands.Claim(room.seen_by("P0").namesake))
    assert earned(room.state.roster.member_of("P0")) == ("P0", 1, ())


def test_the_owner_does_not_take_on_a_name_that_the_impostor_chose(usurped):
    usurped.ask("impostor", commands.Rename(0, "Bobo"))
    usurped.arrive("P0")
    usurped.ask("P0", commands.Remove(0))
    assert usurped.state.roster.member_of("P0").name == "P0"
    assert "Bobo" not in [each.name for each in usurped.state.renamings]


def test_an_owner_who_removes_the_impostor_from_a_match_may_ask_for_that_seat():
    room = ByHand(3, first=NewRoom)
    room.drop("P0")
    claim(room, "impostor", approver="P1")
    room.ask("impostor", commands.Start())
    room.open().arrive("P0")
    room.ask("P0", commands.Remove(0))
    assert room.seen_by("P0").may_ask_seat


def test_no_accomplice_hides_the_owners_name(usurped):
    usurped.ask("impostor", commands.MakeOwner(2))
    assert usurped.seen_by("P2").removable == (1,)
    usurped.arrive("P0")
    usurped.ask("P0", commands.Appoint(1))
    assert (usurped.seen_by("P1").removable, usurped.seen_by("P2").may) == ((2,), ())


def test_an_impostor_who_leaves_does_not_end_it(venue):
    claim(left_alone(venue), "impostor")
    assert not venue.seen_by("impostor").ends_if_you_leave
    venue.ask("impostor", commands.Leave())
    venue.wait(12 * HOUR)
    venue.arrive("P0")
    assert "appoint" in venue.seen_by("P0").may


def test_an_owner_on_her_second_browser_is_believed_over_a_later_claim(venue):
    claim(left_alone(venue), "phone")
    venue.drop("phone")
    claim(venue, "impostor")
    venue.do(Arrive(venue.link("phone"), "P0"))
    venue.ask("phone", commands.Remove(0))
    assert venue.state.roster.member(venue.state.roster.owner).name == "P0"
    venue.arrive("Guest")
    assert venue.seen_by("phone").removable == (venue.seen_by("Guest").you,)


def test_a_claim_makes_no_festival_of_a_room_with_a_tally():
    room = ByHand(2, first=NewRoom).play_a_match("P1")
    room.drop("P0")
    claim(room, "impostor", approver="P1")
    with pytest.raises(Refusal, match="not_host"):
        room.ask("impostor", commands.MakeFestival())


def test_a_stand_in_does_not_say_who_is_the_second_organiser():
    room = ByHand(3, first=NewRoom)
    room.ask("P0", commands.Appoint(1))
    room.drop("P0", "P1")
    with pytest.raises(Refusal, match="not_host"):
        claim(room, "phone", 1, approver="P2")
    assert (room.seen_by("phone").approver, room.seen_by("P2").requests) == (0, ())
    room.arrive("P0")
    room.ask("P0", commands.AnswerClaim(3, 1, True))
    assert "remove" in room.seen_by("phone").may


def test_typing_the_teachers_name_gives_no_power_over_an_earlier_festivals_results():
    festival = ByHand(4).start().finish()
    festival.ask("P0", commands.EndFestival())
    festival.ask("P0", commands.ResetFestival())
    claim(left_alone(festival), "pupil")
    assert festival.own("pupil").may == ()
