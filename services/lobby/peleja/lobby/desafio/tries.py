"""Entering a try at a Desafio. A crowd does it at once, so it comes over NATS, which costs less than gRPC."""

from collections.abc import Awaitable, Callable

import msgspec

from peleja.lobby.challenge.challenges import Challenges
from peleja.lobby.challenge.tries import id_for_day, try_name
from peleja.lobby.cordel.commands import TryBegun
from peleja.lobby.cordel.cordels import Cordels, Found
from peleja.lobby.cordel.servicer import checked_player
from peleja.lobby.cordel.state import OpenTry
from peleja.lobby.desafio.deals import Deals, RatedDeal
from peleja.lobby.desafio.results import Results
from peleja.runtime.clients import rpc
from peleja.runtime.machines.machine import Moment
from peleja.wire.bus import DealTry, EnteredTry, EnterTry, MatchReport
from peleja.wire.challenge.ids import challenge_id
from peleja.wire.cordel.entries import TryOver
from peleja.wire.desafio import (
    FREE_PREFIX,
    LATE_OVERTIME_MS,
    LATE_PREFIX,
    LINK_PREFIX,
    OVERTIME_MS,
    DesafioView,
    day_at,
    day_ends_at,
    day_of_try,
    grade_of,
    is_playable_late,
    try_match_id,
)
from peleja.wire.message import Code, Refusal
from peleja.wire.setup import TrySetup
from peleja.wire.v1 import table_pb2, table_pb2_grpc


class Tries:
    def __init__(
        self,
        deals: Deals,
        cordels: Cordels,
        results: Results,
        challenges: Challenges,
        table: "table_pb2_grpc.TableServiceAsyncStub",
        open_try: Callable[[DealTry], Awaitable[MatchReport]],
        moment: Callable[[], Moment],
    ) -> None:
        self._deals = deals
        self._cordels = cordels
        self._results = results
        self._challenges = challenges
        self._table = table
        self._open_try = open_try
        self._moment = moment

    async def enter(self, request: EnterTry) -> EnteredTry:
        name = request.name
        day = day_of_try(name)
        found = await self._cordels.find(checked_player(request.player))
        result, others = await self._results.of(day, found) if day else (None, ())
        open_tries = found.cordel.open_tries if found.cordel else ()
        own = next((begun for begun in open_tries if begun.name == name), OpenTry(name, found.player))
        if name != day and request.begin and any(begun.name == day for begun in open_tries):
            raise Refusal(Code.NOT_NOW)  # A late try would show the cards of the one that counts.
        match = None if result else await self._match_of(found, own, own in open_tries, request.begin)
        grade = grade_of(result.failures, result.trincas, result.par, result.hint) if result else None
        view = DesafioView(name, match, result, others, grade, *_challenges_of(found, own))
        return EnteredTry(view, own.player)

    async def _match_of(self, found: Found, own: OpenTry, listed: bool, begin: bool) -> str | None:
        """The try's match, begun if asked. The cordel lists it for as long as it can be played."""
        match = try_match_id(own.player, own.name)
        over = await (self._begin_or_find(found, match, own, listed) if begin else self._is_over(match))
        playable = over is False
        if playable != listed:
            await self._cordels.submit(own.player, TryBegun(own) if playable else TryOver(own.player, match))
        return None if over is None else match

    async def _begin_or_find(self, found: Found, match: str, own: OpenTry, listed: bool) -> bool:
        """Whether it is over. An unlisted try is nearly always new, so the table is asked only once."""
        if listed and (over := await self._is_over(match)) is not None:
            return over
        try:
            return await self._begin(found, match, own)
        except Refusal:
            if (over := await self._is_over(match)) is None:
                raise
            return over

    async def _is_over(self, match: str) -> bool | None:
        """None if the table has no such match."""
        try:
            answer = await rpc.call(self._table.ReportMatch, table_pb2.ReportMatchRequest(match_id=match))
        except Refusal:
            return None
        return msgspec.json.decode(answer.report, type=MatchReport).over

    async def _begin(self, found: Found, match: str, own: OpenTry) -> bool:
        """Whether it had been begun before, and is over."""
        moment, day, late = self._moment(), day_of_try(own.name), own.name.startswith(LATE_PREFIX)
        today = day_at(moment.now)
        if day and not (is_playable_late(day, today) if late else day == today):
            raise Refusal(Code.NOT_NOW)
        if not moment.health.accepting:
            raise Refusal(Code.SERVER_FULL)
        by_link = own.name.startswith(LINK_PREFIX)
        if by_link:
            rated = await self._deal_of_challenge(own.name.removeprefix(LINK_PREFIX), found)
        else:
            rated = await (self._deals.of_day(day) if day else self._deals.free())
        closes_at = day_ends_at(today) + (LATE_OVERTIME_MS if late or by_link else OVERTIME_MS)
        setup = TrySetup(rated.deal, rated.par, day, closes_at, late)
        return (await self._open_try(DealTry(match, own.player, setup))).over

    async def _deal_of_challenge(self, id: str, found: Found) -> RatedDeal:
        """Never as a rehearsal: of a try that is yet to be listed, of a second one, or of a day's own."""
        challenge = await self._challenges.require(id)
        entry = challenge.entry_of(found.players)
        is_first = entry.score is None if entry else challenge.is_full
        if not is_first or try_name(id, challenge, found, day_at(self._moment().now)) != LINK_PREFIX + id:
            raise Refusal(Code.NOT_NOW)
        return RatedDeal(challenge.deal, challenge.par)


def _challenges_of(found: Found, own: OpenTry) -> tuple[str | None, tuple[str, ...]]:
    """The id of the link that would share this try, and those of the challenges that list it."""
    if day := day_of_try(own.name):
        id = id_for_day(found, day)
    else:
        id = challenge_id(own.player, own.name) if own.name.startswith(FREE_PREFIX) else None
    return id, tuple(kept.id for kept in found.challenges if kept.id == id or (day and kept.day == day))
