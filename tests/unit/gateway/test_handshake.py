import asyncio
from unittest.mock import patch

import pytest
import websockets

from peleja.gateway.http.errors import refusal_response
from peleja.gateway.http.server import server_options
from peleja.gateway.sockets.protocol import LimitedWebSocket
from peleja.runtime.process import http_server
from peleja.runtime.process.settings import Limits
from peleja.wire.message import Code


async def test_a_handshake_refused_as_the_server_stops_is_answered_once_and_logs_nothing(caplog):
    asked, answered = asyncio.Event(), asyncio.Event()

    async def app(scope, receive, send):
        asked.set()
        await answered.wait()
        await refusal_response(Code.UNAVAILABLE)(scope, receive, send)

    async def dial():
        with pytest.raises(websockets.InvalidStatus):
            await websockets.connect(url, proxy=None)

    listener = http_server.listen("127.0.0.1", 0)
    url = f"ws://127.0.0.1:{listener.getsockname()[1]}"
    shutdown = LimitedWebSocket.shutdown
    with patch.object(LimitedWebSocket, "shutdown", lambda self: (answered.set(), shutdown(self))):
        async with http_server.serving(app, listener, **server_options(Limits())):
            dialling = asyncio.create_task(dial())
            await asked.wait()
    await dialling
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
