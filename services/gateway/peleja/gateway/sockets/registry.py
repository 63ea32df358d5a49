"""All of a gateway's websockets: letting them in, keeping them alive, and handing them over."""

import asyncio
from collections import Counter
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from peleja.gateway.http.errors import refusal_response
from peleja.gateway.limits.addresses import address_of
from peleja.gateway.limits.admission import Admission, refusal_for
from peleja.gateway.limits.forwarding import ForwardingCheck
from peleja.gateway.metrics import SOCKETS
from peleja.gateway.sockets.connection import Outbox, Socket
from peleja.gateway.sockets.session import Session
from peleja.gateway.upstream.backends import Backends
from peleja.runtime.process.run import Process
from peleja.wire.message import Code, Refusal

PATH = "/ws"
ROUND_MS = 1000
"""How often each socket is looked at."""
_LONGEST_HANDOVER_GAP_S = 0.02


class Sockets:
    def __init__(self, process: Process, release: str) -> None:
        self.backends = Backends(process, self._drop_all)
        self.outbox = Outbox()
        self._settings = process.settings
        self._activity = process.activity
        self._release = release
        self._sessions: dict[Session, None] = {}
        self._by_address: Counter[str] = Counter()
        self._forwarding = ForwardingCheck(process.settings)
        self._stopping = False
        self.admission = Admission(self.backends, process.redis, self._sessions.__len__)
        SOCKETS.set_function(lambda: len(self._sessions))

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        self._activity.note()
        address, headers = address_of(scope), Headers(scope=scope)
        if scope["path"] != PATH or not self._is_own_origin(headers):
            await send({"type": "websocket.close"})
            return
        answer_headers = self._forwarding.inspect(scope, headers, self._by_address[address])
        try:
            await self._admit(address)
        except Refusal as refusal:
            await refusal_response(refusal.code)(scope, receive, send)
            return
        self._by_address[address] += 1
        socket = Socket(receive, send, self.outbox)
        session = Session(self.backends, self.admission, socket, address, self._release)
        self._sessions[session] = None
        try:
            await send({"type": "websocket.accept", "headers": answer_headers})
            await session.run()
        finally:
            del self._sessions[session]
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    async def _admit(self, address: str) -> None:
        """Who it is isn't known yet, so these are only ceilings, well above the limits that spare members."""
        limits = self._settings.limits
        if self._stopping or not self.backends.lease.held:
            raise Refusal(Code.UNAVAILABLE)
        await self.admission.request(address)
        if not self._sessions:  # With any, `check_all` keeps it fresh.
            await self.backends.notices.fresh()
        if len(self._sessions) >= limits.socket_ceiling:
            raise refusal_for("sockets")
        if limits.rate_limits and self._by_address[address] >= 2 * limits.max_address_sockets:
            raise refusal_for("address_sockets")

    async def check_all(self) -> None:
        """Beats keep proxies from cutting a quiet socket, and their answers show that it is alive."""
        now = asyncio.get_running_loop().time()
        if self._sessions:
            self._activity.note()
            self.backends.notices.refresh()
        round_ms = min(ROUND_MS, self._settings.timings.beat_ms)
        for session in list(self._sessions):
            if session.is_reading:
                session.listened_ms += round_ms
            self._keep_alive(session, now)
        await asyncio.sleep(round_ms / 1000)

    def _keep_alive(self, session: Session, now: float) -> None:
        """A late round counts as one round, so that our own lag is never taken for a page's silence."""
        timings, socket = self._settings.timings, session.socket
        limits = self._settings.limits
        if session.in_room:
            session.in_room_at = now
        elif limits.rate_limits and (now - session.in_room_at) * 1000 >= limits.roomless_ms:
            socket.drop("silent")
        if not session.player:
            if min((now - socket.opened_at) * 1000, session.listened_ms) >= timings.hello_ms:
                socket.drop("silent")
        elif session.beat_at > socket.heard_at:
            if session.listened_ms >= timings.silence_ms / 2:
                socket.drop("silent")
        elif (
            (now - socket.spoke_at) * 1000 >= timings.beat_ms
            or (now - socket.heard_at) * 1000 >= timings.silence_ms / 2
            or session.has_news
        ):
            session.beat()

    async def hand_over(self) -> None:
        """Closes the sockets a few at a time, so that the other gateways meet no stampede."""
        self._stopping = True
        loop, sessions = asyncio.get_running_loop(), list(self._sessions)
        if not self._settings.timings.handover_ms:
            # There is no other gateway. uvicorn closes them with the same code, and waits for no answer.
            for session in sessions:
                session.socket.give_up("handover")
            return
        began, handover_s = loop.time(), self._settings.timings.handover_ms / 1000
        gap_s = min(_LONGEST_HANDOVER_GAP_S, handover_s / max(1, len(sessions)))
        for number, session in enumerate(sessions, start=1):
            session.socket.drop("handover")
            # A late one waits for nothing: even an empty sleep takes a whole turn of a busy loop.
            if (early_s := began + number * gap_s - loop.time()) > 0:
                await asyncio.sleep(early_s)

    def _drop_all(self) -> None:
        for session in self._sessions:
            session.socket.drop("handover")

    def _is_own_origin(self, headers: Headers) -> bool:
        """A browser always names the page that opens a socket; other programs name none."""
        origin = headers.get("origin")
        if origin is None:
            return True
        ours = (headers.get("host", ""), urlsplit(self._settings.public_url).netloc)
        if origin.partition("://")[2].lower() in {host.lower() for host in ours if host}:
            return True
        self._forwarding.refused_origin(headers)
        return False
