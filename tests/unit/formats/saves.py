"""Redis's keys as some release left them, to be put back at any later date."""

import base64
import contextlib
import json
import re
import time
from pathlib import Path

import pytest

from peleja.runtime.machines.codec import TOKEN_LENGTH
from peleja.runtime.process.settings import DAY

FIXTURES = Path(__file__).parent / "fixtures"
MACHINE_KEY = re.compile(r"peleja:\{\d+\}:(room|match|cordel|challenge|results):\w+")
_BESIDE_MACHINES = re.compile(":(record|due|desafio|device-link):")
_GENERATED_KEY = re.compile(r"\d")
"""A player or a connection, where it keys a map."""


def load(path):
    return json.loads(path.read_text("utf-8"))


def holds(new, old):
    """Whether the new document says all that the old one did."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(holds, new, old))
    return new == old


def save_keys(redis):
    """The machines with their deadlines, the records, the Desafio's days and the links to other devices."""
    saved = {"at": int(time.time() * 1000), "text": {}, "base64": {}, "hashes": {}, "due": []}
    for key in sorted(key.decode() for key in redis.scan_iter()):
        if ":record:" in key:
            saved["base64"][key] = base64.b64encode(redis.get(key)).decode()
        elif ":due:" in key:
            saved["due"] += [
                [key, id.decode(), int(at)] for id, at in redis.zrange(key, 0, -1, withscores=True)
            ]
        elif (":desafio:" in key or ":device-link:" in key) and redis.type(key) == b"hash":
            saved["hashes"][key] = {name.decode(): text.decode() for name, text in redis.hgetall(key).items()}
        elif ":desafio:" in key or MACHINE_KEY.fullmatch(key):
            saved["text"][key] = redis.get(key).decode()
    return saved


def with_times_moved(text, then, shift):
    """Those of this JSON that are about `then`, or a deadline from it."""

    def moved(number):
        return str(int(number[0]) + shift) if -2 * DAY < int(number[0]) - then < 500 * DAY else number[0]

    return re.sub(r"(?<=[:,\[])\d{13}(?=[,\]}])", moved, text)


def restore_keys(redis, saved, ahead_ms=0):
    """Every time is moved on, as if the keys had been saved just now, or that far ahead. Gives how far."""
    shift = int(time.time() * 1000) + ahead_ms - saved["at"]
    transaction = redis.pipeline()
    for key, text in saved["text"].items():
        transaction.set(key, with_times_moved(text, saved["at"], shift), px=DAY)
    for key, text in saved["base64"].items():
        transaction.set(key, base64.b64decode(text), px=DAY)
    for key, fields in saved.get("hashes", {}).items():
        transaction.hset(key, mapping=fields).pexpire(key, DAY)
    for index, id, due in saved["due"]:
        transaction.zadd(index, {id: due + shift})
    transaction.execute()
    return shift


@contextlib.contextmanager
def restored_alone(redis, saved, ahead_ms=0):
    """As `restore_keys`, with no other state: the moments of one scene share their people and their ids."""
    _forget_states(redis)
    try:
        yield restore_keys(redis, saved, ahead_ms)
    finally:
        _forget_states(redis)


def _forget_states(redis):
    for key in map(bytes.decode, redis.keys()):
        if MACHINE_KEY.fullmatch(key) or _BESIDE_MACHINES.search(key):
            redis.delete(key)


def machines(saved):
    """Each machine's kind, id and stored value."""
    for key, text in saved["text"].items():
        if found := MACHINE_KEY.fullmatch(key):
            yield found[1], key.rpartition(":")[2], text.encode()


def stored_fields(kind, value):
    """The path and the value of everything in a stored state, under the name of its format."""
    envelope = json.loads(value[TOKEN_LENGTH:])
    return _fields(f"{envelope.get('family', kind)}-{envelope['format']}", envelope["state"])


def _fields(path, value):
    yield path, value
    if isinstance(value, dict):
        for key, child in value.items():
            yield from _fields(f"{path}/{'each' if _GENERATED_KEY.search(key) else key}", child)
    elif isinstance(value, list):
        is_struct = len({type(child) for child in value if child is not None}) > 1
        for place, child in enumerate(value):
            yield from _fields(f"{path}/{place}" if is_struct else path, child)


def field_of(path):
    """One name for a type that is stored in two places: a former member, a festival's room, 1.1's Desafio."""
    path = path.replace("/former/", "/members/").replace("match-101", "match-1")
    return re.sub(r"^festival-(\d+)/room/", r"room-\1/", path)


def fields_stored_by(release):
    """As `stored_fields`, over all of its states. Its name may be a pattern."""
    for file in FIXTURES.glob(f"states/{release}/*.json"):
        for kind, _, value in machines(load(file)["keys"]):
            yield from stored_fields(kind, value)


def formats_stored_by(*releases):
    return {path.partition("/")[0] for release in releases for path, _ in fields_stored_by(release)}


def each_fixture(*patterns):
    """Runs a test on each of these files, which it takes as `fixture`."""
    paths = [path for pattern in patterns for path in sorted(FIXTURES.glob(pattern))]
    assert paths
    ids = [f"{path.parent.name}/{path.stem}" for path in paths]
    return pytest.mark.parametrize("fixture", list(map(load, paths)), ids=ids)
