"""A room or a festival as a pure state machine: a command, then whatever has come due, then the work owed.

They share a key, so a room becomes a festival in one write.
"""

from typing import Any, assert_never

from msgspec.structs import replace

from peleja.lobby import asking, renaming
from peleja.lobby.festival.formats import FESTIVAL
from peleja.lobby.festival.rules import FestivalRules
from peleja.lobby.festival.state import Festival
from peleja.lobby.messages import (
    Ask,
    AskReports,
    Command,
    Creation,
    Errand,
    HandedOver,
    JoinQuickPlay,
    NewFestival,
    NewRoom,
    NewScreenRoom,
    Opened,
    Reported,
    SeatGivenUp,
    SeatsRenamed,
    WinsCounted,
)
from peleja.lobby.people import membership
from peleja.lobby.people.roster import Member, Roster
from peleja.lobby.results import keeping
from peleja.lobby.results.messages import ResultsKept
from peleja.lobby.room import creation, matches, seats
from peleja.lobby.room.formats import ROOM
from peleja.lobby.room.rules import RoomRules
from peleja.lobby.room.state import Room
from peleja.lobby.rules import Rules
from peleja.runtime.machines.commit_loop import CommitLoop
from peleja.runtime.machines.errands import errands_to_run
from peleja.runtime.machines.machine import Machine, Moment, Note, Step, Tick
from peleja.runtime.process.settings import MINUTE, Limits, Timings
from peleja.wire import commands
from peleja.wire.bus import Arrive, Close, Detach, Frames, Hide, Kind, Link, MatchEnded
from peleja.wire.frames import Dismissal, Dismissed, Reacted
from peleja.wire.message import Code, Refusal, frame_text

LobbyState = asking.LobbyState
LobbyStep = Step[LobbyState, Errand]
LobbyLoop = CommitLoop[LobbyState, Command, Errand]

_MISSED_MS = 10 * MINUTE
"""An expiry that is noticed this late fell in an outage of ours, so the room's lifetime begins again."""
_CLOSES_TABLES = commands.EndEtapa | commands.EndFestival
_DISMISSALS: dict[type, Dismissal] = {commands.Leave: Dismissal.LEFT, commands.Remove: Dismissal.REMOVED}


