"""Who may make a room or enter one.

Neither a full gateway nor what others do at the same address keeps a member out of their own room.
"""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager

from peleja.gateway.limits.address_hash import hash_address
from peleja.gateway.limits.crowd import Crowd
from peleja.gateway.limits.shared_counts import SlidingWindow, SocketCounts
from peleja.gateway.limits.token_bucket import CROWD_BURST_S, Buckets
from peleja.gateway.limits.wrong_codes import WrongCodes
from peleja.gateway.metrics import LIMITS_HIT
from peleja.gateway.upstream.backends import Backends
from peleja.runtime.allowances import KEY_BYTES, play_allowance
from peleja.runtime.clients import rpc
from peleja.runtime.clients.redis import Redis
from peleja.runtime.presence.leases import Leases
from peleja.runtime.process.logs import warn_seldom
from peleja.runtime.process.settings import HOUR, MINUTE
from peleja.wire.ids import read_code
from peleja.wire.message import Code, Refusal
from peleja.wire.v1 import lobby_pb2

log = logging.getLogger(__name__)

_WAITING_SHARE = 0.75
_CODES = {
    "sockets": Code.SERVER_FULL,
    "address_sockets": Code.TOO_MANY,
    "player_sockets": Code.TOO_MANY,
    "address_rooms": Code.TOO_MANY,
    "player_rooms": Code.TOO_MANY,
    "address_imports": Code.TOO_MANY,
    "address_play": Code.TOO_MANY,
    "body": Code.MALFORMED,
}


def refusal_for(limit: str) -> Refusal:
    LIMITS_HIT[limit].inc()
    return Refusal(_CODES.get(limit, Code.TOO_FAST))


class Visitor:
    """One socket, as the limits see it."""

    def __init__(
        self, address: str, turn: Callable[[], AbstractAsyncContextManager[None]] = contextlib.nullcontext
    ) -> None:
        self.address = address
        self.turn = turn
        """Its place in the queue of arrivals."""
        self.player = ""
        self.counted = False


