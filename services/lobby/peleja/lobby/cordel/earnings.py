"""How entries join a cordel. Adding the same ones again changes nothing."""

from collections.abc import Iterable

from msgspec.structs import astuple, replace

from peleja.lobby.cordel.booklet import with_match_sung, with_stanzas
from peleja.lobby.cordel.challenges import with_challenges
from peleja.lobby.cordel.state import Cordel, KeptDay, KeptFestival, KeptMatch, KeptMemory, OpenTry
from peleja.wire.cordel.entries import Collection, MatchPlayed, PlayedFestival
from peleja.wire.desafio import LATE_PREFIX, is_day
from peleja.wire.ids import match_of_replay

MAX_MATCHES = 1000
MAX_MEMORY_RESULTS = 100
MAX_DESAFIOS = 2000
MAX_LATE_DESAFIOS = 1000
MAX_FESTIVALS = 1000
MAX_OPEN_TRIES = 8
MAX_FORMER_PLAYERS = 16


def with_played(cordel: Cordel, played: MatchPlayed) -> Cordel:
    """A failover can make a match end twice. Its later end is the one that people last saw."""
    match = KeptMatch(*astuple(played.match))
    id = match_of_replay(match.replay)
    if any(kept.replay.startswith(id) and kept.at > match.at for kept in cordel.matches):
        return cordel
    if not cordel.unlisted.may_have(match) and match not in cordel.matches:
        cordel = with_match_sung(cordel, played)
    others = tuple(kept for kept in cordel.matches if not kept.replay.startswith(id))
    road = max(cordel.road, played.stop or 0) if match.won else cordel.road
    return _with_matches(replace(cordel, matches=others, road=road), [match])


def with_days(cordel: Cordel, results: Iterable[KeptDay]) -> Cordel:
    by_day = _first_tries((*cordel.desafios, *results))
    desafios = tuple(by_day[day] for day in sorted(by_day)[-MAX_DESAFIOS:])
    open_tries = tuple(begun for begun in cordel.open_tries if begun.name not in by_day)
    return with_late_days(replace(cordel, desafios=desafios, open_tries=open_tries), ())


def with_late_days(cordel: Cordel, results: Iterable[KeptDay]) -> Cordel:
    by_day = _first_tries((*cordel.late_desafios, *results))
    days = sorted(by_day.keys() - {result.day for result in cordel.desafios})[-MAX_LATE_DESAFIOS:]
    ended = {LATE_PREFIX + day for day in by_day}
    open_tries = tuple(begun for begun in cordel.open_tries if begun.name not in ended)
    return replace(cordel, late_desafios=tuple(by_day[day] for day in days), open_tries=open_tries)


def with_open_tries(cordel: Cordel, tries: Iterable[OpenTry]) -> Cordel:
    names = {begun.name for begun in cordel.open_tries}
    names |= {LATE_PREFIX + result.day for result in cordel.late_desafios}
    new = (begun for begun in tries if begun.name not in names and not cordel.result_of(begun.name))
    # A day's own try holds the streak, so it is the last to be dropped.
    in_order = sorted((*cordel.open_tries, *new), key=lambda begun: is_day(begun.name))
    return replace(cordel, open_tries=tuple(in_order[-MAX_OPEN_TRIES:]))


def with_festivals(cordel: Cordel, festivals: Iterable[PlayedFestival]) -> Cordel:
    """Of two entries for one festival, the one that is given last stands."""
    by_id = {entry.id: KeptFestival(*astuple(entry)) for entry in (*cordel.festivals, *festivals)}
    in_order = sorted(by_id.values(), key=lambda entry: (entry.at, entry.id))
    return replace(cordel, festivals=tuple(in_order[-MAX_FESTIVALS:]))


def with_collection(cordel: Cordel, collection: Collection) -> Cordel:
    matches = (KeptMatch(*astuple(match)) for match in collection.matches)
    cordel = _with_matches(cordel, (match for match in matches if not cordel.unlisted.may_have(match)))
    cordel = _with_memory(cordel, (KeptMemory(*astuple(result)) for result in collection.memory))
    cordel = with_days(cordel, (KeptDay(*astuple(result)) for result in collection.desafios))
    cordel = with_late_days(cordel, (KeptDay(*astuple(result)) for result in collection.late_desafios))
    cordel = with_festivals(cordel, (*collection.festivals, *cordel.festivals))
    cordel = with_stanzas(cordel, collection.stanzas, collection.sung)
    return replace(cordel, road=max(cordel.road, collection.road))


def with_cordel(cordel: Cordel, player: str, other: Cordel) -> Cordel:
    """Takes in all that `player` had. A cordel that has moved no longer changes, so once is enough."""
    if player in cordel.former_players:
        return cordel
    cordel = replace(
        cordel,
        first_visit=min(cordel.first_visit, other.first_visit),
        unlisted=cordel.unlisted.joined(other.unlisted),
        road=max(cordel.road, other.road),
        former_players=(*cordel.former_players, *other.former_players, player)[-MAX_FORMER_PLAYERS:],
    )
    cordel = _with_memory(_with_matches(cordel, other.matches), other.memory)
    cordel = with_late_days(with_stanzas(cordel, other.stanzas, other.sung), other.late_desafios)
    cordel = with_festivals(cordel, (*other.festivals, *cordel.festivals))
    cordel = with_challenges(cordel, other.challenges, other.abandoned)
    return with_open_tries(with_days(cordel, other.desafios), other.open_tries)


def _first_tries(results: Iterable[KeptDay]) -> dict[str, KeptDay]:
    """A day's first try stands, and one that was played here stands before one that was brought in."""
    by_day: dict[str, KeptDay] = {}
    for result in sorted(results, key=lambda r: (r.ended_at is None, r.ended_at)):
        by_day.setdefault(result.day, result)
    return by_day


def _with_matches(cordel: Cordel, matches: Iterable[KeptMatch]) -> Cordel:
    by_replay = {
        match.replay: match for match in (*matches, *cordel.matches) if not cordel.unlisted.has(match)
    }
    in_order = sorted(by_replay.values(), key=lambda match: (match.at, match.replay))
    unlisted = cordel.unlisted.with_matches(in_order[:-MAX_MATCHES])
    return replace(cordel, matches=tuple(in_order[-MAX_MATCHES:]), unlisted=unlisted)


def _with_memory(cordel: Cordel, results: Iterable[KeptMemory]) -> Cordel:
    by_match = {result.match: result for result in (*results, *cordel.memory)}
    in_order = sorted(by_match.values(), key=lambda result: (result.at, result.match))
    return replace(cordel, memory=tuple(in_order[-MAX_MEMORY_RESULTS:]))