class LobbyMachine(Machine[LobbyState, Command, Errand]):
    kind: Kind = "room"
    families = (ROOM, FESTIVAL)

    def __init__(self, timings: Timings, limits: Limits) -> None:
        self._timings = timings
        self._rules: dict[type, Rules[Any]] = {
            Room: RoomRules(timings, limits),
            Festival: FestivalRules(timings, limits),
        }

    def rules(self, venue: LobbyState) -> Rules[LobbyState]:
        return self._rules[type(venue)]

    def step(self, state: LobbyState | None, command: Command | Tick, moment: Moment) -> LobbyStep:
        now, accepting = moment.now, moment.health.accepting
        if isinstance(command, Creation) and not accepting:
            raise Refusal(Code.SERVER_FULL)
        if isinstance(command, Tick) and isinstance(state, Room) and state.starts_at and not accepting:
            return _end(Dismissal.SERVER_FULL)
        if state is not None:
            venue = self._apply(state, command, moment)
        elif isinstance(command, Creation):
            venue = self._create(command, moment)
        elif isinstance(command, Tick | Detach | MatchEnded):
            return _end(Dismissal.ENDED)
        else:
            raise Refusal(Code.NO_SUCH_ROOM)

        rules, why = self.rules(venue), None
        notes = [Note("created", venue.label)] if _is_new(venue, state) else []
        if isinstance(command, Ask):
            why = _DISMISSALS.get(type(command.command))
            if isinstance(command.command, commands.React):
                # Its frames carry no view, so nothing else may change in this commit.
                speaker = _member_of(venue, command.player)
                reacted = frame_text(Reacted(speaker.id, command.command.phrase))
                heard = replace(rules.reaction_frames(venue, speaker, reacted), is_reaction=True)
                return Step(venue, lambda _version: heard)
            if isinstance(command.command, _CLOSES_TABLES) and state and venue.matches != state.matches:
                notes.append(Note("closing", "organiser"))

        venue = rules.let_time_pass(venue, moment, notes)
        expires_at = rules.expires_at(venue)
        if expires_at >= venue.visited_at + self._timings.room_ms and now >= expires_at + _MISSED_MS:
            venue = venue.changed(visited_at=now)
        if _is_closed(venue, command) or now >= rules.expires_at(venue):
            return _end(why or Dismissal.ENDED, rules.last_errands(venue))
        venue, errands = self._errands(venue, state, now)
        dismissal = why and frame_text(Dismissed(why))
        notes += rules.notes(state, venue)
        if isinstance(command, Arrive | Detach) and state is not None and _looks_the_same(venue, state):
            return Step(venue, None, errands, tuple(notes))
        viewers = venue.roster.present()
        return Step(
            venue, lambda _version: rules.frames(venue, viewers, now, dismissal), errands, tuple(notes)
        )

    def is_valid(self, id: str, state: LobbyState) -> bool:
        return state.code == id and state.is_valid()

    def links(self, state: LobbyState) -> tuple[Link, ...]:
        return state.roster.links.open

    def is_finished(self, state: LobbyState) -> bool:
        return False

    def deadline(self, state: LobbyState) -> int:
        rules = self.rules(state)
        deadlines = [rules.expires_at(state), *rules.deadlines(state)]
        deadlines += [
            at for member in state.roster.members for at in (member.leaves_at, member.inattentive_at)
        ]
        return min(deadline for deadline in deadlines if deadline is not None)

    def retry_at(self, state: LobbyState) -> int | None:
        return state.retry_at

    def _create(self, command: Creation, moment: Moment) -> LobbyState:
        venue: LobbyState
        if isinstance(command, NewFestival):
            venue = Festival(command.code, moment.now, Roster(filters_names=True))
        else:
            venue = creation.new_room(command, moment.now, self._timings)
        if not isinstance(command, NewScreenRoom):
            venue = self._arrive(venue, command.link, command.nickname, moment)
        if isinstance(venue, Room) and any(seat.bot for seat in venue.seats):
            return matches.start(venue, moment, self._timings)
        return venue

    def _apply(self, venue: LobbyState, command: Command | Tick, moment: Moment) -> LobbyState:
        roster, now = venue.roster, moment.now
        match command:
            case NewRoom(_, link) | NewFestival(_, link) | JoinQuickPlay(_, link) if (
                link in roster.links.open
            ):
                return venue  # The command was repeated.
            case NewRoom() | NewFestival() | NewScreenRoom():
                raise Refusal(Code.SEAT_TAKEN)
            case JoinQuickPlay(_, link, nickname):
                if not isinstance(venue, Room) or not venue.quick or venue.running:
                    raise Refusal(Code.ROOM_FULL)
                if roster.member_of(link.player) is None:
                    venue = seats.clear_queue(venue, now, self._timings)
                return self._arrive(venue, link, nickname, moment)
            case Arrive(link, nickname):
                return self._arrive(venue, link, nickname, moment)
            case Detach():
                return self._go_away(venue, command, now)
            case Hide() if isinstance(venue, Room):
                links = roster.links.with_hidden(command.link, command.hidden, command.visibility_count)
                return venue.changed(roster=roster.with_links(links))
            case Ask(player, action):
                if isinstance(venue, Festival):
                    venue = keeping.before(venue, command, moment)
                asked = asking.ask(self.rules(venue), venue, _member_of(venue, player), action, moment)
                return asked.changed(visited_at=now)
            case WinsCounted(player, wins):
                member = roster.member_of(player)
                return (
                    venue.with_member(member, wins_elsewhere=max(0, wins - member.wins)) if member else venue
                )
            case SeatGivenUp(match, player):
                return venue.with_leaver_confirmed(match, player)
            case SeatsRenamed(renamings):
                return renaming.confirm(venue, renamings)
            case ResultsKept():
                return keeping.confirmed(venue, command) if isinstance(venue, Festival) else venue
            case Opened() | MatchEnded() | HandedOver() | Reported():
                return self.rules(venue).hear(venue, command, now)
            case Hide():
                return venue  # A teacher may run a festival from a page that is out of sight.
            case Close() if isinstance(venue, Festival):
                return keeping.follow(venue, moment, ending=True)
            case Close() | Tick():
                return venue  # `step` closes it, and always looks at the deadlines.
            case _:
                assert_never(command)

    def _arrive(self, venue: LobbyState, link: Link, nickname: str | None, moment: Moment) -> LobbyState:
        roster = membership.connect(venue.roster, link)
        if (member := roster.member_of(link.player)) is None:
            venue = self.rules(venue).admit(venue.changed(roster=roster), link.player, nickname, moment)
            return venue.changed(visited_at=moment.now)
        if nickname is not None and not member.name:
            taken = venue.names_in_play(but=link.player)
            roster = membership.name(roster, member, nickname, taken, filtered=roster.filters_names)
        if roster is venue.roster:
            return venue
        roster = roster.with_member(member, leaves_at=None, dropped_by_us=False)
        return venue.changed(roster=roster, visited_at=moment.now)

    def _go_away(self, venue: LobbyState, goodbye: Detach, now: int) -> LobbyState:
        roster = membership.disconnect(venue.roster, goodbye.link, now)
        if roster is venue.roster:
            return venue
        venue, member = venue.changed(roster=roster, visited_at=now), roster.member_of(goodbye.link.player)
        if member is None or roster.is_present(member):
            return venue
        return self.rules(venue).went_away(venue, member, goodbye, now)

    def _errands(
        self, venue: LobbyState, before: LobbyState | None, now: int
    ) -> tuple[LobbyState, tuple[Errand, ...]]:
        owed, owed_before = self.rules(venue).owed(venue), self.rules(before).owed(before) if before else {}
        only_polling = all(isinstance(errand, AskReports) for errand in owed.values())
        wait_ms = self._timings.progress_ms if only_polling else self._timings.retry_ms
        errands, retry_at = errands_to_run(owed, owed_before, venue.retry_at, now, now + wait_ms)
        return venue.changed(retry_at=retry_at), errands


def _is_closed(venue: LobbyState, command: Command | Tick) -> bool:
    """A festival stores its results first, so the order must be repeated until the code is gone."""
    return isinstance(command, Close) and not (isinstance(venue, Festival) and venue.keeping.unconfirmed)


def _is_new(venue: LobbyState, before: LobbyState | None) -> bool:
    return before is None or (isinstance(before, Room) and isinstance(venue, Festival))


def _looks_the_same(venue: LobbyState, before: LobbyState) -> bool:
    """Whether only a person's second socket came or went, as when a page reconnects quickly."""
    links, old_links = venue.roster.links, before.roster.links
    return (
        {link.player for link in links.open} == {link.player for link in old_links.open}
        and not (links.hidden or old_links.hidden)
        and venue.changed(roster=venue.roster.with_links(old_links), visited_at=before.visited_at) == before
    )


def _member_of(venue: LobbyState, player: str) -> Member:
    if (member := venue.roster.member_of(player)) is None:
        raise Refusal(Code.NOT_IN_ROOM)
    return member


def _end(why: Dismissal, errands: tuple[Errand, ...] = ()) -> LobbyStep:
    return Step(None, lambda _version: Frames.of_room({}, {}, frame_text(Dismissed(why))), errands)
