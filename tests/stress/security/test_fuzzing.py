"""Seeded nonsense at every door of a running Peleja: no traceback, and nothing stored changes."""

import asyncio
import contextlib
import json
import socket
from functools import partial
from types import SimpleNamespace
from urllib.parse import quote

import grpc
import httpx
import msgspec
import nats
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from peleja.engine.deck import Deal
from peleja.gateway.limits.addresses import UPGRADE_DROPPED
from peleja.wire import bus, commands
from peleja.wire.message import PROTOCOL, Code, frame_text
from peleja.wire.setup import TrySetup
from peleja.wire.v1 import lobby_pb2, table_pb2
from tests.harness.player import Player, play_until, start_match
from tests.harness.stack import Stack
from tests.harness.waiting import PATIENCE_S, wait_for
from tests.stress.security.strategies import AWKWARD_TEXT, JSON, mangled, mutated

STRANGER = bus.Link("stranger", "gateway", "connection")
HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: h\r\nOrigin: http://h\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Extensions: permessage-deflate\r\nX-Forwarded-For: 2001:db8::1\r\n\r\n"
)
REQUESTS = [
    HANDSHAKE,
    b"GET /sala/BBBBB?a=b HTTP/1.1\r\nHost: h:80\r\nAccept-Encoding: br;q=1\r\nX-Forwarded-For: ::1\r\n\r\n",
    b"GET http://h/api/rooms/BBBBB HTTP/1.1\r\nHost: h\r\n\r\n",
    b"POST /api/replays HTTP/1.1\r\nHost: h\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n{}",
    b"POST /api/replays/reviews/0 HTTP/1.1\r\nHost: h\r\nTransfer-Encoding: chunked\r\n\r\n"
    b"2\r\n{}\r\n0\r\n\r\n",
]


def fuzz(examples):
    # Shrinking would replay a fault against servers that have already logged it.
    return settings(max_examples=examples, phases=[Phase.generate])


@pytest.fixture(scope="module")
def peleja(tmp_path_factory):
    """Four processes, with a match that sleeps because its people have gone: nothing changes by itself."""

    async def begin(url):
        players = [await Player(url, name).connect() for name in ("Ana", "Zé", "Bia")]
        await start_match(players, commands.Resize(3))
        await play_until(players, lambda: players[0].view.position >= 3)
        for player in players:
            await player.close()
        return players[0]

    unlimited = dict.fromkeys(
        ("commands_per_second", "requests_per_second", "costly_requests_per_minute", "max_wrong_codes"), 10**6
    )
    folder = tmp_path_factory.mktemp("fuzz")
    with Stack(folder, replicas=1, rate_limits="on", trusted_proxies="127.0.0.1", **unlimited) as stack:
        ana = asyncio.run(begin(stack.url))
        # A service that started before its peer logs a warning on finding it.
        for kind, peers in {"gateway": "lobby table bots", "lobby": "table", "table": "bots"}.items():
            for peer in peers.split():
                is_up = partial(stack.all(kind)[0].metric, "peleja_peer_up", peer=peer)
                wait_for(is_up, f"the {kind} to find the {peer}")
        with stack.redis.client() as redis:
            wait_for(lambda: not redis.keys("peleja:*:served:*"), "the goodbyes")
            yield SimpleNamespace(stack=stack, redis=redis, code=ana.room.code, match=ana.view.id)


def stored(redis):
    keys = [key for kind in ("room", "match", "record") for key in redis.keys(f"peleja:{{*}}:{kind}:*")]
    return dict(zip(keys, redis.mget(keys), strict=True))


# Garbage can look like these mistakes of an operator's. Each may be logged once, and nothing else may.
WARNINGS = {
    UPGRADE_DROPPED,
    "an order can't be read",
    "a lease's renewal can't be read",
    "NATS refused a message",
}


@pytest.fixture(autouse=True)
def nothing_breaks_or_changes(peleja):
    before, logged = stored(peleja.redis), [len(service.log()) for service in peleja.stack.services]
    assert len(before) == 2
    yield
    assert all(wait_for(service.is_ready) for service in peleja.stack.services)
    for service, start in zip(peleja.stack.services, logged, strict=True):
        lines = [line for line in service.log()[start:].splitlines() if '"level": "info"' not in line]
        warned = [json.loads(line)["message"] for line in lines]
        assert sorted(warned) == sorted(WARNINGS.intersection(warned)), lines
    assert stored(peleja.redis) == before


