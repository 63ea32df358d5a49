"""What a server shows people of a saved state, through the browser's protocol and routes alone."""

import json

from peleja.gateway.identity import player_of
from peleja.runtime.process.settings import HOUR, SECOND
from peleja.wire import commands, frames
from peleja.wire.desafio import day_at
from tests.harness.desafio.challenger import enter
from tests.harness.device import Device
from tests.harness.player import Player
from tests.unit.formats.saves import machines, restored_alone, with_times_moved

OFFENSIVE_NAME = "merda"
_KINDS = ("room", "festival", "desafio", "snapshot", "refused")
_TIME_SLACK_MS = 30 * SECOND


async def look(stack, saved):
    """By viewer, each route's answer and the first frame of each kind, on the day of the saving.

    The state is put an hour ahead, so that nothing comes due.
    """
    keys = saved["keys"]
    stack.set_time(f"{day_at(keys['at'])} 12:00")
    with stack.redis.client() as redis, restored_alone(redis, keys, ahead_ms=HOUR) as shift:
        shown = {}
        for who, what, request in _requests(stack.url, saved):
            text = with_times_moved((await request).text, keys["at"] + shift, -shift)
            shown.setdefault(who, {})[what] = text
        for who, texts in (await _frames(stack.url, saved)).items():
            shown.setdefault(who, {}).update(texts)
        return shown


def _requests(url, saved):
    anyone, stored = Device(url, ""), [(kind, id) for kind, id, _ in machines(saved["keys"])]
    if saved["code"]:
        yield "anyone", "status", anyone.call("GET", f"/api/rooms/{saved['code']}")
        for replay in (key.rpartition(":")[2] for key in saved["keys"]["base64"]):
            yield "anyone", f"record {replay}", anyone.call("GET", f"/api/records/{replay}")
    for id in (id for kind, id in stored if kind == "results"):
        yield "anyone", f"results {id}", anyone.call("GET", f"/api/results/{id}")
    for name, secret in saved["people"].items():
        if ("cordel", player_of(secret)) in stored:
            yield name, "cordel", Device(url, secret).ask("/whole")
        for id in (id for kind, id in stored if kind == "challenge"):
            yield name, f"challenge {id}", Device(url, secret).call("GET", f"/api/challenges/{id}")
    for cookie in saved.get("cookies", ()):
        yield "cleared browser", cookie, Device(url, "", cookie=cookie).ask()
    for code in saved.get("links", ()):
        yield "new device", code, Device(url, "new device".ljust(32, "-")).ask("/links/accept", code)


async def _frames(url, saved):
    code, shown = saved["code"], {}
    people = reversed(saved["people"].items())
    viewers = [Player(url, name, secret) for name, secret in people if code or name in saved["tries"]]
    if code:
        # How a newcomer is seated and named tells what kind of room it is.
        screen, newcomer = (Player(url, name, f"{name:-<32}") for name in ("screen", "newcomer"))
        viewers = [screen, *viewers, newcomer]
        asks = {screen: commands.Screen(code), newcomer: commands.Enter(code, OFFENSIVE_NAME)}
    try:
        for viewer in viewers:
            await viewer.connect(companion=saved.get("companions", {}).get(viewer.name, 0))
            if code:
                await _enter(viewer, asks.get(viewer, commands.Enter(code)))
            else:
                await enter(viewer, saved["tries"][viewer.name])
            firsts = {json.loads(text)[0]: text for text in reversed(viewer.texts)}
            shown[viewer.name] = {kind: firsts[kind] for kind in _KINDS if kind in firsts}
    finally:
        for viewer in viewers:
            await viewer.close()
    return shown


async def _enter(viewer, command):
    def has(*kinds):
        return any(isinstance(frame, kinds) for frame in viewer.frames)

    await viewer.send(command)
    if isinstance(command, commands.Screen):
        await viewer.until(lambda: has(frames.Room, frames.Festival, frames.Refused), "a view")
    else:
        await viewer.until(lambda: has(frames.Room, frames.Refused), "a view")
    if viewer.room and viewer.room.match:
        await viewer.until(lambda: viewer.view or viewer.refusals, "the match")


def differences(now, before):
    """Each thing that was shown and no longer is. More may be shown now."""

    def parsed(shown):
        return {who: {kind: _content(text) for kind, text in texts.items()} for who, texts in shown.items()}

    return list(_differences(parsed(now), parsed(before), ""))


def _content(text):
    frame = json.loads(text)
    return frame[2] if isinstance(frame, list) and frame[0] == "snapshot" else frame


def _differences(now, before, path):
    if isinstance(before, dict) and isinstance(now, dict):
        for key, value in before.items():
            yield from _differences(now.get(key, "absent"), value, f"{path}/{key}")
    elif isinstance(before, list) and isinstance(now, list) and len(now) == len(before):
        for at, pair in enumerate(zip(now, before, strict=True)):
            yield from _differences(*pair, f"{path}/{at}")
    elif (path.endswith("_in_ms") or "/countdown/" in path) and type(now) is type(before) is int:
        if abs(now - before) > _TIME_SLACK_MS:
            yield f"{path}: was {before}, is {now}"
    elif now != before:
        yield f"{path}: was {before!r}, is {now!r}"
