"""What one person is shown of a challenge. It is built without the deal."""

from peleja.lobby.challenge.state import Challenge, KeptScore, Participant
from peleja.lobby.challenge.tries import is_open, kept_day, try_name
from peleja.lobby.cordel.cordels import Found
from peleja.lobby.cordel.state import KeptDay
from peleja.runtime.process.settings import DAY
from peleja.wire.challenge.view import ChallengeView, OwnResult, Standing
from peleja.wire.desafio import day_at, grade_of


def view_of(id: str, challenge: Challenge, found: Found, now: int) -> ChallengeView:
    own, kept = challenge.entry_of(found.players), kept_day(found, challenge.day)
    listed_score = own.score if own else None
    scores = [entry.score for entry in challenge.entries if entry.score]
    ranks = sorted(_rank(score) for score in scores if not score.again)

    def standing(entry: Participant) -> Standing:
        if (score := entry.score) is None:
            return Standing(entry.name, entry is own)
        place = None if score.again else ranks.index(_rank(score)) + 1
        replay = score.replay if listed_score else None
        return Standing(entry.name, entry is own, score.failures, score.trincas, place, replay)

    on_its_day = bool(found.cordel and challenge.day and found.cordel.result_of(challenge.day))
    result = _result(listed_score or kept, challenge.par, late=challenge.day is not None and not on_its_day)
    name = try_name(id, challenge, found, day_at(now))
    return ChallengeView(
        challenge.day,
        challenge.par,
        days_left=-((now - challenge.expires_at) // DAY),
        sender=standing(challenge.sender) if challenge.sender else None,
        finished=len(scores),
        try_name=name,
        begun=is_open(found, name),
        listed_as=own.name if own else None,
        full=challenge.is_full,
        from_file=not listed_score and kept is not None and kept.ended_at is None,
        result=result,
        standings=tuple(map(standing, sorted(challenge.entries, key=_order))) if result else (),
    )


def _result(score: KeptScore | KeptDay | None, par: int, *, late: bool) -> OwnResult | None:
    if score is None:
        return None
    grade = grade_of(score.failures, score.trincas, par, score.hint)
    return OwnResult(score.failures, score.trincas, score.replay, score.turns, grade, late)


def _rank(score: KeptScore) -> tuple[int, int]:
    return -score.trincas, score.failures


def _order(entry: Participant) -> tuple[int, ...]:
    """First tries, then second ones, then those who have yet to finish."""
    score = entry.score
    return (score.again, *_rank(score), score.ended_at) if score else (2,)
