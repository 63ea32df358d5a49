"""`peleja doctor` against real servers, sound and broken."""

import asyncio
import subprocess
import time

import nats
import pytest
from click.testing import CliRunner

from peleja.cli.backups.schedule import STATUS_KEY
from peleja.cli.doctor.backends import check_nats, check_nats_version
from peleja.cli.doctor.findings import reason_of
from peleja.cli.main import main
from peleja.runtime.process.settings import Settings
from tests.harness.faults.proxy import proxy
from tests.harness.local_game import LocalGame
from tests.harness.processes import PELEJA, NatsServer, RedisServer, free_port, variables
from tests.harness.stack import Stack
from tests.harness.waiting import eventually


def doctor(*arguments, **settings):
    """The faults and warnings, each with its cure, and all that was printed."""
    command = [*PELEJA, "doctor", *map(str, arguments)]
    environ = variables(settings) | {"XDG_DATA_HOME": "/nonexistent"}
    done = subprocess.run(command, env=environ, capture_output=True, text=True)
    assert done.stderr == ""
    lines = done.stdout.replace("\n         Do:", " Do:").splitlines()
    assert done.returncode == any(line.startswith("FAULT") for line in lines)
    return [" ".join(line.split()) for line in lines if line.startswith(("FAULT", "warning"))], done.stdout


def has(findings, *words):
    return any(all(word in finding for word in words) for finding in findings)


@pytest.fixture(scope="module")
def pods(tmp_path_factory):
    with Stack(
        tmp_path_factory.mktemp("pods"), replicas=1, trusted_proxies="127.0.0.1", backup_days=0
    ) as stack:
        yield stack


async def test_beside_serve_it_needs_only_the_folder_and_leaves_nothing_behind(tmp_path):
    with LocalGame(tmp_path, log_level="warning", backup_days=30) as game:
        await eventually(lambda: game.redis().exists(STATUS_KEY))
        findings, printed = doctor("--data", game.data)
        assert (findings, printed.count("\nok "), "skipped" in printed) == ([], 10, False), printed
        with game.redis() as redis:
            assert redis.keys("*doctor*") + redis.keys("*:room:*") == []
        async with await nats.connect(game.saved("nats_url")) as client:
            streams = {stream.config.name for stream in await client.jsm().streams_info()}
        assert streams == {"PELEJA_WAKES_ROOM", "PELEJA_WAKES_MATCH"}
    assert '"level"' not in game.log()
    stopped = CliRunner().invoke(main, ["doctor", "--data", str(game.data)], env={"PELEJA_REDIS_URL": ""})
    assert (stopped.exit_code, f"no game is running in {game.data}" in stopped.stderr) == (1, True)


def test_in_a_pod_it_finds_nothing_wrong_with_a_sound_game(pods):
    with proxy(pods.url, {"X-Forwarded-For": "203.0.113.7"}) as url:
        findings, printed = doctor(**pods.settings, public_url=url)
    assert (findings, printed.count("\nok ")) == ([], 9), printed


def test_a_proxy_that_names_the_doctors_own_private_address_is_right(pods):
    with proxy(pods.url, {"X-Forwarded-For": "127.0.0.1"}) as url:
        findings, printed = doctor("--url", url)
    assert findings == [], printed


@pytest.mark.parametrize(
    ("headers", "words"),
    [
        ({"Host": "gateway:8000"}, ("FAULT", "403", "set PELEJA_PUBLIC_URL=http://127.0.0.1")),
        ({"Upgrade": None, "Connection": "close"}, ("FAULT", "pass the Upgrade and Connection")),
        ({"X-Forwarded-For": "10.0.3.4"}, ("warning", "externalTrafficPolicy: Local")),
    ],
)
def test_from_outside_it_names_a_proxys_mistake(pods, headers, words):
    with proxy(pods.url, headers) as url:
        findings, printed = doctor("--url", url)
    assert (len(findings), has(findings, *words)) == (1, True), printed


@pytest.mark.parametrize(
    ("version", "host", "warns"),
    [((2, 9), "nats", True), ((2, 9), "127.0.0.1", False), ((2, 10), "nats", False), ((3, 0), "nats", False)],
)
def test_it_warns_of_an_old_nats_on_another_machine(version, host, warns):
    assert (check_nats_version(*version, host) is not None) == warns


def test_it_tells_one_service_from_another_and_sees_a_drain(launch):
    pods = launch(replicas=1)
    wrong = {"lobby_target": pods.settings["table_target"], "bots_target": f"127.0.0.1:{free_port()}"}
    pods.admin("drain")
    findings, printed = doctor(
        **pods.settings | wrong, public_url=f"http://127.0.0.1:{pods.all('table')[0].ops_port}"
    )
    assert has(findings, "FAULT", "not as the lobby", "PELEJA_LOBBY_TARGET"), printed
    assert has(findings, "FAULT", "bots: no answer", "PELEJA_BOTS_TARGET"), printed
    assert has(findings, "FAULT", "not with the game's page"), printed
    assert has(findings, "warning", "peleja admin drain --off"), printed


@pytest.mark.parametrize(
    ("redis_options", "redis_words", "nats_options", "nats_words"),
    [
        (
            ["--requirepass", "s3nha"],
            ("FAULT", "password"),
            ["--user", "a", "--pass", "s3nha"],
            ("password",),
        ),
        (["--maxmemory", "1"], ("FAULT", "a write", "maxmemory"), None, ("a timer fails", "JetStream")),
        (
            ["--user", "default", "on", "nopass", "~*", "+@all", "-@scripting"],
            ("FAULT", "a script fails", "NOPERM"),
            [],
            ("no table carries out",),
        ),
        (
            ["--maxmemory", "1gb", "--maxmemory-policy", "allkeys-lru"],
            ("warning", "noeviction"),
            [],
            ("no lobby carries out",),
        ),
    ],
    ids=["passwords", "full Redis, no JetStream", "no scripts, no table", "eviction, no lobby"],
)
def test_it_gives_a_backends_own_reason(tmp_path, redis_options, redis_words, nats_options, nats_words):
    redis, bus = RedisServer(tmp_path, *redis_options), NatsServer(tmp_path, *(nats_options or ()))
    if nats_options is None:
        bus.command.remove("-js")
    try:
        for server in (redis, bus):
            server.start().wait_ready()
        findings, printed = doctor(redis_url=redis.url, nats_url=bus.url, port=free_port())
    finally:
        redis.kill()
        bus.kill()
    assert has(findings, "Redis:", *redis_words), printed
    assert has(findings, "FAULT NATS:", *nats_words), printed
    assert has(findings, "FAULT Site: can't open", "refused"), printed


async def test_it_does_not_blame_nats_for_its_own_lag(tmp_path, monkeypatch):
    monkeypatch.setattr("peleja.cli.doctor.backends.TIMEOUT_S", 1)
    server = NatsServer(tmp_path).start().wait_ready()
    try:
        asyncio.get_running_loop().call_soon(time.sleep, 1.1)
        findings = [finding async for finding in check_nats(Settings(nats_url=server.url))]
    finally:
        server.kill()
    assert findings[0].what == "a timer fires"


async def test_it_calls_a_timeout_by_its_name():
    with pytest.raises(TimeoutError) as raised:
        await asyncio.wait_for(asyncio.Future(), 0.01)
    assert reason_of(raised.value).startswith("no answer in")
