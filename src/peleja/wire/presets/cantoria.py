"""Which stanzas tell the story of a finished match. The page has their words, in `sextilhas.json`.

A stanza's id is its occasion and its place in that occasion's list, as in "comeback.2". Cordels store these
ids, so new stanzas go at the end of a list.
"""

from collections.abc import Sequence

from peleja.engine.match import Mode
from peleja.engine.score import RoundScore, Verdict

_COUNTS = {
    "opening": 10,
    "rapido": 3,
    "classico": 3,
    "mote3": 2,
    "mote4": 4,
    "mote5": 4,
    "mote6": 3,
    "mote7": 3,
    "mote8": 4,
    "mote9": 4,
    "mote10": 2,
    "mote_killed": 6,
    "comeback": 4,
    "tie_break": 4,
    "rout": 4,
    "one_point": 3,
    "three_trincas": 8,
    "all_tied": 1,
    "closing": 12,
}
STANZAS = {occasion: [f"{occasion}.{n}" for n in range(count)] for occasion, count in _COUNTS.items()}
STANZA_IDS = frozenset(id for ids in STANZAS.values() for id in ids)

_ROUT_LEAD = {Mode.CLASSICO: 4, Mode.RAPIDO: 3}
"""In points, or in a Rápido's trincas."""
_COMEBACK_DEFICIT = 2


def occasions_of(mode: Mode, scores: Sequence[RoundScore], verdict: Verdict) -> tuple[str, ...]:
    """Every occasion that is true of the match, the most remarkable first."""
    killed = any(map(_has_killed_mote, scores))
    if len(verdict.winners) > 1:
        return ("all_tied", "mote_killed") if killed else ("all_tied",)
    (winner,), is_classico = verdict.winners, mode is Mode.CLASSICO
    leads = [_lead(winner, scores[: last + 1], in_points=is_classico) for last in range(len(scores))]
    claims = {
        "tie_break": is_classico and leads[-1] == 0,
        "comeback": min(leads) <= -_COMEBACK_DEFICIT,
        "rout": leads[-1] >= _ROUT_LEAD[mode],
        **{_how_won(score, winner): True for score in reversed(scores) if score.winner == winner},
        "mote_killed": killed,
        "one_point": is_classico and leads[-1] == 1,
    }
    return tuple(occasion for occasion, holds in claims.items() if holds)


def compose(match: str, mode: Mode, occasions: Sequence[str], heard: Sequence[str] = ()) -> tuple[str, ...]:
    """Three stanzas: one or two of what happened, with an opening, a closing or both.

    `heard` has the listener's stanzas, the longest unheard first. A new one is preferred, and among new ones
    the match's id chooses, so that newcomers at one table read the same.
    """
    turn, last_heard = sum(match.encode()), {id: at for at, id in enumerate(heard)}

    def recency(id: str) -> int:
        return last_heard.get(id, -1)

    def freshest(*among: str) -> str:
        ids = [id for occasion in among for id in STANZAS[occasion]]
        start = turn % len(ids)
        return min(ids[start:] + ids[:start], key=recency)

    deeds = sorted((freshest(occasion) for occasion in occasions if occasion in STANZAS), key=recency)
    if not deeds:
        return ()
    opening, closing = freshest("opening", mode.value), freshest("closing")
    if len(deeds) == 1 or deeds[1] in last_heard:
        return opening, deeds[0], closing
    return (deeds[0], deeds[1], closing) if turn % 2 else (opening, deeds[0], deeds[1])


def _lead(seat: int, scores: Sequence[RoundScore], *, in_points: bool) -> int:
    totals = [0] * len(scores[0].motes)
    for score in scores:
        for trinca in score.trincas:
            totals[trinca.seat] += trinca.points if in_points else 1
    return totals.pop(seat) - max(totals)


def _how_won(score: RoundScore, winner: int) -> str:
    mote = score.motes[winner]
    by_mote = any((trinca.seat, trinca.number) == (winner, mote) for trinca in score.trincas)
    return f"mote{mote}" if by_mote else "three_trincas"


def _has_killed_mote(score: RoundScore) -> bool:
    return any(
        mote == trinca.number and seat != trinca.seat
        for trinca in score.trincas
        for seat, mote in enumerate(score.motes)
    )