def plain(*messages):
    return [json.loads(msgspec.json.encode(message)) for message in messages]


def a_strangers_commands(match):
    return plain(
        commands.Hello(PROTOCOL, "s" * 32),
        commands.Enter("BBBBB", "Ana", match, 1),
        commands.Play(match, 3, "v0"),
        commands.Keep(match, 1, 4),
        commands.Configure("rapido", True, None),
        commands.SetSeat(1, "forte"),
        commands.Remove(0),
        commands.AnswerAsk(0, True),
        commands.React("greet"),
        commands.Start(),
        commands.Leave(),
    )


def exchange(peleja, *parts):
    """Sends each part once the one before has been answered, and reads until the server hangs up."""
    received = b""
    address = ("127.0.0.1", peleja.stack.all("gateway")[0].port)
    with socket.create_connection(address, PATIENCE_S) as connection, contextlib.suppress(ConnectionError):
        for part in parts[:-1]:
            connection.sendall(part)
            received += connection.recv(2**16)
        connection.sendall(parts[-1])
        with contextlib.suppress(OSError):
            connection.shutdown(socket.SHUT_WR)
        while chunk := connection.recv(2**16):
            received += chunk
    return received


def must_be_refused(message):
    """Chance may also make a command that anyone is allowed."""
    allowed = commands.Create | commands.Quick | commands.Visibility | commands.Ping | commands.Pong
    with contextlib.suppress(ValueError):
        msgspec.json.decode(message, type=allowed)
        return False
    with contextlib.suppress(ValueError):
        if msgspec.json.decode(message, type=commands.Leave).room is not None:
            return False
    return len(message) < 4000


def test_commands(peleja):
    valid = st.sampled_from(a_strangers_commands(peleja.match))
    texts = (valid.flatmap(mutated) | JSON).map(json.dumps) | st.text()
    messages = texts | valid.flatmap(lambda command: mangled(json.dumps(command).encode()))
    with connect(peleja.stack.url.replace("http", "ws") + "/ws", proxy=None) as stranger:
        stranger.send(frame_text(commands.Hello(PROTOCOL, "s" * 32)))
        stranger.recv()

        @fuzz(300)
        @given(messages.filter(must_be_refused))
        def refused(message):
            stranger.send(message)
            while (answer := json.loads(stranger.recv(PATIENCE_S)))[0] == "beat":
                stranger.send('["pong"]')
            assert answer[0] == "refused"
            assert answer[1] in set(Code) - {Code.UNAVAILABLE}

        refused()


_FRAMES = st.builds(
    lambda opcode, data, fin: Frame(opcode, data, fin or opcode >= Opcode.CLOSE).serialize(mask=False),
    st.sampled_from(Opcode),
    st.binary(max_size=20) | st.just(b'["ping"]'),
    st.booleans(),
).map(lambda frame: bytes([frame[0], frame[1] | 0x80]) + bytes(4) + frame[2:])


@fuzz(150)
@given(st.lists(_FRAMES | _FRAMES.flatmap(mangled), min_size=1, max_size=4))
def test_websocket_frames(peleja, frames):
    assert exchange(peleja, HANDSHAKE, b"".join(frames)).startswith(b"HTTP/1.1 101")


@fuzz(300)
@given(st.sampled_from(REQUESTS).flatmap(mangled))
def test_http_bytes(peleja, sent):
    assert b"HTTP/1.1 500" not in exchange(peleja, sent)


