"""What sitting down, or a report to a cordel, adds to the counts. A person's cordel shows if they are new."""

from collections.abc import Callable

from peleja.lobby.cordel.commands import Command, DayPlayed, TryBegun
from peleja.lobby.cordel.cordels import Found
from peleja.lobby.cordel.state import Cordel
from peleja.lobby.stats.counts import Counts
from peleja.wire.cordel.entries import MatchKind, MatchPlayed, PlayedMatch
from peleja.wire.desafio import day_at

DESAFIO = "desafio"
KINDS = (*(kind.value for kind in MatchKind), DESAFIO)


class Counting:
    def __init__(self, counts: Counts, now: Callable[[], int]) -> None:
        self._counts = counts
        self._now = now

    async def seated(self, found: Found) -> None:
        day = day_at(self._now())
        is_new = found.cordel is None or found.cordel.played == 0
        await self._counts.add(day, _player(found, day) | ({"newcomers": found.player} if is_new else {}))

    async def reported(self, found: Found, command: Command) -> None:
        """A result is counted on the day it was played, since its report may be late or repeated."""
        match command:
            case MatchPlayed(match=match):
                day = day_at(match.at)
                members = _result(found, match.kind, match.replay) | _first_match(found, match)
            case DayPlayed(result, late):
                day = day_at(self._now()) if late else result.day
                members = _result(found, DESAFIO, f"{found.player} {result.day}")
            case TryBegun():
                day, members = day_at(self._now()), {}
            case _:
                return
        await self._counts.add(day, _player(found, day) | members)


def _player(found: Found, day: str) -> dict[str, str]:
    is_back = found.cordel is not None and _first_day(found.cordel) < day
    return dict.fromkeys(("players", "returning") if is_back else ("players",), found.player)


def _result(found: Found, kind: str, id: str) -> dict[str, str]:
    return {f"players:{kind}": found.player, f"matches:{kind}": id}


def _first_match(found: Found, match: PlayedMatch) -> dict[str, str]:
    cordel = found.cordel
    if cordel is None or cordel.unlisted.played or [m.replay for m in cordel.matches[:1]] != [match.replay]:
        return {}
    # They count as a newcomer here too, in case they sat down the day before, or after the match began.
    return dict.fromkeys(("newcomers",) if match.stand_in else ("newcomers", "finishers"), found.player)


def _first_day(cordel: Cordel) -> str:
    """A cordel that was brought in has results from before its first visit."""
    times = (cordel.first_visit, *(match.at for match in cordel.matches[:1]))
    return min([*map(day_at, times), *(result.day for result in cordel.desafios[:1])])
