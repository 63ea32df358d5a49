"""The routes under `/api/cordel`. Secrets and codes travel in headers and bodies, never in an address."""

import contextlib
from typing import TypeVar

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from peleja.gateway.cordel.client import CordelClient
from peleja.gateway.cordel.cookie import keep, kept_profile, kept_secret, own_secret
from peleja.gateway.cordel.device_links import DeviceLinks
from peleja.gateway.http.exchange import address_hash_of, json_response
from peleja.gateway.identity import player_of
from peleja.gateway.limits.admission import refusal_for
from peleja.gateway.upstream.backends import Backends
from peleja.runtime.allowances import KEY_BYTES, Allowance, import_allowance, play_allowance
from peleja.wire.cordel.entries import Collection, MemoryResult
from peleja.wire.cordel.view import CordelAnswer, DeviceLink, LinkOffer, Owner, Profile
from peleja.wire.message import Code, Refusal, decode_or_refuse

T = TypeVar("T")


def cordel_routes(backends: Backends) -> APIRouter:
    router, settings, cordels = APIRouter(prefix="/api/cordel"), backends.settings, CordelClient(backends)
    imports, play = import_allowance(backends.redis, settings), play_allowance(backends.redis, settings)

    @router.post("")
    async def latest(request: Request) -> Response:
        return await visit(request, whole=False)

    @router.post("/whole")
    async def everything(request: Request) -> Response:
        return await visit(request, whole=True)

    async def visit(request: Request, *, whole: bool) -> Response:
        own, kept = own_secret(request), kept_secret(request)
        profile = await _body(request, Profile) if await request.body() else Profile()
        answer = await cordels.visit(own or kept, whole=whole)
        if own and kept not in (own, answer.secret) and (await cordels.visit(kept)).cordel:
            # The page lost its storage, and made a new secret before the cookie could give the old one back.
            with contextlib.suppress(Refusal):
                if answer.cordel or await imports.take(address_hash_of(request, backends), KEY_BYTES):
                    await cordels.merge(own, kept)
                answer = await cordels.visit(kept, whole=whole)
        return _answered(request, answer, profile, backends)

    @router.delete("")
    async def erase(request: Request) -> Response:
        for secret in {own_secret(request), kept_secret(request)} - {""}:
            # With no cordel, erasing would only make a mark, which is a new key.
            held = await cordels.visit(secret)
            if (
                held.cordel
                or held.erased
                or await imports.take(address_hash_of(request, backends), KEY_BYTES)
            ):
                await cordels.erase(secret)
        return _answered(request, CordelAnswer(erased=True), Profile(), backends)

    @router.post("/entries")
    async def bring_in(request: Request) -> Response:
        secret, body = _secret(request), await request.body()
        address_hash, size, changed = address_hash_of(request, backends), len(body) + KEY_BYTES, False
        if not await imports.take(address_hash, size):
            raise refusal_for("address_imports")
        try:
            changed = await cordels.bring_in(secret, body, create=True)
        finally:
            if not changed:
                await imports.add(address_hash, -size)
        return _json({"changed": changed})

    @router.post("/memory")
    async def add_memory(request: Request) -> Response:
        address_hash, result = address_hash_of(request, backends), await _body(request, MemoryResult)
        if await play.is_spent(address_hash):
            raise refusal_for("address_play")
        collection = msgspec.json.encode(Collection(memory=(result,)))
        if changed := await cordels.bring_in(_secret(request), collection, create=False):
            await play.add(address_hash, len(msgspec.json.encode(result)))
        return _json({"changed": changed})

    router.include_router(_link_routes(backends, cordels, imports))
    return router


def _link_routes(backends: Backends, cordels: CordelClient, imports: Allowance) -> APIRouter:
    router, lifetime_ms = APIRouter(prefix="/links"), backends.settings.timings.device_link_ms
    links = DeviceLinks(backends.redis, lifetime_ms)

    async def offered(request: Request, *, use: bool) -> tuple[CordelAnswer, Owner]:
        secret, owner = await links.open(await _body(request, str), player_of(_secret(request)), use=use)
        answer = await cordels.visit(secret)
        if answer.erased:
            raise Refusal(Code.NO_SUCH_LINK)
        return answer, owner

    @router.post("")
    async def make(request: Request) -> Response:
        return _json(DeviceLink(await links.make(_secret(request), await _body(request, Owner)), lifetime_ms))

    @router.post("/offer")
    async def offer(request: Request) -> Response:
        answer, owner = await offered(request, use=False)
        played, streak = (answer.cordel.played, answer.cordel.streak) if answer.cordel else (0, 0)
        return _json(LinkOffer(owner, played, streak, own=answer.secret == _secret(request)))

    @router.post("/accept")
    async def accept(request: Request) -> Response:
        answer, owner = await offered(request, use=True)
        secret, profile = answer.secret, Profile(owner.nickname, owner.portrait)
        assert secret is not None
        # A merge makes a key for each of the two that has none.
        if not await imports.take(address_hash_of(request, backends), 2 * KEY_BYTES):
            raise refusal_for("address_imports")
        await cordels.merge(_secret(request), secret)
        return _answered(request, await cordels.visit(secret), profile, backends)

    return router


def _answered(request: Request, answer: CordelAnswer, profile: Profile, backends: Backends) -> Response:
    """Each answer renews the cookie, while there is something to keep."""
    secret = answer.secret if answer.cordel and answer.secret else ""
    is_new = bool(secret) and secret != own_secret(request)
    kept = kept_profile(request)
    profile = Profile(profile.nickname or kept.nickname, profile.portrait or kept.portrait)
    response = _json(replace(answer, secret=secret if is_new else None, profile=profile if secret else None))
    if secret or (answer.erased and kept_secret(request)):
        keep(request, response, secret, profile, backends.settings)
    return response


def _secret(request: Request) -> str:
    if not (secret := own_secret(request)):
        raise Refusal(Code.MALFORMED)
    return secret


async def _body(request: Request, type: type[T]) -> T:
    return decode_or_refuse(await request.body(), type)


def _json(value: object) -> Response:
    return json_response(msgspec.json.encode(value))
