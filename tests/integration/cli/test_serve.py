import re
import socket
import subprocess

import pytest
from click.testing import CliRunner

from peleja.cli.local import data_folder
from peleja.cli.main import main
from peleja.runtime.process.settings import BadSetting
from tests.harness.processes import PELEJA, Service, accepts, fetch
from tests.harness.waiting import wait_for


def run(*arguments, **environ):
    return subprocess.run(
        [*PELEJA, *map(str, arguments)], env=environ or None, capture_output=True, text=True
    )


def test_serve_starts_its_own_servers_prints_its_address_and_takes_them_with_it(tmp_path, monkeypatch):
    monkeypatch.setattr(data_folder, "LOCK_TIMEOUT_S", 0)
    data = tmp_path / "meus dados"
    serve = Service("serve", tmp_path, {}, arguments=["--data", str(data), "--port", "0"]).start()
    try:
        url = wait_for(lambda: re.search(r"Peleja is at (\S+)", serve.log()))[1]
        assert fetch(f"{url}/readyz") == b"ready\n"
        assert "there is no room 'ABCDE'" in run("admin", "--data", data, "show", "ABCDE").stderr
        with pytest.raises(BadSetting, match="another Peleja is using"), data_folder.lock_folder(data):
            pass
        ports = [int(port) for port in re.findall(r"@127\.0\.0\.1:(\d+)", (data / "urls.json").read_text())]
        assert [accepts(port) for port in ports] == [True, True]
        assert serve.terminate() == 0
        assert [accepts(port) for port in ports] == [False, False]
    finally:
        serve.kill()


def test_a_port_in_use_gets_one_plain_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--data", tmp_path, "--port", taken.getsockname()[1])
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "already in use" in done.stderr


def test_a_data_folder_that_cannot_be_written_gets_one_plain_line(tmp_path):
    (tmp_path / "redis").touch()
    done = run("serve", "--data", tmp_path, "--port", 0)
    assert (done.returncode, done.stderr) == (1, f"Error: can't keep data in {tmp_path}/redis: File exists\n")


@pytest.mark.parametrize("pace", ["nan", "-1", "0,5"])
def test_a_pace_that_is_no_multiplier_is_refused(pace):
    done = CliRunner().invoke(main, ["serve", "--pace", pace])
    assert (done.exit_code, "--pace" in done.stderr) == (2, True)


def test_admin_says_how_to_find_a_game(tmp_path):
    done = CliRunner().invoke(main, ["admin", "--data", str(tmp_path), "drain"], env={"PELEJA_REDIS_URL": ""})
    assert (done.exit_code, "PELEJA_REDIS_URL, or --data" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("environ", "complaint"),
    [
        ({}, "PELEJA_REDIS_URL must be set"),
        ({"PELEJA_REDIS_URL": "localhost"}, "PELEJA_REDIS_URL must look like"),
    ],
)
def test_a_service_names_the_setting_that_it_lacks(environ, complaint):
    done = run("table", PELEJA_OPS_PORT="0", **environ)
    assert (done.returncode, complaint in done.stderr, "Traceback" in done.stderr) == (1, True, False)


def test_help_lists_every_command():
    commands = re.findall(r"^  (\w+) ", CliRunner().invoke(main, ["--help"]).stdout, re.MULTILINE)
    assert {"serve", "gateway", "lobby", "table", "bots", "replay", "arena", "load", "admin"} <= set(commands)


@pytest.mark.parametrize("command", ["admin rooms", "admin show ABCDE", "backup list", "backup now"])
def test_data_may_stand_before_a_subcommand_or_after_it(tmp_path, command):
    group, *rest = command.split()
    data = ["--data", str(tmp_path)]
    for words in ([group, *data, *rest], [group, *rest, *data]):
        done = CliRunner().invoke(main, words, env={"PELEJA_REDIS_URL": ""})
        assert (done.exit_code, f" in {tmp_path}" in done.stderr) == (1, True)
