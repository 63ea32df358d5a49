"""A match or a Desafio as a pure state machine: a step by its rules, then the work owed and the frames."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any

from peleja.engine.match import Phase
from peleja.engine.move import RuleError
from peleja.runtime.machines.commit_loop import CommitLoop
from peleja.runtime.machines.errands import errands_to_run
from peleja.runtime.machines.machine import Machine, Moment, Step, Tick, are_times
from peleja.runtime.process.settings import Timings
from peleja.table.catch_up import missed_reveals
from peleja.table.desafio.formats import DESAFIO
from peleja.table.desafio.rules import open_try
from peleja.table.match.formats import MATCH
from peleja.table.match.rules import open_match
from peleja.table.match.state import AskBot, MatchInput, Open
from peleja.table.rules import rules_of
from peleja.table.state import BaseState, Settle
from peleja.table.update import Update
from peleja.table.visibility import Changes, changes_of, news
from peleja.wire.bus import DealTry, Detach, Frames, Kind, Link, Role
from peleja.wire.frames import News, Snapshot
from peleja.wire.message import Code, Refusal, frame_text

Command = Open | DealTry | MatchInput
Errand = AskBot | Settle
TableLoop = CommitLoop[BaseState, Command, Errand]


class TableMachine(Machine[BaseState, Command, Errand]):
    kind: Kind = "match"
    families = (MATCH, DESAFIO)

    def __init__(self, timings: Timings) -> None:
        self._timings = timings

    def step(
        self, state: BaseState | None, command: Command | Tick, moment: Moment
    ) -> Step[BaseState, Errand]:
        update: Update[Any]
        if state is not None and not (isinstance(command, Tick) and self._has_expired(state, moment.now)):
            if isinstance(command, Open | DealTry):
                command = Tick()  # It is a repeat.
            try:
                update = rules_of(state).step(state, command, moment, self._timings)
            except RuleError:
                raise Refusal(Code.ILLEGAL_MOVE) from None
        elif isinstance(command, Open):
            update = open_match(command, moment, self._timings)
        elif isinstance(command, DealTry):
            update = open_try(command, moment, self._timings)
        elif isinstance(command, Tick | Detach):
            return Step(None, lambda _version: Frames())
        else:
            raise Refusal(Code.NO_SUCH_MATCH)
        errands = _errands(update, state)
        changes = changes_of(update.happenings, state, update.state)
        has_news = state is None or update.reseated or not changes.are_unseen
        frames = partial(self._frames, update, changes) if has_news else None
        return Step(update.state, frames, errands, tuple(update.notes))

    def snapshot(
        self,
        state: BaseState,
        version: int,
        player: str,
        now: int,
        seen: int | None = None,
        role: Role = Role.PLAYER,
    ) -> str:
        seat = None if role is Role.SCREEN else state.seat_of(player)
        view = rules_of(state).view(state, seat, now, self._timings)
        return frame_text(Snapshot(version, view, missed_reveals(state, seen, now, self._timings)))

    def is_valid(self, id: str, state: BaseState) -> bool:
        return (
            state.id == id
            and are_times(state.retry_at, state.ending.at if state.ending else None)
            and rules_of(state).is_valid(state)
            and (state.game.phase is Phase.OVER) == (state.replay is not None)
        )

    def links(self, state: BaseState) -> tuple[Link, ...]:
        return state.links.open if state.ending is None else ()

    def is_finished(self, state: BaseState) -> bool:
        return state.ending is not None and state.ending.settled

    def deadline(self, state: BaseState) -> int:
        if state.ending is None:
            return rules_of(state).deadline(state, self._timings)
        # An unsettled match stays until the lobby has heard, and `retry_at` sees to that.
        return max(state.ending.at + self._timings.score_ms, state.retry_at or 0)

    def retry_at(self, state: BaseState) -> int | None:
        return state.retry_at

    def _has_expired(self, state: BaseState, now: int) -> bool:
        return self.is_finished(state) and now >= self.deadline(state)

    def _frames(self, update: Update[Any], changes: Changes, version: int) -> Frames:
        state = update.state
        public = tuple(news(changes, None))
        private = {}
        for player, seat in state.people().items():
            if (heard := tuple(news(changes, seat))) != public:
                private[player] = frame_text(News(version, heard))
        for player in update.reseated:
            private[player] = self.snapshot(state, version, player, update.now)
        return Frames(
            frame_text(News(version, public)), private, state.game.position, over=state.ending is not None
        )


def _errands(update: Update[Any], before: BaseState | None) -> tuple[Errand, ...]:
    owed = _owed(update.state)
    # A bot answers no sooner than its pause ends, so it is not overdue until after that.
    begins = max([update.now, *(ask.state.clock.bot_at for ask in owed.values() if isinstance(ask, AskBot))])
    errands, retry_at = errands_to_run(
        owed,
        _owed(before) if before else (),
        update.state.retry_at,
        update.now,
        begins + update.timings.retry_ms,
    )
    if retry_at != update.state.retry_at:
        update.change(retry_at=retry_at)
    return errands


def _owed(state: BaseState) -> Mapping[Hashable, Errand]:
    if state.ending is None:
        return rules_of(state).bots_to_ask(state)
    return {} if state.ending.settled else {"settle": Settle(state)}
