"""What the gateway asks the lobby about cordels. Secrets stop here: only hashes and seals go on."""

import contextlib

import msgspec

from peleja.gateway.cordel.sealing import seal, unseal
from peleja.gateway.identity import player_of
from peleja.gateway.upstream.backends import Backends
from peleja.wire.cordel.view import CordelAnswer, CordelView
from peleja.wire.desafio import sealed_day
from peleja.wire.ids import device_of, number_of, player_on
from peleja.wire.message import Refusal
from peleja.wire.v1 import challenge_pb2, cordel_pb2, lobby_pb2

_decode_view = msgspec.json.Decoder(CordelView).decode


class CordelClient:
    def __init__(self, backends: Backends) -> None:
        self._ask = backends.ask_lobby
        self._cordel = backends.cordel
        self._challenge = backends.challenge
        self._lobby = backends.lobby

    async def visit(self, secret: str, *, whole: bool = False) -> CordelAnswer:
        """Its `secret` is the one that holds the cordel now, after any merges."""
        if not secret:
            return CordelAnswer()
        request = cordel_pb2.VisitRequest(player=player_of(secret), whole=whole)
        answer = await self._ask(self._cordel.Visit, request)
        for sealed in answer.sealed_secrets:
            secret = unseal(sealed, secret.encode())
        return CordelAnswer(_decode_view(answer.view) if answer.view else None, secret, answer.erased)

    async def bring_in(self, secret: str, collection: bytes, *, create: bool) -> bool:
        request = cordel_pb2.BringInRequest(player=player_of(secret), collection=collection, create=create)
        return bool((await self._ask(self._cordel.BringIn, request)).changed)

    async def merge(self, secret: str, into: str) -> None:
        secret = (await self.visit(secret)).secret or secret
        request = cordel_pb2.MergeRequest(
            player=player_of(secret), into=player_of(into), sealed_secret=seal(into, secret.encode())
        )
        await self._ask(self._cordel.Merge, request)

    async def erase(self, secret: str) -> None:
        await self._ask(self._cordel.Erase, cordel_pb2.EraseRequest(player=player_of(secret)))

    async def may_unseal(self, secret: str, replay: str) -> bool:
        """A day's replay opens early to its own player, and to those who finished a challenge with them."""
        if not secret:
            return False
        question = challenge_pb2.MayWatchRequest(player=player_of(secret), replay=replay)
        return (
            await self._has_desafio(secret, replay)
            or (await self._ask(self._challenge.MayWatch, question)).allowed
        )

    async def _has_desafio(self, secret: str, replay: str) -> bool:
        """An imported file can list any replay, so one counts only as the result of its own day."""
        cordel = (await self.visit(secret)).cordel
        return cordel is not None and any(
            (result.day, result.replay) == (sealed_day(replay), replay)
            for result in (*cordel.desafios, *cordel.late_desafios)
        )

    async def player_at(self, code: str, player: str) -> str:
        """Who this person is in that room: they may have entered it before their cordels were merged."""
        visit = await self._ask(self._cordel.Visit, cordel_pb2.VisitRequest(player=device_of(player)))
        former = (player_on(device, number_of(player)) for device in reversed(visit.former_players))
        with contextlib.suppress(Refusal):
            for each in (player, *former):
                request = lobby_pb2.PeekRoomRequest(code=code, player=each)
                if (await self._ask(self._lobby.PeekRoom, request)).member:
                    return each
        return player