def test_http_routes(peleja):
    routes = ["/api/rooms/{}", "/api/records/{}", "/api/replays/{}", "/api/replays/{0}/reviews/{0}"]
    routes += ["/api/replays/reviews/{}", "/api/replays", "/sala/{}", "/partida/{}", "/assets/{}"]
    words = AWKWARD_TEXT | st.sampled_from([peleja.match, peleja.match + "0" * 24, "0", "9"])
    hosts = st.sampled_from([b"h", b"", b"[", b"h:x", b"h:99999999", b'"><b>', b"\xff", b"a/b?c#d@e"])
    with httpx.Client(base_url=peleja.stack.url, trust_env=False, timeout=PATIENCE_S) as client:

        @fuzz(200)
        @given(st.sampled_from(routes), words, hosts, st.none() | JSON.map(json.dumps) | st.binary())
        def answered(route, word, host, body):
            path, method = route.format(quote(word, safe="")), "GET" if body is None else "POST"
            response = client.request(method, path, content=body, headers={"Host": host})
            assert response.status_code != 500
            assert '"><b>' not in response.text
            assert not (path.startswith("/api/") and response.is_success) or word == ".."

        answered()


async def _request_all(url, messages):
    client = await nats.connect(url)
    try:
        asked = (client.request(subject, data, PATIENCE_S) for subject, data in messages)
        return [answer.data for answer in await asyncio.gather(*asked)]
    finally:
        await client.close()


def packed_variants(*messages):
    valid = st.sampled_from(plain(*messages))
    pack = msgspec.msgpack.encode
    return (valid.flatmap(mutated) | JSON).map(pack) | valid.map(pack).flatmap(mangled)


def test_nats_orders(peleja):
    """NATS is private, so an order that is well formed is obeyed. These are a stranger's, or for nothing."""
    nobody = "0" * 12
    for_match = packed_variants(
        bus.Order(peleja.match, bus.Act("stranger", commands.Play(peleja.match, 3, "v0"))),
        bus.Order(peleja.match, bus.Act("stranger", commands.Leave())),
        bus.Order(peleja.match, bus.Hide(STRANGER, True)),
        bus.Order(nobody, bus.Attach(STRANGER, False, 2)),
        bus.Order(nobody, bus.Detach(STRANGER, True, 5)),
        bus.Order(nobody, bus.DealTry(nobody, "stranger", TrySetup(Deal((), ()), 0, None, 0))),
    )
    for_room = packed_variants(
        bus.Order(peleja.code, bus.MatchEnded(nobody, ("stranger",), True, True)),
        bus.Order("BBBBB", bus.Detach(STRANGER)),
        bus.Order("BBBBB", bus.Close()),
        bus.Order("BBBBB", bus.Arrive(STRANGER, "Ana")),
        bus.Order("", bus.EnterTry("stranger", "2001-01-31", begin=False)),
    )
    orders = []

    @fuzz(400)
    @given(st.tuples(st.just("match"), for_match) | st.tuples(st.just("room"), for_room))
    def collect(order):
        kind, data = order
        with contextlib.suppress(ValueError, RecursionError):
            read = msgspec.msgpack.decode(data, type=bus.Order[bus.MatchOrder | bus.MatchEnded])
            is_obeyed = isinstance(read.command, bus.Attach | bus.Detach | bus.Close)
            if read.quiet or (is_obeyed and read.id in (peleja.match, peleja.code)):
                return
        orders.append((bus.orders_subject(kind), data))

    collect()
    orders.append((bus.orders_subject("match"), b"\x92\xa0\x92\xa5close" + b"\x91" * 100_000))
    for answer in asyncio.run(_request_all(peleja.stack.nats.url, orders)):
        assert b'["snapshot"' not in answer
        assert b'["room"' not in answer


def test_nats_leases_and_wake_ups(peleja):
    messages = []

    @fuzz(100)
    @given(packed_variants(bus.Renewal("nobody", "renew")), mangled(f"{peleja.match} 1".encode()))
    def collect(renewal, wake):
        messages.extend([(bus.LEASE_SUBJECT, renewal), ("peleja.wakes.match.0", wake)])

    async def publish():
        client = await nats.connect(peleja.stack.nats.url)
        for subject, data in messages:
            await client.publish(subject, data)
        valid = msgspec.msgpack.encode(bus.Renewal("nobody", "renew"))
        assert (await client.request(bus.LEASE_SUBJECT, valid, PATIENCE_S)).data == b"\xc2"
        await client.close()

    collect()
    asyncio.run(publish())


