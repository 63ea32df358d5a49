"""The cordel's gRPC service."""

from collections.abc import Callable

import msgspec

from peleja.lobby.challenge.challenges import Challenges
from peleja.lobby.cordel import commands
from peleja.lobby.cordel.cordels import Cordels, Found
from peleja.lobby.cordel.state import MovedTo
from peleja.lobby.cordel.view import view_of
from peleja.lobby.desafio.results import Results
from peleja.lobby.results.archive import Archive
from peleja.runtime.clients.rpc import refusing
from peleja.runtime.presence.path_health import PathHealth
from peleja.wire.cordel.entries import Collection
from peleja.wire.desafio import day_at
from peleja.wire.ids import MAX_PLAYER_LENGTH
from peleja.wire.message import Code, Refusal, decode_or_refuse
from peleja.wire.v1 import cordel_pb2, cordel_pb2_grpc

MAX_SEALED_LENGTH = 512


class CordelServicer(cordel_pb2_grpc.CordelServiceServicer):
    def __init__(
        self,
        cordels: Cordels,
        results: Results,
        archive: Archive,
        challenges: Challenges,
        excused_days: Callable[[], frozenset[str]],
        path: PathHealth,
    ) -> None:
        self._cordels = cordels
        self._results = results
        self._archive = archive
        self._challenges = challenges
        self._excused_days = excused_days
        self._path = path

    @refusing
    async def Visit(self, request: cordel_pb2.VisitRequest) -> cordel_pb2.VisitResponse:
        found = await self._cordels.submit(checked_player(request.player), commands.Visit())
        cordel = found.cordel
        if cordel and cordel.erased:
            await self._challenges.follow(found)  # The erasure may have been cut short.
        if cordel is None or cordel.erased:
            return cordel_pb2.VisitResponse(erased=cordel is not None)
        view = view_of(cordel, day_at(self._path.now()), self._excused_days(), whole=request.whole)
        return cordel_pb2.VisitResponse(
            view=msgspec.json.encode(view),
            sealed_secrets=found.sealed_secrets,
            former_players=cordel.former_players,
        )

    @refusing
    async def BringIn(self, request: cordel_pb2.BringInRequest) -> cordel_pb2.BringInResponse:
        player = checked_player(request.player)
        collection = decode_or_refuse(request.collection, Collection)
        if collection == Collection():
            return cordel_pb2.BringInResponse()
        if request.create and self._path.memory_is_short:
            raise Refusal(Code.SERVER_FULL)
        before = (await self._cordels.submit(player, commands.Visit())).cordel
        after = (await self._cordels.submit(player, commands.BringIn(collection, request.create))).cordel
        return cordel_pb2.BringInResponse(changed=after != before)

    @refusing
    async def Merge(self, request: cordel_pb2.MergeRequest) -> cordel_pb2.MergeResponse:
        if not 0 < len(request.sealed_secret) <= MAX_SEALED_LENGTH:
            raise Refusal(Code.MALFORMED)
        own = await self._cordels.find(checked_player(request.player))
        other = await self._cordels.find(checked_player(request.into))
        if other.cordel is not None and other.cordel.erased:
            raise Refusal(Code.NO_SUCH_LINK)
        if own.player != other.player:
            if own.player != request.player:
                raise Refusal(Code.STALE)  # The seal is for a secret that was already given up.
            await self._cordels.move(own.player, MovedTo(request.into, request.sealed_secret))
        await self._follow(await self._cordels.find(request.into))
        return cordel_pb2.MergeResponse()

    @refusing
    async def Erase(self, request: cordel_pb2.EraseRequest) -> cordel_pb2.EraseResponse:
        # This comes before the erasure, because only the cordel lists the festivals that show the name.
        await self._archive.hide_name(await self._cordels.find(checked_player(request.player)))
        await self._follow(await self._cordels.submit(request.player, commands.Erase()))
        return cordel_pb2.EraseResponse()

    async def _follow(self, found: Found) -> None:
        """Updates the day's counts and the challenges' lists after a merge or an erasure."""
        await self._results.count_once(found)
        await self._challenges.follow(found)


def checked_player(player: str) -> str:
    if not (0 < len(player) <= MAX_PLAYER_LENGTH and player.isalnum()):
        raise Refusal(Code.MALFORMED)
    return player
