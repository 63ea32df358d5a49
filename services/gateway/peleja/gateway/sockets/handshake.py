"""A websocket's opening request as an ASGI scope, and the application's answer to it as HTTP."""

import asyncio
import logging
from http import HTTPStatus
from urllib.parse import unquote

from starlette.types import Message, Scope
from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

SILENT = logging.Logger("peleja.gateway.websockets", logging.CRITICAL)
"""A stranger's bad bytes are answered, not logged: or else anyone could fill the log."""


class Handshake:
    def __init__(self, data: bytes) -> None:
        self._server = server = ServerProtocol(logger=SILENT)
        server.receive_data(data)
        request = next(iter(server.events_received()), None)
        self.request: Request | None = None
        """None where it is no valid handshake, and `response` says why."""
        if isinstance(request, Request):
            self.response = server.accept(request)
            if self.response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
                self.request = request
        else:
            self.response = server.reject(HTTPStatus.BAD_REQUEST, "That is no websocket handshake.\n")

    def scope(self, transport: asyncio.Transport) -> Scope:
        assert self.request is not None
        peer = transport.get_extra_info("peername")
        return {
            "type": "websocket",
            "scheme": "ws",
            "client": peer[:2] if peer else None,
            # A trusted proxy's place as `client` is taken by the address that it names.
            "peer": peer[0] if peer else "",
            "path": unquote(self.request.path.partition("?")[0]),
            "headers": [
                (name.lower().encode(), value.encode("latin-1"))
                for name, value in self.request.headers.raw_items()
            ],
        }

    def answer(self, message: Message) -> bytes:
        match message["type"]:
            case "websocket.accept":
                for name, value in message.get("headers", ()):
                    self.response.headers[name.decode()] = value.decode()
                return self.response.serialize()
            case "websocket.http.response.start":
                status = HTTPStatus(message["status"])
                headers = Headers((name.decode(), value.decode()) for name, value in message["headers"])
                headers["Connection"] = "close"
                return Response(status.value, status.phrase, headers).serialize()
            case "websocket.http.response.body":
                return bytes(message["body"])
        return self._server.reject(HTTPStatus.FORBIDDEN, "").serialize()
