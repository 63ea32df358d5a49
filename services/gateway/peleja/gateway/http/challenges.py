"""A challenge over HTTP: the routes under `/api/challenges`, and what its link's preview says."""

import msgspec
from fastapi import APIRouter, Request, Response

from peleja.engine.deck import NUMBERS
from peleja.gateway.cordel.cookie import own_secret
from peleja.gateway.http.exchange import address_hash_of, json_response
from peleja.gateway.identity import player_of
from peleja.gateway.limits.admission import refusal_for
from peleja.gateway.upstream.backends import Backends
from peleja.runtime.allowances import KEY_BYTES, play_allowance
from peleja.runtime.clients import rpc
from peleja.runtime.process.tasks import Unavailable
from peleja.wire.challenge.view import ChallengeView
from peleja.wire.message import Refusal
from peleja.wire.v1 import challenge_pb2

PREVIEW_TIMEOUT_S = 1.0
"""The page waits for its preview, and is served without it after this long."""


def challenge_routes(backends: Backends) -> APIRouter:
    router, play = APIRouter(prefix="/api/challenges"), play_allowance(backends.redis, backends.settings)

    @router.get("/{id}")
    async def view(request: Request, id: str) -> Response:
        question = challenge_pb2.GetChallengeRequest(id=id, player=_player(request))
        return json_response((await backends.ask_lobby(backends.challenge.GetChallenge, question)).view)

    @router.put("/{id}")
    async def join(request: Request, id: str) -> Response:
        address_hash = address_hash_of(request, backends)
        if await play.is_spent(address_hash):
            raise refusal_for("address_play")
        question = challenge_pb2.JoinChallengeRequest(
            id=id, player=_player(request), joining=await request.body()
        )
        answer = await backends.ask_lobby(backends.challenge.JoinChallenge, question)
        if answer.added:
            await play.add(address_hash, KEY_BYTES)
        return json_response(answer.view)

    return router


async def challenge_headline(backends: Backends, id: str) -> str | None:
    """Such as "Rita fechou com 14 falhas". None if there is no sender to name."""
    question = challenge_pb2.GetChallengeRequest(id=id)
    try:
        answer = await rpc.call(backends.challenge.GetChallenge, question, PREVIEW_TIMEOUT_S)
    except (Refusal, Unavailable):
        return None
    sender = msgspec.json.decode(answer.view, type=ChallengeView).sender
    if sender is None:
        return None
    if sender.trincas < len(NUMBERS):
        return f"{sender.name} fechou {sender.trincas} de {len(NUMBERS)} trincas"
    return f"{sender.name} fechou com {sender.failures} {'falha' if sender.failures == 1 else 'falhas'}"


def _player(request: Request) -> str:
    secret = own_secret(request)
    return secret and player_of(secret)
