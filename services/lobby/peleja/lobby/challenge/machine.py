"""A challenge as a pure state machine. Each command is safe to repeat, and names all of a person's ids.

A person has one entry, and the score that ended first stands.
"""

from typing import Never, assert_never

from msgspec import Struct
from msgspec.structs import replace

from peleja.engine.record import is_deal
from peleja.engine.solo import SOLO_SEATS
from peleja.lobby.challenge.formats import CHALLENGE
from peleja.lobby.challenge.state import Challenge, KeptScore, Participant
from peleja.lobby.people.nicknames import distinct
from peleja.runtime.machines.expiring import ExpiringMachine
from peleja.runtime.machines.machine import Moment, RuntimeCommand, Step, Tick, are_times
from peleja.runtime.process.settings import DAY
from peleja.wire.bus import Detach, Kind
from peleja.wire.desafio import is_day
from peleja.wire.message import Code, Refusal


class Open(Struct, frozen=True):
    challenge: Challenge


class Join(Struct, frozen=True):
    players: tuple[str, ...]
    name: str


class Report(Struct, frozen=True):
    """Gives a listed person their score. After a merge, it also makes their entries one."""

    players: tuple[str, ...]
    score: KeptScore | None


class Withdraw(Struct, frozen=True):
    players: tuple[str, ...]


Command = Open | Join | Report | Withdraw


class ChallengeMachine(ExpiringMachine[Challenge, Command]):
    kind: Kind = "challenge"
    families = (CHALLENGE,)

    def step(
        self, state: Challenge | None, command: Command | RuntimeCommand, moment: Moment
    ) -> Step[Challenge, Never]:
        if isinstance(command, Open):
            return Step(state or command.challenge)
        if state is None or isinstance(command, Tick | Detach):
            return Step(state)
        changed = _apply(state, command)
        return Step(state if changed == state else changed)

    def is_valid(self, id: str, state: Challenge) -> bool:
        return (
            is_deal(state.deal, SOLO_SEATS)
            and are_times(state.expires_at)
            and (state.day is None or is_day(state.day))
        )

    def deadline(self, state: Challenge) -> int:
        """The store adds a day, so Redis deletes the names as the link ends."""
        return state.expires_at - DAY


def _apply(challenge: Challenge, command: Join | Report | Withdraw) -> Challenge:
    own = [entry for entry in challenge.entries if entry.player in command.players]
    others = tuple(entry for entry in challenge.entries if entry not in own)
    match command:
        case Join(players, name):
            name = distinct(name, (entry.name for entry in others))
            if own:
                return _with_entry(challenge, own[:1], replace(own[0], name=name))
            if challenge.is_full:
                raise Refusal(Code.ROOM_FULL)
            return replace(challenge, entries=(*others, Participant(players[0], name)))
        case Report(_, score):
            return _with_score(challenge, own, score) if own else challenge
        case Withdraw():
            return replace(challenge, entries=others)
        case _:
            assert_never(command)


def _with_score(challenge: Challenge, own: list[Participant], score: KeptScore | None) -> Challenge:
    kept = [entry.score for entry in own if entry.score]
    first = min([*kept, score] if score else kept, key=lambda score: score.ended_at, default=None)
    entry = replace(own[0], score=first, is_sender=any(entry.is_sender for entry in own))
    is_answer = first is not None and not kept
    return replace(_with_entry(challenge, own, entry), answers=challenge.answers + is_answer)


def _with_entry(challenge: Challenge, old: list[Participant], new: Participant) -> Challenge:
    entries = (new if entry is old[0] else entry for entry in challenge.entries if entry not in old[1:])
    return replace(challenge, entries=tuple(entries))
