"""Links to another device. A link's code opens its person's secret, once, for a few minutes.

Redis has neither the code nor the secret: the code gives the name of a key, and unseals what is in it.
"""

import asyncio
import hashlib
import re
import secrets

import msgspec
from msgspec import Struct

from peleja.gateway.cordel.sealing import seal, unseal
from peleja.runtime.clients.redis import LuaScript, Redis, shard_of, sharded_key
from peleja.wire.cordel.view import Owner
from peleja.wire.ids import CODE_LETTERS, plain_letters
from peleja.wire.message import Code, Refusal

CODE_LENGTH = 10
_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
_ROUNDS = 2000
"""PBKDF2's rounds, which slow a search through the codes by someone who has a copy of Redis."""

_MAKE = LuaScript("""
redis.call('HSET', KEYS[1], 'offer', ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
""")
# Whoever has used it may do so again, since their first answer may have been lost.
_OPEN = LuaScript("""
local offer, user = unpack(redis.call('HMGET', KEYS[1], 'offer', 'user'))
if not offer or (user and user ~= ARGV[1]) then return '' end
if ARGV[2] == '1' then redis.call('HSET', KEYS[1], 'user', ARGV[1]) end
return offer
""")


class _Offer(Struct, frozen=True):
    sealed_secret: str
    owner: Owner


class DeviceLinks:
    def __init__(self, redis: Redis, lifetime_ms: int) -> None:
        self._redis = redis
        self._lifetime_ms = lifetime_ms

    async def make(self, secret: str, owner: Owner) -> str:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        name, key = await _derive(code)
        offer = msgspec.json.encode(_Offer(seal(secret, key), owner))
        await self._redis.run(_MAKE, (name,), offer, self._lifetime_ms)
        return code

    async def open(self, typed: str, player: str, *, use: bool) -> tuple[str, Owner]:
        """The secret that it offers, and whose. One that is used, late or wrong gets the same refusal."""
        code = plain_letters(typed.rpartition("=")[2])
        if _CODE.fullmatch(code):
            name, key = await _derive(code)
            if stored := await self._redis.run(_OPEN, (name,), player, int(use)):
                offer = msgspec.json.decode(stored, type=_Offer)
                return unseal(offer.sealed_secret, key), offer.owner
        raise Refusal(Code.NO_SUCH_LINK)


async def _derive(code: str) -> tuple[str, bytes]:
    derived = await asyncio.to_thread(hashlib.pbkdf2_hmac, "sha512", code.encode(), b"peleja link", _ROUNDS)
    name = derived[:16].hex()
    return sharded_key(shard_of(name), f"device-link:{name}"), derived[16:]
