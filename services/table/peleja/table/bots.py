"""Asks the bot service for a seat's choice, and makes a fallback choice itself when that stays silent."""

import logging
from collections.abc import Callable
from typing import TypeVar

import grpc

from peleja.engine.mote import best_held
from peleja.engine.observation import Observation, observe
from peleja.runtime.clients import rpc
from peleja.runtime.process.settings import Timings
from peleja.runtime.process.tasks import Unavailable
from peleja.table.deals import scripted_move
from peleja.table.fallback_move import fallback_move
from peleja.table.metrics import BOT_CALL_SECONDS, BOT_FALLBACKS
from peleja.table.state import STAND_IN_LEVEL, AskBot, BotKeeps, BotPlays
from peleja.wire.message import Refusal
from peleja.wire.observation import LEVEL_TO_PROTO, observation_to_proto
from peleja.wire.v1 import bots_pb2, bots_pb2_grpc

log = logging.getLogger(__name__)

CALL_TIMEOUT_S = 1.5

Request = TypeVar("Request")
Response = TypeVar("Response")


class Bots:
    def __init__(
        self, stub: "bots_pb2_grpc.BotServiceAsyncStub", timings: Timings, now: Callable[[], int]
    ) -> None:
        self._stub = stub
        self._timings = timings
        self._now = now
        self._silent_since: int | None = None

    async def choose(self, errand: AskBot) -> BotKeeps | BotPlays:
        """Raises `Unavailable` while the service is still worth waiting for."""
        table, seat = errand.table, errand.table.seats[errand.seat]
        seen = observe(table.game, errand.seat)
        if move := scripted_move(table, seen):
            return BotPlays(table.game.position, move)
        level, observation = LEVEL_TO_PROTO[seat.who.bot or STAND_IN_LEVEL], observation_to_proto(seen)
        if seen.offer is not None:
            kept = await self._ask(
                self._stub.ChooseMote,
                bots_pb2.ChooseMoteRequest(
                    level=level, seed=seat.seed, observation=observation, match_id=table.id
                ),
            )
            mote = kept.mote if kept and kept.mote in seen.offer else self._fallback_mote(errand, seen)
            return BotKeeps(errand.seat, table.game.round_number, mote)
        chosen = await self._ask(
            self._stub.ChooseMove,
            bots_pb2.ChooseMoveRequest(
                level=level, seed=seat.seed, observation=observation, match_id=table.id
            ),
        )
        move = chosen.move if chosen and chosen.move in seen.legal else self._fallback_move(errand, seen)
        return BotPlays(table.game.position, move)

    async def _ask(
        self, method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]", request: Request
    ) -> Response | None:
        """Gives None where no answer is to be expected."""
        asked = self._now()
        try:
            answer = await rpc.call(method, request, CALL_TIMEOUT_S)
        except Refusal:
            return None
        except Unavailable as error:
            if str(error) not in ("UNAVAILABLE", "DEADLINE_EXCEEDED", "CANCELLED"):
                return None
            self._silent_since = self._silent_since or asked
            if self._now() - self._silent_since < self._timings.bot_silence_ms:
                raise
            return None
        self._silent_since = None
        BOT_CALL_SECONDS.observe((self._now() - asked) / 1000)
        return answer

    def _fallback_mote(self, errand: AskBot, seen: Observation) -> int:
        assert seen.offer is not None
        _count_fallback(errand)
        return best_held(seen.offer, seen.dealt_hand)

    def _fallback_move(self, errand: AskBot, seen: Observation) -> str:
        _count_fallback(errand)
        return fallback_move(seen, errand.table.seats[errand.seat].seed)


def _count_fallback(errand: AskBot) -> None:
    BOT_FALLBACKS.inc()
    log.warning("no answer from the bots: the table chose", extra={"match": errand.table.id})
