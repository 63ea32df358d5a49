"""The fixtures of released formats stay as the releases left them, and their matches play on."""

import asyncio

import pytest

from peleja.wire import commands
from tests.harness.desafio.challenger import enter
from tests.harness.festival import Festivalgoer
from tests.releases.installed import LATEST, RELEASES, old_python, probe, release
from tests.unit.formats import freeze
from tests.unit.formats.saves import FIXTURES, each_fixture, load, restored_alone
from tests.unit.formats.schemas import breaks, public_schemas

INTERNAL = {"nats/protocol-1.json", "schemas/nats.json", "schemas/grpc.json"}
"""They describe the calls between our own services, which may change."""


def contents(folder):
    return {path.relative_to(folder).as_posix(): load(path) for path in folder.rglob("*.json")}


@pytest.mark.parametrize("version", RELEASES)
def test_no_released_fixture_has_changed(version):
    (folder,) = (path.parent for path in release(version).glob("tests/**/fixtures/archived"))
    today = contents(FIXTURES)
    for name, fixture in contents(folder).items():
        if name.startswith("schemas/") and name not in INTERNAL:
            assert breaks(fixture, today[name], stored=False) == [], name
        elif name not in INTERNAL:
            assert today[name] == fixture, name


def test_a_releases_fixtures_can_not_be_frozen_again():
    with pytest.raises(SystemExit, match="is released"):
        freeze.main(LATEST)


def test_all_that_the_latest_release_published_is_still_compatible():
    released, today = probe(old_python(), "schemas"), public_schemas()
    for name in ("browser-1", "record-1", "record-desafio-1"):
        assert breaks(released[name], today[name], stored=False) == [], name


@pytest.fixture(scope="module")
def stack(tmp_path_factory, new_stack):
    with new_stack(tmp_path_factory.mktemp("states"), sweep_ms=200) as stack:
        yield stack


async def play_on(person, fixture):
    """Until they have seen two more cards or the end, if the state has a match for them."""
    if person.name in fixture["tries"]:
        await enter(person, fixture["tries"][person.name])
    elif fixture["code"]:
        await person.ask(commands.Enter(fixture["code"]))
        await person.until(lambda: not person.room or not person.room.playing or person.view, "the match")
    if person.view:
        id, goal = person.view.id, person.view.position + 2
        if person.view.pacing.choice == "step":
            await person.send(commands.Pause(id, False))
            await person.send(commands.ChoosePace(id, "normal"))
        await person.until(
            lambda: not person.view or person.view.id != id or person.over or person.view.position >= goal
        )


@each_fixture("states/*/*.json")
async def test_its_matches_play_on(stack, fixture):
    companions = fixture.get("companions", {})
    with stack.redis.client() as redis, restored_alone(redis, fixture["keys"]):
        people = [
            await Festivalgoer(stack.url, name, secret).connect(companion=companions.get(name, 0))
            for name, secret in fixture["people"].items()
        ]
        playing = [asyncio.create_task(person.play(lambda: False)) for person in people]
        try:
            await asyncio.gather(*(play_on(person, fixture) for person in people))
        finally:
            for task, person in zip(playing, people, strict=True):
                task.cancel()
                await person.close()
    assert stack.metric("peleja_errors_total", where="corrupt_state") == 0
