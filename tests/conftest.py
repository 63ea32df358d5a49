import contextlib
import functools
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from tests.harness.festival import Festivalgoer
from tests.harness.player import Player
from tests.harness.stack import Stack

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--clustered", action="store_true", help="Use Redis Cluster and three NATS nodes.")


@pytest.fixture(scope="session")
def new_stack(pytestconfig):
    return functools.partial(Stack, clustered=pytestconfig.getoption("clustered"))


@pytest.fixture(scope="session")
def server(tmp_path_factory, new_stack):
    """One `peleja serve` with no pauses, shared by the tests that change no setting and break nothing."""
    with new_stack(tmp_path_factory.mktemp("server")) as stack:
        yield stack


@pytest.fixture
def launch(tmp_path, new_stack):
    """Starts a Peleja of the test's own: `launch(turn_ms=500)`, or `launch(replicas=2)`."""
    numbers = count()
    with contextlib.ExitStack() as stacks:
        yield lambda **settings: stacks.enter_context(
            new_stack(tmp_path / f"stack-{next(numbers)}", **settings)
        )


@pytest.fixture
async def connect():
    """Connects a websocket player: `await connect(server.url, "Ana")`."""
    players = []

    async def connect(url, name="Ana", secret=None):
        players.append(Player(url, name, secret))
        return await players[-1].connect()

    yield connect
    for player in players:
        await player.close()


@pytest.fixture
async def crowd():
    """Connects festivalgoers, spread over these gateways: `await crowd([url], "Ana", "Zé")`."""
    everyone = []

    async def crowd(urls, *names):
        people = [Festivalgoer(urls[number % len(urls)], name) for number, name in enumerate(names)]
        everyone.extend(people)
        return [await person.connect() for person in people]

    yield crowd
    for person in everyone:
        await person.close()
