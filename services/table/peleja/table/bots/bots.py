"""Asks the bot service for a seat's choice. If forte fails, médio is asked; then `recall` plays here."""

import logging
from collections.abc import Callable

import grpc

from peleja.engine import recall
from peleja.engine.board import board_of
from peleja.engine.mote import best_held
from peleja.engine.observation import Observation, observe
from peleja.runtime.clients.rpc import CallFailed
from peleja.runtime.process.logs import warn_seldom
from peleja.runtime.process.settings import Timings
from peleja.table.bots.bot_calls import BotCalls, Choice, Request
from peleja.table.match.deals import scripted_move
from peleja.table.match.state import STAND_IN_LEVEL, AskBot, BotKeeps, BotPlays
from peleja.table.metrics import BOT_FALLBACKS, FORTE_GAVE_WAY
from peleja.wire.message import Refusal
from peleja.wire.observation import LEVEL_TO_PROTO, observation_to_proto
from peleja.wire.v1 import bots_pb2, game_pb2

log = logging.getLogger(__name__)

_WORTH_RETRYING = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED, grpc.StatusCode.CANCELLED)


class Bots:
    def __init__(self, calls: BotCalls, timings: Timings, now: Callable[[], int]) -> None:
        self._calls = calls
        self._timings = timings
        self._now = now
        self._silent_since: int | None = None

    async def choose(self, errand: AskBot) -> BotKeeps | BotPlays:
        """Raises `CallFailed` while the service is still worth waiting for."""
        state, game, seat = errand.state, errand.state.game, errand.state.seats[errand.seat]
        seen = observe(game, errand.seat)
        if move := scripted_move(state, seen):
            return BotPlays(game.position, move)
        request = (bots_pb2.ChooseMoveRequest if seen.offer is None else bots_pb2.ChooseMoteRequest)(
            level=LEVEL_TO_PROTO[seat.who.bot or STAND_IN_LEVEL],
            seed=seat.seed,
            observation=observation_to_proto(seen),
            match_id=state.id,
            payer=state.address_hash,
        )
        choice = await self._ask(request, state.clock.opens_at)
        if choice is None or choice not in (seen.offer or seen.legal):
            BOT_FALLBACKS.inc()
            warn_seldom(log, "no answer from the bots: the table chose", match=state.id)
            choice = _fallback_choice(seen, seat.seed)
        if isinstance(choice, int):
            return BotKeeps(errand.seat, game.round_number, choice)
        return BotPlays(game.position, choice)

    async def _ask(self, request: Request, turn_opens_at: int) -> Choice | None:
        """Gives None where no answer is to be expected."""
        asked = self._now()
        try:
            choice = await self._ask_or_give_way(request)
        except Refusal:
            return None
        except CallFailed as error:
            self._silent_since = self._silent_since or asked
            if error.code in _WORTH_RETRYING and self._has_time(min(turn_opens_at, self._silent_since)):
                raise
            return None
        self._silent_since = None
        return choice

    async def _ask_or_give_way(self, request: Request) -> Choice:
        try:
            return await self._calls.ask(request)
        except CallFailed:
            if request.level != game_pb2.LEVEL_FORTE:
                raise
        request.level = game_pb2.LEVEL_MEDIO
        choice = await self._calls.ask(request)
        FORTE_GAVE_WAY.inc()
        return choice

    def _has_time(self, since: int) -> bool:
        """Whether another try would end in time. A turn has less if the service answers no table at all."""
        timings = self._timings
        return self._now() + timings.retry_ms + timings.sweep_ms < since + timings.bot_silence_ms


def _fallback_choice(seen: Observation, seed: int) -> Choice:
    if seen.offer is not None:
        return best_held(seen.offer, seen.dealt_hand)
    return recall.choose_move(seen, board_of(seen), seed)
