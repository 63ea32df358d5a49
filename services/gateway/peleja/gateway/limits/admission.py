"""Who may make a room or enter one.

Neither a full gateway nor what others do at the same address keeps a member out of their own room.
"""

import asyncio
import contextlib
import hashlib
import secrets
from collections.abc import AsyncIterator, Callable

from peleja.gateway.limits.shared_counts import Allowance, Census
from peleja.gateway.limits.token_bucket import Buckets
from peleja.gateway.metrics import LIMITS_HIT
from peleja.gateway.upstream.backends import Backends
from peleja.runtime.clients import rpc
from peleja.runtime.clients.redis import Redis
from peleja.runtime.presence.leases import Leases
from peleja.runtime.process.settings import HOUR, MINUTE
from peleja.wire.ids import read_code
from peleja.wire.message import Code, Refusal
from peleja.wire.v1 import lobby_pb2

_CODES = {
    "sockets": Code.SERVER_FULL,
    "address_sockets": Code.TOO_MANY,
    "player_sockets": Code.TOO_MANY,
    "address_rooms": Code.TOO_MANY,
    "player_rooms": Code.TOO_MANY,
    "body": Code.MALFORMED,
}


def refusal_for(limit: str) -> Refusal:
    LIMITS_HIT[limit].inc()
    return Refusal(_CODES.get(limit, Code.TOO_FAST))


class Visitor:
    """One socket, as the limits see it."""

    __slots__ = ("address", "counted", "player")

    def __init__(self, address: str) -> None:
        self.address = address
        self.player = ""
        self.counted = False


class Admission:
    def __init__(self, backends: Backends, redis: Redis, open_sockets: Callable[[], int]) -> None:
        self._backends = backends
        self._limits = limits = backends.settings.limits
        self._open_sockets = open_sockets
        self.census = Census(redis, Leases(redis, backends.settings.timings), backends.lease)
        self._requests = Buckets(limits.requests_per_second)
        self._costly = Allowance(redis, "costly", limits.costly_requests_per_minute, MINUTE)
        self._wrong_codes = Allowance(redis, "codes", limits.max_wrong_codes, limits.wrong_codes_window_ms)
        self._address_rooms = Allowance(redis, "rooms", limits.address_rooms_per_hour, HOUR)
        self._player_rooms = Allowance(redis, "rooms", limits.player_rooms_per_hour, HOUR)

    async def request(self, address: str, *, costly: bool = False) -> None:
        """Counts a websocket's handshake or a call to the API, or refuses it."""
        if not self._limits.rate_limits:
            return
        if not self._requests.take(address, asyncio.get_running_loop().time()):
            raise refusal_for("requests")
        if costly and not await self._costly.take(address, secrets.token_hex(4)):
            raise refusal_for("costly_requests")

    @contextlib.asynccontextmanager
    async def founding(self, visitor: Visitor) -> AsyncIterator[None]:
        """Around Criar sala and Jogar agora. One that fails is not counted."""
        async with self._counting(visitor) as crowded:
            if crowded:
                raise refusal_for(crowded)
            room = secrets.token_hex(4)
            with contextlib.ExitStack() as refunds:
                for limit, allowance, subject in self._room_allowances(visitor):
                    if not await allowance.take(subject, room):
                        raise refusal_for(limit)
                    refunds.callback(self._give_back, allowance, subject, room)
                yield
                refunds.pop_all()

    @contextlib.asynccontextmanager
    async def entering(self, visitor: Visitor, typed: str) -> AsyncIterator[None]:
        async with self._counting(visitor) as crowded, self.trying_code(visitor, typed, crowded):
            yield

    @contextlib.asynccontextmanager
    async def trying_code(self, visitor: Visitor, typed: str, limit: str = "") -> AsyncIterator[None]:
        """Around a look for a room. Past a limit, a stranger can't tell a right code from a wrong one.

        The try is charged first and given back if it was right, so that tries made at once all count.
        """
        code = read_code(typed)
        tried = code or hashlib.sha256(typed.encode(errors="replace")).hexdigest()[:8]
        charged = self._limits.rate_limits and not limit
        if charged and not await self._wrong_codes.take(visitor.address, tried):
            charged, limit = False, "wrong_codes"
        if limit and not (code and await self._is_member(visitor.player, code)):
            raise refusal_for(limit)
        try:
            yield
        except Refusal as refusal:
            charged = charged and refusal.code is not Code.NO_SUCH_ROOM
            raise
        finally:
            if charged:
                self._give_back(self._wrong_codes, visitor.address, tried)

    def release(self, visitor: Visitor) -> None:
        if visitor.counted:
            visitor.counted = False
            self.census.leave(visitor.address)
            self.census.leave(visitor.player)

    @contextlib.asynccontextmanager
    async def _counting(self, visitor: Visitor) -> AsyncIterator[str]:
        """Counts a socket from its first room on. Gives the limit that only members may pass, if any."""
        crowded = "sockets" if self._open_sockets() > self._limits.max_sockets else ""
        if visitor.counted or not self._limits.rate_limits:
            yield crowded
            return
        visitor.counted = True
        try:
            address_fits, player_fits = await asyncio.gather(
                self.census.join(visitor.address, self._limits.max_address_sockets),
                self.census.join(visitor.player, self._limits.max_player_sockets),
            )
            if not player_fits:
                raise refusal_for("player_sockets")
            yield crowded or ("" if address_fits else "address_sockets")
        except BaseException:
            self.release(visitor)
            raise

    def _room_allowances(self, visitor: Visitor) -> list[tuple[str, Allowance, str]]:
        if not self._limits.rate_limits:
            return []
        return [
            ("player_rooms", self._player_rooms, visitor.player),
            ("address_rooms", self._address_rooms, visitor.address),
        ]

    def _give_back(self, allowance: Allowance, subject: str, item: str) -> None:
        self._backends.tasks.spawn(allowance.give_back(subject, item))

    async def _is_member(self, player: str, code: str) -> bool:
        if player:
            with contextlib.suppress(Refusal):
                request = lobby_pb2.PeekRoomRequest(code=code, player=player)
                return bool((await rpc.call(self._backends.lobby.PeekRoom, request)).member)
        return False