def a_strangers_requests(code, match):
    """Each is refused for a reason that no small change to it removes, or else only reads."""
    link = lobby_pb2.Link(player="stranger", gateway="g", connection="c")
    person = table_pb2.Entrant(name="Ana", portrait=1, player="stranger")
    return {
        ("lobby", "CreateRoom"): lobby_pb2.CreateRoomRequest(link=link, guided=True),
        ("lobby", "CreateFestival"): lobby_pb2.CreateFestivalRequest(link=link),
        ("lobby", "ShowOnScreen"): lobby_pb2.ShowOnScreenRequest(code=code),
        ("lobby", "QuickPlay"): lobby_pb2.QuickPlayRequest(link=link),
        ("lobby", "Act"): lobby_pb2.ActRequest(code=code, player="stranger", command=b'["remove",0]'),
        ("lobby", "PeekRoom"): lobby_pb2.PeekRoomRequest(code=code, player="stranger"),
        ("table", "OpenMatch"): table_pb2.OpenMatchRequest(
            match_id="0" * 12, room=code, setup=b'{"mode":"rapido"}', seats=[person] * 4
        ),
        ("table", "Reseat"): table_pb2.ReseatRequest(match_id=match, seat=1, entrant=person),
        ("table", "Rename"): table_pb2.RenameRequest(match_id=match, name="Zé", players=["stranger"]),
        ("table", "ReportMatch"): table_pb2.ReportMatchRequest(match_id=match),
        ("table", "GetRecord"): table_pb2.GetRecordRequest(replay_id=match + "0" * 24),
        ("table", "FindRecords"): table_pb2.FindRecordsRequest(replay_ids=[match + "0" * 24]),
        ("table", "BuildTimeline"): table_pb2.BuildTimelineRequest(record=b'{"format":"peleja/1"}'),
    }


def test_grpc_handlers(peleja):
    requests = a_strangers_requests(peleja.code, peleja.match)
    services = {
        "lobby": lobby_pb2.DESCRIPTOR.services_by_name["LobbyService"],
        "table": table_pb2.DESCRIPTOR.services_by_name["TableService"],
    }
    methods = [(kind, method) for kind, service in services.items() for method in service.methods]
    # A request with no fields has nothing to get wrong.
    assert set(requests) == {(kind, method.name) for kind, method in methods if method.input_type.fields}
    refusals = {grpc.StatusCode.INVALID_ARGUMENT, grpc.StatusCode.FAILED_PRECONDITION}
    with contextlib.ExitStack() as stack:
        channels = {
            kind: stack.enter_context(
                grpc.insecure_channel(
                    peleja.stack.settings[f"{kind}_target"], [("grpc.enable_http_proxy", 0)]
                )
            )
            for kind in services
        }

        @fuzz(400)
        @given(st.sampled_from(list(requests)), st.data())
        def refused(door, data):
            (kind, method), request = door, requests[door]
            sent = data.draw(with_one_odd_field(request) | mangled(request.SerializeToString()))
            call = channels[kind].unary_unary(f"/{services[kind].full_name}/{method}").future
            answer = call(sent, timeout=PATIENCE_S)
            reads = method in ("PeekRoom", "ShowOnScreen", "ReportMatch", "FindRecords", "BuildTimeline")
            # Renaming someone who isn't there succeeds, as it must once a match has expired.
            allowed = refusals | {grpc.StatusCode.OK} if reads or method == "Rename" else refusals
            assert answer.code() in allowed, answer.details()

        refused()


@st.composite
def with_one_odd_field(draw, request):
    changed = type(request)()
    changed.CopyFrom(request)
    message = changed
    while True:
        field = draw(st.sampled_from([f for f, _ in message.ListFields()]))
        if field.message_type is None:
            break
        message = getattr(message, field.name)
        message = draw(st.sampled_from(list(message))) if field.is_repeated else message
    values = {
        str: AWKWARD_TEXT,
        bytes: JSON.map(lambda value: json.dumps(value).encode()),
        bool: st.booleans(),
    }
    usual, number = getattr(message, field.name), st.integers(0, 2**31 - 1)
    if field.is_repeated:
        usual[0] = draw(values.get(type(usual[0]), number))
    else:
        setattr(message, field.name, draw(values.get(type(usual), number)))
    return changed.SerializeToString()
