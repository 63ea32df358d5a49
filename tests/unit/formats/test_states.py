"""Whatever a release stored opens whole: it is migrated, and shows each person what that release showed."""

import json
import re

import msgspec
import pytest

from peleja.lobby.room.state import Road, Room
from peleja.runtime.machines.codec import TOKEN_LENGTH, Codec
from peleja.table.match.state import MatchState
from tests.unit.formats.saves import (
    FIXTURES,
    each_fixture,
    field_of,
    fields_stored_by,
    load,
    machines,
    stored_fields,
)
from tests.unit.formats.schemas import MACHINES
from tests.unit.formats.shown import differences, look


def under(parent, names):
    return [f"{parent}/{name}" for name in names.split()]


FROZEN = sorted({file.parent.name for file in FIXTURES.glob("states/*/*.json")})
"""With the version that is about to be released, whose scenes can still be mended."""
NEVER_FILLED = {
    "1.1": [
        "match-1/game/rounds/showing/0",
        "match-1/seats/heir/bot",
        "match-1/setup/given_rounds/starter",
        "room-101/links/flips",
        "room-101/links/hidden",
    ],
    "1.2": [
        # The full cordel of `installs.py` has these.
        *under("cordel-1/unlisted", "0 1 3"),
        # Only an outage at the try's closing time sets it.
        "desafio-2/recheck_at",
        # The rest belong to a type that two families share, and only the other one uses them.
        *under("desafio-2", "ending/too_long game/choosing game/visible_motes links/flips links/hidden"),
        *under("desafio-2/game/rounds", "showing/0 starter turn winner"),
        *under("festival-2/roster/links", "flips hidden"),
        *under("festival-2/roster/members", "asked_to_start deal_after dropped_by_us leaves_at long_gone"),
        *under("festival-2/roster/members", "seat_granted wants_seat wins_elsewhere"),
        "match-2/game/rounds/failures_left",
        *under("room-2/matches", "closing ended_at report/asleep_since report/over report/replay"),
        *under("room-2/matches/report/seats", "left member trincas won"),
        "room-2/roster/members/results",
        # As in 1.1: a latecomer is no bot, and the guided round begins at seat 0.
        *under("match-2", "seats/next_occupant/bot setup/given_rounds/starter"),
    ],
}
"""By release, the fields that its fixtures leave empty."""
CHANGED_RULES = {
    r"1\.1/(festival|strangers)-\d/\w+/room/1/creator: was None, is [01]$": "A festival's owner is named.",
    r"1\.1/festival-\d/newcomer/.*/(members/0|standings/8)/name: was 'merda'": "A festival filters names.",
    r"1\.1/festival-\d/newcomer/room/1/renamed: was False": "The same.",
    r"1\.1/festival-\d/newcomer/.*/(members/0|standings/8)/portrait:": "A leaver's emblem is dealt again.",
    r"1\.1/festival-[45]/\w+/festival/1/host: .*, is 0$": "Nobody stands in for a festival's organiser.",
    r"1\.1/(festival-\d|evening-7)/\w+/room/1/claimable: was \[\]": "More absent people can be claimed.",
    r"1\.1/evening-[67]/\w+/room/1/host: was 0, is 1$": "Someone on the score comes before someone away.",
}
"""What is shown differently today on purpose, though nothing stored is lost: by fixture, viewer and path."""


@each_fixture("states/*/*.json", "stored/*/*.json", "festivals/*/*.json", "desafios/*.json")
def test_it_is_migrated_to_a_valid_state_with_no_field_left_over(fixture):
    for kind, id, value in machines(fixture["keys"]):
        machine = MACHINES[kind]
        codec = Codec(machine)
        stored = codec.decode(value)
        assert machine.is_valid(id, stored.state)
        assert codec.decode(codec.encode(stored)) == stored

        old, new = (json.loads(text[TOKEN_LENGTH:]) for text in (value, codec.encode(stored)))
        (family,) = (family for family in machine.families if family.name == new["family"])
        migrated = family.migrate(old["state"], old["format"] if "family" in old else 1)
        as_migrated = value[:TOKEN_LENGTH] + msgspec.json.encode(new | {"state": migrated})
        given, kept = (
            {path for path, _ in stored_fields(kind, v)} for v in (as_migrated, codec.encode(stored))
        )
        assert given - kept == set(), "the migration leaves fields that nothing reads"


@each_fixture("states/*/*.json")
async def test_everyone_is_shown_what_the_release_showed_them(stack, fixture, request):
    name = request.node.callspec.id
    found = differences(await look(stack, fixture), fixture["shown"])
    lost = [line for line in found if not any(re.match(rule, name + line) for rule in CHANGED_RULES)]
    assert not lost, "\n".join(lost)


async def test_a_later_moment_of_a_scene_leaves_nothing_for_an_earlier_one_to_show(stack):
    earlier, later = (load(FIXTURES / f"states/1.1/desafio-{number}.json") for number in (1, 2))
    await look(stack, later)
    assert differences(await look(stack, earlier), earlier["shown"]) == []


@each_fixture("states/*/road-*.json", "states/1.1/guided-*.json", "states/1.1/absence-*.json")
def test_a_match_on_the_road_still_counts_for_its_stop(fixture):
    states = [Codec(MACHINES[kind]).decode(value).state for kind, _, value in machines(fixture["keys"])]
    of_rooms = [s.kind.stop for s in states if isinstance(s, Room) and isinstance(s.kind, Road)]
    assert [s.setup.stop for s in states if isinstance(s, MatchState) and s.setup.stop] == of_rooms


def test_a_lost_win_is_noticed():
    shown = {"Ana": {"room": '["room", {"members": [{"wins": 2}], "starts_in_ms": 60000}]'}}

    def changed(old, new):
        return differences({"Ana": {"room": shown["Ana"]["room"].replace(old, new)}}, shown)

    assert changed('"wins": 2', '"wins": 0') == ["/Ana/room/1/members/0/wins: was 2, is 0"]
    assert changed('{"wins": 2}', "")
    assert changed("60000", "0")
    assert not changed("60000", '59000, "new": 1')


@pytest.mark.parametrize("release", FROZEN)
def test_a_releases_fixtures_fill_every_field_that_it_stores(release):
    fields = [(field_of(path), content) for path, content in fields_stored_by(release)]
    empty = {path for path, _ in fields} - {path for path, content in fields if content}
    assert empty == set(NEVER_FILLED.get(release, ())), "give each a value in a scene, or list it"
