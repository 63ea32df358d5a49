"""A festival's results as JSON or as a spreadsheet. The id is all that a reader needs."""

import msgspec
from fastapi import APIRouter, Response

from peleja.gateway.http.exchange import json_response
from peleja.gateway.results.spreadsheet import ENGLISH, PORTUGUESE, file_name, spreadsheet
from peleja.gateway.upstream.backends import Backends
from peleja.wire.results.view import FestivalResults
from peleja.wire.v1 import results_pb2


def results_routes(backends: Backends) -> APIRouter:
    router = APIRouter(prefix="/api/results")

    async def stored(id: str) -> bytes:
        request = results_pb2.GetResultsRequest(id=id)
        return bytes((await backends.ask_lobby(backends.results.GetResults, request)).results)

    @router.get("/{id}")
    async def as_json(id: str) -> Response:
        return json_response(await stored(id))

    @router.get("/{id}/csv")
    async def as_csv(id: str, lang: str = "pt") -> Response:
        results = msgspec.json.decode(await stored(id), type=FestivalResults)
        headers = {
            "cache-control": "no-store",
            "content-disposition": f'attachment; filename="{file_name(results)}"',
        }
        language = ENGLISH if lang.startswith("en") else PORTUGUESE
        return Response(spreadsheet(results, language), 200, headers, "text/csv")

    return router
