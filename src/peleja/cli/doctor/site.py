"""The page and a websocket, through whatever proxy stands before them, as a player's browser uses them."""

import asyncio
import secrets
import ssl
import urllib.error
import urllib.request
from http import HTTPStatus
from http.client import HTTPException

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.typing import Origin

from peleja.cli.doctor.findings import TIMEOUT_S, Finding, Findings, Verdict, reason_of
from peleja.gateway.limits.forwarding import ADVICE, CLIENT_HEADER, PROBE_HEADER, Forwarding
from peleja.runtime.clients.tls import tls_context
from peleja.runtime.process.settings import Settings
from peleja.wire import commands, frames
from peleja.wire.message import PROTOCOL, Code, Refusal, frame_text

_decode = msgspec.json.Decoder(frames.Frame).decode

_PAGE_MARK = b'name="peleja-release"'
_MAX_PAGE_BYTES = 2**20
_PASS_UPGRADES = "have the proxy pass the Upgrade and Connection headers of /ws, over HTTP/1.1."
_READ_LOGS = "mend the faults above, or else read the gateway's log."
_HANDSHAKE_CURES: dict[int, str] = {
    HTTPStatus.FORBIDDEN: "set PELEJA_PUBLIC_URL={url} on the gateway, or have the proxy keep Host.",
    HTTPStatus.TOO_MANY_REQUESTS: "wait a minute. Behind a proxy, check PELEJA_TRUSTED_PROXIES.",
    HTTPStatus.SERVICE_UNAVAILABLE: _READ_LOGS,
}


async def check_site(url: str, settings: Settings) -> Findings:
    # Reading the system's authorities would hold up the other checks, whose time is running.
    tls = await asyncio.to_thread(tls_context, settings)
    try:
        status, reached, page = await asyncio.to_thread(_get, f"{url}/", tls)
        ready_status, _, readiness = await asyncio.to_thread(_get, f"{url}/readyz", tls)
    except (OSError, HTTPException) as error:
        yield _unreachable(url, error)
        return
    if reached != f"{url}/":
        cure = "give the address that players end at, in PELEJA_PUBLIC_URL or --url."
        yield Finding(Verdict.FAULT, f"{url} redirects to {reached}", cure)
        return
    if status == HTTPStatus.OK and _PAGE_MARK in page:
        yield Finding(Verdict.OK, f"{url} serves the page")
    else:
        cure = "have the proxy send every path to a running gateway, whose client is built."
        yield Finding(Verdict.FAULT, f"{url} answers {status}, and not with the game's page", cure)
    # A proxy may well keep /readyz to itself, so only the gateway's own complaint counts.
    if ready_status == HTTPStatus.SERVICE_UNAVAILABLE and readiness.startswith(b"waiting for"):
        yield Finding(
            Verdict.FAULT, f"the gateway is {readiness.decode(errors='replace').strip()}", _READ_LOGS
        )
    async for finding in _check_socket(url, tls):
        yield finding


def _unreachable(url: str, error: Exception) -> Finding:
    cause = error.reason if isinstance(error, urllib.error.URLError) else error
    if isinstance(cause, ssl.SSLError):
        cure = "serve a valid certificate for that name. Name an authority of your own in PELEJA_TLS_CA_FILE."
    else:
        cure = (
            "see that the gateway and its proxy run, and that the name leads to them. If a network policy"
            f" keeps this machine in, run `peleja doctor --url {url}` from outside."
        )
    why = reason_of(cause) if isinstance(cause, Exception) else cause
    return Finding(Verdict.FAULT, f"can't open {url}: {why}", cure)


def _get(url: str, tls: ssl.SSLContext) -> tuple[int, str, bytes]:
    """The status, the address after any redirects, and the body."""
    direct = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=tls)
    )
    direct.addheaders = [("User-Agent", "peleja-doctor")]
    try:
        response = direct.open(url, timeout=TIMEOUT_S)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, response.url, response.read(_MAX_PAGE_BYTES)


async def _check_socket(url: str, tls: ssl.SSLContext) -> Findings:
    try:
        socket = await connect(
            f"ws{url.removeprefix('http')}/ws",
            origin=Origin(url),
            additional_headers={PROBE_HEADER: "?"},
            ssl=tls if url.startswith("https:") else None,
            proxy=None,
            open_timeout=TIMEOUT_S,
            close_timeout=1,
        )
    except InvalidStatus as error:
        status = error.response.status_code
        cure = _HANDSHAKE_CURES.get(status, _PASS_UPGRADES).format(url=url)
        yield Finding(Verdict.FAULT, f"a websocket is refused with {status}", cure)
        return
    except (OSError, WebSocketException) as error:
        yield Finding(Verdict.FAULT, f"a websocket doesn't open: {reason_of(error)}", _PASS_UPGRADES)
        return
    async with socket:
        forwarding = _forwarding(socket)
        yield await _visit(socket)
        if advice := next((advice for kind, advice in ADVICE.items() if kind == forwarding), None):
            what, _, cure = advice.partition(". ")
            yield Finding(Verdict.WARNING, what, f"{cure[0].lower()}{cure[1:]}.")


def _forwarding(socket: ClientConnection) -> str | None:
    assert socket.response is not None
    forwarding, client = map(socket.response.headers.get, (PROBE_HEADER, CLIENT_HEADER))
    # Beside the game, the doctor's own address is a private one, and the proxy is right to name it.
    return None if forwarding == Forwarding.INTERNAL and client == socket.local_address[0] else forwarding


async def _visit(socket: ClientConnection) -> Finding:
    """Makes a room, which tries gRPC to the lobby, and leaves it, which tries NATS."""
    step, cure = "is greeted", "have the proxy pass a websocket's messages both ways, unbuffered."
    try:
        await _ask(socket, commands.Hello(PROTOCOL, secrets.token_hex(16)), frames.Welcome)
        step, cure = "makes a room", _READ_LOGS
        await _ask(socket, commands.Create("doctor"), frames.Room)
        step = "hears from its room"
        await _ask(socket, commands.Leave(), frames.Dismissed)
    except Refusal as refusal:
        if refusal.code is Code.SERVER_FULL:
            cure = "end a drain (`peleja admin drain --off`), free Redis's memory, or add a gateway."
            return Finding(Verdict.WARNING, "a websocket opens, but new rooms are refused", cure)
        return Finding(Verdict.FAULT, f"a websocket opens, but never {step}: {refusal.code}", _READ_LOGS)
    except (OSError, WebSocketException, msgspec.DecodeError) as error:
        return Finding(Verdict.FAULT, f"a websocket opens, but never {step}: {reason_of(error)}", cure)
    return Finding(Verdict.OK, "a websocket opens, makes a room and leaves it")


async def _ask(socket: ClientConnection, command: commands.Command, answer: type) -> None:
    async with asyncio.timeout(TIMEOUT_S):
        await socket.send(frame_text(command))
        while not isinstance(frame := _decode(await socket.recv()), answer):
            if isinstance(frame, frames.Refused):
                raise Refusal(frame.code)
