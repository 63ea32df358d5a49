"""What a host asks of a running game. tests/stress/cli asks the same of replicas on Redis Cluster."""

import json

from peleja.runtime.clients.redis import shard_of, sharded_key
from peleja.wire import commands, frames
from tests.harness.festival import Festivalgoer, gather_at_festival
from tests.harness.player import play_until, start_match
from tests.harness.processes import fetch
from tests.harness.waiting import eventually


def told(player):
    return [f.notice for f in player.frames if isinstance(f, frames.Welcome | frames.Beat)][-1:]


async def test_rooms_lists_what_is_played_now_and_no_secret(launch, connect):
    stack = launch()
    assert stack.admin("rooms").stdout.startswith("Nobody is in a room.")
    ana, ze, bia, rui, lia = [await connect(stack.url, n) for n in ("Ana", "Zé", "Bia", "Rui", "Lia")]
    playing, waiting = await start_match([ana, ze]), await bia.create()
    teacher = await Festivalgoer(stack.url, "Lúcia").connect()
    finished = await gather_at_festival([teacher], commands.EndFestival())
    await teacher.until(lambda: teacher.festival.phase == "over")
    await rui.create()
    await rui.close()
    await lia.send(commands.Desafio("livre-a", True))
    await lia.until(lambda: lia.view)
    redis = stack.redis.client()
    redis.set(sharded_key(shard_of("BCDFG"), "room:BCDFG"), "rubbish")
    redis.zadd(sharded_key(shard_of("BCDFG"), "due:room"), {"BCDFG": 2**50})

    def listed():
        now = json.loads(stack.admin("rooms", "--json").stdout)
        return now["empty_rooms"] == 1 and now

    now = await eventually(listed)
    assert [(room["code"], room["kind"], room["state"], room["online"]) for room in now["rooms"]] == [
        (playing, "private", "playing", 2),
        (waiting, "private", "waiting", 1),
        (finished, "festival", "finished", 1),
    ]
    bots = len(ana.view.seats) - 2
    assert now["rooms"][0]["matches"] == [
        {"id": ana.view.id, "phase": "choosing", "round": 1, "people": 2, "bots": bots, "paused": False}
    ]
    assert (now["desafios"], now["unreadable"]) == (1, 1)
    text = stack.admin("rooms").stdout
    assert text.splitlines()[1].split()[:3] == [playing, "private", "playing"]
    assert "Matches running: 1. People in rooms: 4." in text
    assert "Ana" not in text + json.dumps(now)
    await teacher.close()


async def test_a_notice_and_a_drain_reach_open_sockets_new_ones_and_pages_with_none(launch, connect):
    stack, line = launch(), "Volto às <b>22h</b>"
    ana = await connect(stack.url)

    assert stack.admin("notice", "Volto", "às\n<b>22h</b>").returncode == 0
    await ana.until(lambda: told(ana) == [frames.Notice(line, draining=False)])
    assert json.loads(fetch(f"{stack.url}/api/notice")) == {"text": line, "draining": False}
    ze = await connect(stack.url, "Zé")
    assert (await ze.until(lambda: ze.frames))[0].notice.text == line

    refused = stack.admin("notice", "a" * 141)
    assert (refused.returncode, "141 characters" in refused.stderr) == (2, True)
    assert stack.admin("notice").stdout == f"{line}\n"

    stack.admin("drain")
    stack.admin("notice", "--off")
    await ana.until(lambda: told(ana) == [frames.Notice("", draining=True)])
    stack.redis.client().delete("peleja:draining")
    await ana.until(lambda: told(ana) == [None])


async def test_the_notice_is_read_only_for_pages_and_once_for_many(launch):
    stack = launch(requests_per_second=1, rate_limits="on")
    redis = stack.redis.client()

    def readings():
        return redis.info("commandstats").get("cmdstat_get", {}).get("calls", 0)

    assert readings() == 0
    assert [fetch(f"{stack.url}/api/notice") for _ in range(40)] == [b"null"] * 40
    assert 0 < readings() < 10
    assert fetch(f"{stack.url}/api/desafio")


async def test_stats_count_those_who_sat_down_and_those_who_finished(launch, connect):
    stack = launch(stats_ms=100)
    ana, ze, bia, lia = [await connect(stack.url, name) for name in ("Ana", "Zé", "Bia", "Lia")]
    await start_match([bia])
    await lia.send(commands.Desafio("livre-a", True))
    await start_match([ana, ze], commands.Configure(mode="rapido"))
    await play_until([ana, ze])
    await eventually(lambda: stack.metric("peleja_stats_people", who="newcomers_finished", span="week") == 2)

    stats = json.loads(stack.admin("stats", "--json").stdout)
    assert [stats[f"players_{span}"] for span in ("today", "7_days", "30_days")] == [4, 4, 4]
    assert (stats["returning_7_days"], stats["newcomers_7_days"], stats["matches_7_days"]) == (0, 3, 1)
    assert (len(stats["days"]), stats["days"][0]["players_by_kind"]["rapido"]) == (30, 2)
    assert stack.admin("stats").stdout.splitlines()[1].split() == ["today", "4", "0", "3", "2", "(67%)", "1"]
