"""What the API's routes share: whose address a request is counted against, and the form of an answer."""

from fastapi import Request, Response

from peleja.gateway.limits.address_hash import hash_address
from peleja.gateway.limits.addresses import address_of
from peleja.gateway.upstream.backends import Backends


def address_hash_of(request: Request, backends: Backends) -> str:
    return hash_address(address_of(request.scope), backends.settings.limits)


def json_response(body: bytes, status: int = 200, **headers: str) -> Response:
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return Response(body, status, {"cache-control": "no-store", **named}, "application/json")
