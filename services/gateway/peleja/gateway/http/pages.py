"""The client's files over HTTP. Fetching a page changes nothing, and only a challenge's asks another service.

The build is read into memory once: no request touches the disk, and no path can reach outside it.
"""

import hashlib
import mimetypes
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from peleja.gateway.http.screens import SCREEN, head_tags, meta_tag
from peleja.runtime.process.settings import DAY, Settings

BUILT_CLIENT = Path(__file__).parents[1] / "client"
HEAD_MARKER = "<!-- gateway: release and link preview -->"
NOT_BUILT = "Peleja's client is not built. Run `make run`, or point PELEJA_CLIENT_DIR at a build.\n"

_ENCODINGS = (("br", ".br"), ("gzip", ".gz"))
# Not every system's table of media types knows these.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
Headlines = Callable[[str], Awaitable[str | None]]
"""Gives what a challenge's link says of its sender, by the challenge's id."""


@dataclass(frozen=True)
class Pages:
    router: APIRouter
    """Answers every GET and HEAD that reaches it, so it is included last."""
    release: str
    """A hash of the build."""


def site_facts(settings: Settings) -> dict[str, str]:
    """What the privacy page says of this installation."""
    return {
        "contact": settings.contact,
        "room-ms": str(settings.timings.room_ms),
        "festival-ms": str(settings.timings.festival_ms),
        "cordel-ms": str(settings.timings.cordel_ms),
        "link-ms": str(settings.timings.device_link_ms),
        "replay-ms": str(settings.timings.replay_ms),
        "backup-ms": str(settings.backup_days * DAY),
        # An address's count of sockets lasts a day, and no other window but this one can be longer.
        "address-ms": str(max(DAY, settings.limits.wrong_codes_window_ms)),
    }


def page_routes(
    client_dir: Path | None,
    public_url: str | None,
    facts: Mapping[str, str] | None = None,
    headlines: Headlines | None = None,
) -> Pages:
    """Serves the build in `client_dir`, or the packaged one. Previews name `public_url`, or the Host."""
    files = _read_build(client_dir or BUILT_CLIENT)
    release = _digest(*(name.encode() + content for name, content in files.items()))
    told = "".join(meta_tag("name", f"peleja-{name}", value) for name, value in (facts or {}).items())
    index = files.pop("index.html", b"").decode().replace(HEAD_MARKER, HEAD_MARKER + told)
    router = APIRouter(include_in_schema=False)

    @router.api_route("/{path:path}", methods=["GET", "HEAD"])
    async def serve(request: Request, path: str) -> Response:
        if not index:
            return PlainTextResponse(NOT_BUILT, 503, {"Cache-Control": "no-store"})
        if path in files:
            return _file(request, path, files, release)
        if path.startswith(("assets/", "api/")):
            # In a rollout the next replica may have this file, so the refusal must not be cached.
            return PlainTextResponse("Not found\n", 404, {"Cache-Control": "no-store"})
        origin = (public_url or str(request.base_url)).rstrip("/")
        screen = SCREEN.fullmatch(path)
        challenge = screen["challenge"] if screen else None
        headline = await headlines(challenge) if headlines and challenge else None
        return _page(
            request, screen, index.replace(HEAD_MARKER, head_tags(screen, origin, release, headline))
        )

    return Pages(router, release)


def _read_build(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def _file(request: Request, path: str, files: Mapping[str, bytes], release: str) -> Response:
    media_type = _MEDIA_TYPES.get(Path(path).suffix) or mimetypes.guess_type(path)[0]
    lifetime = "max-age=31536000, immutable" if path.startswith("assets/") else "max-age=3600"
    if path == "sw.js":
        lifetime = "no-cache"
    headers = {"Cache-Control": f"public, {lifetime}", "Vary": "Accept-Encoding", "ETag": f'W/"{release}"'}
    accepted = _accepted_encodings(request.headers.get("accept-encoding", ""))
    for encoding, suffix in _ENCODINGS:
        if encoding in accepted and path + suffix in files:
            return _fresh(request, files[path + suffix], media_type, headers | {"Content-Encoding": encoding})
    return _fresh(request, files[path], media_type, headers)


def _accepted_encodings(header: str) -> set[str]:
    offers = (offer.partition(";") for offer in header.lower().replace(" ", "").split(","))
    return {name for name, _, weight in offers if not re.fullmatch(r"q=0(\.0*)?", weight)}


def _page(request: Request, screen: re.Match[str] | None, html: str) -> Response:
    body = html.encode()
    if screen is None:
        # The client draws the "no such page" screen, in the player's language.
        return Response(body, 404, {"Cache-Control": "no-store"}, "text/html")
    headers = {"Cache-Control": "no-cache", "ETag": f'W/"{_digest(body)}"'}
    if any(screen[part] for part in ("code", "record", "results", "tv", "challenge")):
        headers["X-Robots-Tag"] = "noindex"
    return _fresh(request, body, "text/html", headers)


def _fresh(request: Request, body: bytes, media_type: str | None, headers: dict[str, str]) -> Response:
    if headers["ETag"].removeprefix("W/") in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(body, 200, headers, media_type)
