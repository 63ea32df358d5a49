"""A cordel as a pure state machine."""

from typing import Never, assert_never

from msgspec.structs import replace

from peleja.lobby.cordel import challenges, commands, earnings
from peleja.lobby.cordel.commands import Command
from peleja.lobby.cordel.formats import CORDEL
from peleja.lobby.cordel.state import Cordel
from peleja.runtime.machines.expiring import ExpiringMachine
from peleja.runtime.machines.machine import Moment, Note, RuntimeCommand, Step, Tick, are_times
from peleja.runtime.machines.store import OUTAGE_MARGIN_MS
from peleja.runtime.process.settings import DAY, Timings
from peleja.wire.bus import Detach, Kind
from peleja.wire.cordel.entries import MatchPlayed, TryOver
from peleja.wire.desafio import LATE_OVERTIME_MS, day_at, try_match_id
from peleja.wire.message import Code, Refusal

UNEARNED_MS = 2 * DAY
"""How long a cordel is kept while it holds nothing."""
AWAITING_MS = DAY + LATE_OVERTIME_MS + OUTAGE_MARGIN_MS
"""How long one is kept with only an open try, a challenge, a merge or an erasure: while a result can come."""


class CordelMachine(ExpiringMachine[Cordel, Command]):
    kind: Kind = "cordel"
    families = (CORDEL,)

    def __init__(self, timings: Timings) -> None:
        self._timings = timings

    def step(
        self, state: Cordel | None, command: Command | RuntimeCommand, moment: Moment
    ) -> Step[Cordel, Never]:
        now = moment.now
        if isinstance(command, Tick | Detach) or (state is None and not _creates(command)):
            return Step(state)
        cordel = _apply(challenges.without_expired(state or Cordel(now, now), now), command)
        lists = (cordel.matches, cordel.memory, cordel.desafios, cordel.late_desafios, cordel.stanzas)
        if cordel.road or cordel.festivals or any(lists):
            cordel = replace(cordel, lasting=True)
        is_visit = not (cordel.erased or isinstance(command, commands.ChallengeAnswered))
        if is_visit and day_at(now) > day_at(cordel.last_visit):
            cordel = replace(cordel, last_visit=now)
        return Step(state if cordel == state else cordel, notes=_notes(state, cordel))

    def is_valid(self, id: str, state: Cordel) -> bool:
        return are_times(state.first_visit, state.last_visit)

    def deadline(self, state: Cordel) -> int:
        """The store's margin of a day covers the later visits of the last day."""
        if state.lasting:
            return state.last_visit + self._timings.cordel_ms
        awaits = state.open_tries or state.challenges or state.former_players or state.moved or state.erased
        return state.last_visit + (AWAITING_MS if awaits else UNEARNED_MS)


def _creates(command: Command) -> bool:
    if isinstance(command, commands.BringIn):
        return command.create
    follow_ups = (TryOver, commands.ChallengeAnswered, commands.AnswersSeen, commands.Withdrawn)
    return not isinstance(command, (commands.Visit, commands.TakenIn, commands.Stay, *follow_ups))


def _apply(cordel: Cordel, command: Command) -> Cordel:
    match command:
        case commands.TakenIn():
            return cordel.emptied() if cordel.moved else cordel
        case commands.Stay():
            return replace(cordel, moved=None)
        case commands.Withdrawn():
            return cordel.emptied() if cordel.erased else cordel
    if cordel.moved or cordel.erased:
        return cordel
    match command:
        case commands.Visit():
            return cordel
        case MatchPlayed():
            return earnings.with_played(cordel, command)
        case commands.TryBegun(begun):
            return earnings.with_open_tries(cordel, [begun])
        case TryOver(_, match, _, abandoned):
            cordel = challenges.with_challenges(cordel, (), [match] * abandoned)
            still_open = (t for t in cordel.open_tries if try_match_id(t.player, t.name) != match)
            return replace(cordel, open_tries=tuple(still_open))
        case commands.DayPlayed(result, late):
            return (earnings.with_late_days if late else earnings.with_days)(cordel, [result])
        case commands.FestivalKept(festival):
            return earnings.with_festivals(cordel, [festival])
        case commands.ChallengeJoined(challenge):
            return challenges.with_joined(cordel, challenge)
        case commands.ChallengeAnswered(id, answers):
            return challenges.with_answers(cordel, id, answers, seen=0)
        case commands.AnswersSeen(id, answers):
            return challenges.with_answers(cordel, id, answers, seen=answers)
        case commands.BringIn(collection, create):
            return earnings.with_collection(cordel, collection) if create or cordel.lasting else cordel
        case commands.MoveOut(move):
            if len(cordel.former_players) >= earnings.MAX_FORMER_PLAYERS:
                raise Refusal(Code.TOO_MANY)  # Each merge lengthens the chain that a visit follows.
            return replace(cordel, moved=move)
        case commands.TakeIn(player, other):
            return earnings.with_cordel(cordel, player, other)
        case commands.Erase():
            return replace(cordel.emptied(), erased=True, challenges=cordel.challenges)
        case _:
            assert_never(command)


def _notes(before: Cordel | None, after: Cordel) -> tuple[Note, ...]:
    before = before or Cordel(0, 0)
    changes = {
        "begun": after.lasting and not before.lasting,
        "merged": after.moved and not before.moved,
        "erased": after.erased and not before.erased,
    }
    return tuple(Note(what) for what, happened in changes.items() if happened)