class Admission:
    def __init__(self, backends: Backends, redis: Redis, open_sockets: Callable[[], int]) -> None:
        self._backends = backends
        self._limits = limits = backends.settings.limits
        self._open_sockets = open_sockets
        self.socket_counts = SocketCounts(redis, Leases(redis, backends.settings.timings), backends.lease)
        self.crowd = Crowd(backends.load_probe, limits.always_admitted)
        self._requests = Buckets(limits.requests_per_second)
        self._commands = Buckets(limits.address_commands_per_second, CROWD_BURST_S)
        self._pages = Buckets(limits.address_commands_per_second)
        self._costly = SlidingWindow(redis, "costly", limits.costly_requests_per_minute, MINUTE)
        self._wrong_codes = WrongCodes(redis, limits, backends.tasks)
        self._address_rooms = SlidingWindow(redis, "rooms", limits.address_rooms_per_hour, HOUR)
        self._player_rooms = SlidingWindow(redis, "rooms", limits.player_rooms_per_hour, HOUR)
        self._play = play_allowance(redis, backends.settings)

    @property
    def is_short_of_sockets(self) -> bool:
        """Those that are left are not for people who only wait."""
        return self._open_sockets() > self._limits.max_sockets * _WAITING_SHARE

    async def request(self, address: str, *, costly: bool = False) -> None:
        """Counts a websocket's handshake or a call to the API, or refuses it."""
        if not self._limits.rate_limits:
            return
        if not self._requests.take(address, asyncio.get_running_loop().time()):
            raise refusal_for("requests")
        if costly and not await self._costly.take(address, secrets.token_hex(4)):
            raise refusal_for("costly_requests")

    async def pace_command(self, address: str, cost: int) -> None:
        """Past their address's rate, its sockets take turns. None is refused for what its neighbours send."""
        await self._pace(self._commands, address, cost)

    async def pace_page(self, address: str, cost: int) -> None:
        """The same for requests outside the API, which have an allowance of their own."""
        await self._pace(self._pages, address, cost)

    async def _pace(self, buckets: Buckets, address: str, cost: int) -> None:
        if self._limits.rate_limits:
            now = asyncio.get_running_loop().time()
            if wait_s := buckets.of(address, now).borrow(now, cost):
                LIMITS_HIT["address_commands"].inc()
                await asyncio.sleep(wait_s)

    @contextlib.asynccontextmanager
    async def creating(self, visitor: Visitor) -> AsyncIterator[None]:
        """Wraps Criar sala, Jogar agora and a new Desafio. One that fails is not counted."""
        self.crowd.check(visitor.player)
        async with self._counting(visitor) as exceeded:
            if exceeded:
                raise refusal_for(exceeded)
            await self.starting(visitor)
            room = secrets.token_hex(4)
            with contextlib.ExitStack() as refunds:
                for limit, window, subject in self._room_limits(visitor):
                    if not await window.take(subject, room):
                        raise refusal_for(limit)
                    refunds.callback(self._give_back, window, subject, room)
                yield
                refunds.pop_all()

    @contextlib.asynccontextmanager
    async def entering(self, visitor: Visitor, typed: str) -> AsyncIterator[None]:
        async with (
            self._counting(visitor) as exceeded,
            self.trying_code(visitor, typed, exceeded or await self._play_limit(visitor)),
        ):
            yield

    async def starting(self, visitor: Visitor) -> None:
        """Refuses a new match to an address whose results have filled its share of the cordels."""
        if limit := await self._play_limit(visitor):
            raise refusal_for(limit)

    @contextlib.asynccontextmanager
    async def late_try(self, visitor: Visitor) -> AsyncIterator[None]:
        """As `creating`. A past day's try far outlasts the hourly limits, so it also counts as play."""
        address_hash = hash_address(visitor.address, self._limits)
        async with self.creating(visitor):
            await self._play.add(address_hash, KEY_BYTES)
            try:
                yield
            except Refusal:
                self._backends.tasks.spawn(self._play.add(address_hash, -KEY_BYTES))
                raise

    async def _play_limit(self, visitor: Visitor) -> str:
        if not await self._play.is_spent(hash_address(visitor.address, self._limits)):
            return ""
        cure = "Check PELEJA_TRUSTED_PROXIES. If the players are real, raise PELEJA_ADDRESS_PLAY_BYTES."
        warn_seldom(log, "an address has filled its share of the cordels, and can begin no match", cure=cure)
        return "address_play"

    @contextlib.asynccontextmanager
    async def resuming(self, visitor: Visitor) -> AsyncIterator[None]:
        """Wraps a return to one's own Desafio, which is let in as a room's member is."""
        async with self._counting(visitor):
            yield

    @contextlib.asynccontextmanager
    async def trying_code(self, visitor: Visitor, typed: str, limit: str = "") -> AsyncIterator[None]:
        """Wraps a search for a room. Past a limit, a stranger can't tell a right code from a wrong one."""
        counting = self._wrong_codes.counting
        async with contextlib.nullcontext(False) if limit else counting(visitor.address, typed) as allowed:
            if not allowed and not await self._is_member(visitor.player, read_code(typed)):
                raise refusal_for(limit or "wrong_codes")
            yield

    def release(self, visitor: Visitor, *, in_room: bool) -> None:
        self.crowd.leave(visitor, visitor.player if in_room else "")
        self._uncount(visitor)

    def _uncount(self, visitor: Visitor) -> None:
        if visitor.counted:
            visitor.counted = False
            self.socket_counts.leave(visitor.address)
            self.socket_counts.leave(visitor.player)

    @contextlib.asynccontextmanager
    async def _counting(self, visitor: Visitor) -> AsyncIterator[str]:
        """Waits for the socket's turn, and counts it from its first room on.

        Gives the limit that only members may pass, if any.
        """
        with self.crowd.arrival(visitor):
            async with visitor.turn():
                exceeded = "sockets" if self._open_sockets() > self._limits.max_sockets else ""
                if visitor.counted or not self._limits.rate_limits:
                    yield exceeded
                    return
                try:
                    over_address = await self._count(visitor)
                    yield exceeded or over_address
                except BaseException:
                    self._uncount(visitor)
                    raise

    async def _count(self, visitor: Visitor) -> str:
        counts, limits = self.socket_counts, self._limits
        visitor.counted = True
        of_player, of_address = counts.join(visitor.player), counts.join(visitor.address)
        if not await counts.fits(visitor.player, of_player, limits.max_player_sockets):
            raise refusal_for("player_sockets")
        fits = await counts.fits(visitor.address, of_address, limits.max_address_sockets)
        return "" if fits else "address_sockets"

    def _room_limits(self, visitor: Visitor) -> list[tuple[str, SlidingWindow, str]]:
        if not self._limits.rate_limits:
            return []
        return [
            ("player_rooms", self._player_rooms, visitor.player),
            ("address_rooms", self._address_rooms, visitor.address),
        ]

    def _give_back(self, window: SlidingWindow, subject: str, item: str) -> None:
        self._backends.tasks.spawn(window.give_back(subject, item))

    async def _is_member(self, player: str, code: str | None) -> bool:
        if player and code:
            with contextlib.suppress(Refusal):
                request = lobby_pb2.PeekRoomRequest(code=code, player=player)
                return bool((await rpc.call(self._backends.lobby.PeekRoom, request)).member)
        return False
