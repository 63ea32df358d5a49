"""The results' gRPC service."""

import msgspec

from peleja.lobby.results.archive import Archive
from peleja.lobby.results.view import results_view
from peleja.runtime.clients import rpc
from peleja.wire.message import Code, Refusal
from peleja.wire.results.ids import RESULTS_ID
from peleja.wire.v1 import results_pb2, results_pb2_grpc, table_pb2, table_pb2_grpc


class ResultsServicer(results_pb2_grpc.ResultsServiceServicer):
    def __init__(self, archive: Archive, table_stub: "table_pb2_grpc.TableServiceAsyncStub") -> None:
        self._archive = archive
        self._table = table_stub

    @rpc.refusing
    async def GetResults(self, request: results_pb2.GetResultsRequest) -> results_pb2.GetResultsResponse:
        results = await self._archive.read(request.id) if RESULTS_ID.fullmatch(request.id) else None
        if results is None:
            raise Refusal(Code.NO_SUCH_LINK)
        replays = (table.replay for table in results.sheet.tables if table.replay)
        found = await rpc.call(self._table.FindRecords, table_pb2.FindRecordsRequest(replay_ids=replays))
        view = results_view(results.sheet, self._archive.kept_until(results), set(found.replay_ids))
        return results_pb2.GetResultsResponse(results=msgspec.json.encode(view))
