"""The cookie that keeps a secret and a profile when a browser clears the page's storage, as Safari does."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec
from fastapi import Request, Response

from peleja.runtime.process.settings import Settings
from peleja.wire.cordel.view import Profile
from peleja.wire.message import Code, Refusal

NAME = "peleja_key"
_PATH = "/api/cordel"
_LENGTHS = range(16, 129)
"""The lengths of a secret that `hello` accepts."""


def own_secret(request: Request) -> str:
    """Empty for a page that has none. Another site can't send this header, so it is required even then."""
    secret = request.headers.get("peleja-secret")
    if secret is None or (secret and len(secret) not in _LENGTHS):
        raise Refusal(Code.MALFORMED)
    return secret


def kept_secret(request: Request) -> str:
    secret = request.cookies.get(NAME, "").rsplit(".", 1)[0]
    return secret if len(secret) in _LENGTHS else ""


def kept_profile(request: Request) -> Profile:
    encoded = request.cookies.get(NAME, "").rpartition(".")[2]
    try:
        return msgspec.json.decode(urlsafe_b64decode(encoded + "=="), type=Profile)
    except (ValueError, RecursionError):
        return Profile()


def keep(request: Request, response: Response, secret: str, profile: Profile, settings: Settings) -> None:
    """An empty secret deletes the cookie. `Origin` tells of https behind a proxy that we weren't told of."""
    secure = request.headers.get("origin", str(request.base_url)).startswith("https:")
    max_age = settings.timings.cordel_ms // 1000 if secret else 0
    encoded = urlsafe_b64encode(msgspec.json.encode(profile)).decode().rstrip("=")
    value = f"{secret}.{encoded}" if secret else ""
    response.set_cookie(NAME, value, max_age, path=_PATH, secure=secure, httponly=True, samesite="strict")
