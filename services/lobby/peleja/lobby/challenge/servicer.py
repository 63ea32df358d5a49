"""The challenges' gRPC service."""

import msgspec

from peleja.engine.solo import failures_of, turn_letters
from peleja.engine.solo_record import judge_solo, read_solo_record
from peleja.lobby.challenge.challenges import Challenges
from peleja.lobby.challenge.state import Challenge, KeptScore, Participant
from peleja.lobby.challenge.tries import day_score
from peleja.lobby.challenge.view import view_of
from peleja.lobby.cordel.cordels import Cordels, Found
from peleja.lobby.cordel.servicer import checked_player
from peleja.lobby.desafio.deals import Deals, RatedDeal
from peleja.lobby.people.nicknames import suggested, tidy
from peleja.lobby.people.offensive import is_offensive
from peleja.runtime.clients import rpc
from peleja.runtime.presence.path_health import PathHealth
from peleja.runtime.process.settings import DAY
from peleja.wire.challenge.ids import CHALLENGE_DAYS, CHALLENGE_ID, challenge_id
from peleja.wire.challenge.view import Joining, SharedTry
from peleja.wire.desafio import FREE_PREFIX, day_of_try, sealed_day, try_match_id
from peleja.wire.message import Code, Refusal, decode_or_refuse
from peleja.wire.v1 import challenge_pb2, challenge_pb2_grpc, table_pb2, table_pb2_grpc


class ChallengeServicer(challenge_pb2_grpc.ChallengeServiceServicer):
    def __init__(
        self,
        challenges: Challenges,
        cordels: Cordels,
        deals: Deals,
        table: "table_pb2_grpc.TableServiceAsyncStub",
        path: PathHealth,
    ) -> None:
        self._challenges = challenges
        self._cordels = cordels
        self._deals = deals
        self._table = table
        self._path = path

    @rpc.refusing
    async def GetChallenge(
        self, request: challenge_pb2.GetChallengeRequest
    ) -> challenge_pb2.GetChallengeResponse:
        id, player = _checked_id(request.id), request.player
        found = await self._cordels.find(checked_player(player)) if player else Found("", None)
        return challenge_pb2.GetChallengeResponse(view=await self._view(id, found))

    @rpc.refusing
    async def JoinChallenge(
        self, request: challenge_pb2.JoinChallengeRequest
    ) -> challenge_pb2.JoinChallengeResponse:
        joining = decode_or_refuse(request.joining, Joining)
        id, found = _checked_id(request.id), await self._cordels.find(checked_player(request.player))
        name, challenge = _name_for_strangers(joining.nickname, found.player), await self._challenges.read(id)
        added = challenge is None or challenge.entry_of(found.players) is None
        if added and self._path.memory_is_short:
            raise Refusal(Code.SERVER_FULL)
        if challenge is None:
            challenge = await self._new(id, found, joining.shared, name)
        elif added and challenge.is_full:
            raise Refusal(Code.ROOM_FULL)
        found = await self._challenges.join(id, challenge, found.player, name)
        return challenge_pb2.JoinChallengeResponse(view=await self._view(id, found), added=added)

    @rpc.refusing
    async def MayWatch(self, request: challenge_pb2.MayWatchRequest) -> challenge_pb2.MayWatchResponse:
        found = await self._cordels.find(checked_player(request.player))
        try:
            day = sealed_day(request.replay)
        except (ValueError, OverflowError):
            raise Refusal(Code.MALFORMED) from None
        allowed = await self._challenges.shows_replay(found, day, request.replay)
        return challenge_pb2.MayWatchResponse(allowed=allowed)

    async def _view(self, id: str, found: Found) -> bytes:
        challenge = await self._challenges.require(id)
        await self._challenges.mark_seen(found, id, challenge)
        return msgspec.json.encode(view_of(id, challenge, found, self._path.now()))

    async def _new(self, id: str, found: Found, shared: SharedTry | None, name: str) -> Challenge:
        day = day_of_try(shared.name) if shared else None
        owners = (p for p in found.players if shared and challenge_id(p, day or shared.name) == id)
        if shared is None or (owner := next(owners, None)) is None:
            raise Refusal(Code.NO_SUCH_LINK)
        if day is None:
            rated, score = await self._free_try(owner, shared)
        elif kept := day_score(found, id, day):
            rated, score = await self._deals.of_day(day), kept
        else:
            raise Refusal(Code.NOT_NOW)
        sender = Participant(found.player, name, score, is_sender=True)
        return Challenge(rated.deal, rated.par, day, self._path.now() + CHALLENGE_DAYS * DAY, (sender,))

    async def _free_try(self, owner: str, shared: SharedTry) -> tuple[RatedDeal, KeptScore]:
        """A Desafio livre leaves only its record, whose id begins with that of its owner's match."""
        name, replay = shared.name, shared.replay
        if not (name.startswith(FREE_PREFIX) and replay.startswith(try_match_id(owner, name))):
            raise Refusal(Code.NO_SUCH_MATCH)
        answer = await rpc.call(self._table.GetRecord, table_pb2.GetRecordRequest(replay_id=replay))
        if (record := read_solo_record(answer.record)) is None:
            raise Refusal(Code.NO_SUCH_MATCH)
        round = judge_solo(record)
        score = KeptScore(
            failures_of(round), len(round.trincas), replay, turn_letters(round), ended_at=self._path.now()
        )
        return RatedDeal(round.deal, record.par), score


def _checked_id(id: str) -> str:
    if not CHALLENGE_ID.fullmatch(id):
        raise Refusal(Code.NO_SUCH_LINK)
    return id


def _name_for_strangers(nickname: str, player: str) -> str:
    """A challenge needs no nickname, so a blank one is replaced as an offensive one is."""
    try:
        name = tidy(nickname)
    except Refusal:
        return suggested(player)
    return suggested(player) if is_offensive(name) else name
