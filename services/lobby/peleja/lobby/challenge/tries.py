"""Which of a person's tries belongs to a challenge, and what it scored, according to their cordel."""

from msgspec.structs import asdict

from peleja.lobby.challenge.state import Challenge, KeptScore
from peleja.lobby.cordel.cordels import Found
from peleja.lobby.cordel.state import KeptDay
from peleja.wire.challenge.ids import challenge_id
from peleja.wire.desafio import LATE_PREFIX, LINK_PREFIX, Score, is_playable_late, try_match_id


def try_name(id: str, challenge: Challenge, found: Found, today: str) -> str:
    """A day's cards are played in that day's one try, for as long as the calendar has the day."""
    names = _names(id, challenge.day)
    if begun := next((name for name in names if is_open(found, name)), None):
        return begun
    if challenge.day == today:
        return today
    if challenge.day and is_playable_late(challenge.day, today):
        return LATE_PREFIX + challenge.day
    return LINK_PREFIX + id


def is_open(found: Found, name: str) -> bool:
    return found.cordel is not None and any(begun.name == name for begun in found.cordel.open_tries)


def kept_day(found: Found, day: str | None) -> KeptDay | None:
    if not (found.cordel and day):
        return None
    return found.cordel.result_of(day) or found.cordel.late_result_of(day)


def day_score(found: Found, id: str, day: str | None) -> KeptScore | None:
    """None for a result that came in a file, which anyone can write."""
    kept = kept_day(found, day)
    if kept is None or kept.ended_at is None:
        return None
    score = Score(kept.failures, kept.trincas, kept.replay, kept.turns, kept.hint)
    return kept_score(found, id, day, score, kept.ended_at)


def kept_score(found: Found, id: str, day: str | None, score: Score, ended_at: int) -> KeptScore:
    matches = {try_match_id(player, name) for player in found.players for name in _names(id, day)}
    again = found.cordel is not None and not matches.isdisjoint(found.cordel.abandoned)
    return KeptScore(**asdict(score), ended_at=ended_at, again=again)


def id_for_day(found: Found, day: str) -> str | None:
    """The id of the person's own link for that day, which they may have sent before a merge."""
    kept = kept_day(found, day)
    if kept and kept.ended_at is None:
        return None
    ids = [challenge_id(player, day) for player in found.players]
    listed = {each.id for each in found.challenges}
    return next((id for id in ids if id in listed), ids[0])


def _names(id: str, day: str | None) -> tuple[str, ...]:
    return (day, LATE_PREFIX + day, LINK_PREFIX + id) if day else (LINK_PREFIX + id,)
