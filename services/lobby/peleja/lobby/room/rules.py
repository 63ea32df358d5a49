"""The rules of a room, as the lobby's machine asks for them."""

from msgspec.structs import replace

from peleja.lobby.messages import Errand, GiveUpSeat, HandedOver, MatchNews, Opened, OpenMatch
from peleja.lobby.people import roles as roster_roles
from peleja.lobby.people.attention import track_attention
from peleja.lobby.people.roster import Member
from peleja.lobby.room import latecomers, matches, roles, seats
from peleja.lobby.room.commands import ask
from peleja.lobby.room.state import Guided, Road, Room
from peleja.lobby.room.view import match_on_screen, own_views, screen_view
from peleja.lobby.rules import Owed, Rules
from peleja.lobby.setup import setup_of
from peleja.lobby.venue import StartedMatch
from peleja.runtime.machines.machine import Moment, Note
from peleja.wire import frames
from peleja.wire.bus import Detach, Frames, MatchEnded, ScreenFrame
from peleja.wire.commands import RoomCommand
from peleja.wire.ids import device_of
from peleja.wire.message import Power, frame_text
from peleja.wire.presets.guided import GUIDED_SETUP
from peleja.wire.views import Face, RoomStatus


class RoomRules(Rules[Room]):
    def admit(self, room: Room, player: str, nickname: str | None, moment: Moment) -> Room:
        return seats.admit(room, player, nickname, self.limits.max_spectators)

    def went_away(self, room: Room, member: Member, goodbye: Detach, now: int) -> Room:
        return seats.went_away(room, member, goodbye.dropped_by_us, now, self.timings)

    def leave(self, room: Room, member: Member) -> Room:
        return seats.drop(room, member)

    def powers(self, room: Room, member: Member) -> set[Power]:
        return roles.powers(room, member)

    def may(self, room: Room, member: Member) -> set[Power]:
        return roles.may(room, member)

    def already_done(self, room: Room) -> set[Power]:
        return {Power.MAKE_ROOM, Power.START} if room.running else {Power.MAKE_ROOM}

    def claim(self, room: Room, member: Member, id: int | None) -> Room:
        return latecomers.claim(room, member, id)

    def approvers(self, room: Room, asker: Member) -> list[Member]:
        return roles.approvers(room, asker)

    def recognise(self, room: Room, member: Member, earlier: Member) -> Room:
        return latecomers.recognise(room, member, earlier)

    def ask(self, room: Room, member: Member, command: RoomCommand, moment: Moment) -> Room:
        return ask(room, member, command, moment, self.timings)

    def hear(self, room: Room, news: MatchNews, now: int) -> Room:
        match news:
            case Opened(match):
                return matches.opened(room, match)
            case MatchEnded():
                return matches.ended(room, news, now)
            case HandedOver():
                return latecomers.handed_over(room, news, now + self.timings.grace_ms)
        return room

    def let_time_pass(self, room: Room, moment: Moment, notes: list[Note]) -> Room:
        room = matches.grant_rematches(room, moment, self.timings)
        room = seats.follow_absences(room, moment.now, self.timings)
        if room.running is None:
            room = matches.start_quick_play(seats.seat_spectators(room), moment, self.timings, notes)
        roster = track_attention(room.roster, moment.now, lambda member: self._patience_ms(room, member))
        roster = roster if room.quick else roster_roles.fill_vacancy(roster)
        return latecomers.drop_stale_claims(room.changed(roster=roster))

    def _patience_ms(self, room: Room, member: Member) -> int | None:
        """How long a member with no page in sight is waited for. None during a match."""
        links = room.roster.links
        own = links.of(member.player)
        if room.running or any(link.connection not in links.hidden for link in own):
            return None
        return self.timings.host_hidden_ms if member.inattentive_at is None else 0

    def deadlines(self, room: Room) -> list[int | None]:
        leaving = [seats.long_gone_at(room, m, self.timings) for m in room.roster.members if not m.long_gone]
        return [room.starts_at, *leaving] if room.roster.links.open else []

    def opening(self, room: Room, match: StartedMatch) -> OpenMatch:
        guided = isinstance(room.kind, Guided) and room.last_match is None
        stop = room.kind.stop if isinstance(room.kind, Road) else None
        people = [device_of(entrant.player) for entrant in match.entrants if entrant.player]
        all_at_one_device = len(people) > 1 and len(set(people)) == 1
        options = replace(room.options, long_turns=True) if all_at_one_device else room.options
        setup = GUIDED_SETUP if guided else replace(setup_of(options), stop=stop)
        return OpenMatch(match, setup, room.quick)

    def owed(self, room: Room) -> Owed:
        owed = super().owed(room)
        if handover := latecomers.handover(room):
            owed["hand over", handover.entrant.player] = handover
        return owed

    def last_errands(self, room: Room) -> tuple[Errand, ...]:
        leaving = (errand for errand in self.owed(room).values() if isinstance(errand, GiveUpSeat))
        return (*super().last_errands(room), *leaving)

    def frames(self, room: Room, viewers: list[Member], now: int, dismissal: str | None = None) -> Frames:
        common = screen_view(room, now, self.limits.max_spectators)
        views = own_views(room, common, viewers)
        own = {player: frame_text(frames.Room(view)) for player, view in views.items()}
        screen = ScreenFrame(frame_text(frames.Room(common)), common.match or "")
        return Frames.of_room(own, room.roster.matches_shown(), dismissal, screen)

    def reaction_frames(self, room: Room, speaker: Member, reacted: str) -> Frames:
        heard = {member.player: reacted for member in room.roster.present()}
        screen = ScreenFrame(reacted, match_on_screen(room) or "")
        return Frames.of_room(heard, room.roster.matches_shown(), None, screen)

    def status(self, room: Room, moment: Moment) -> RoomStatus:
        faces = tuple(Face(member.name, member.portrait) for member in room.seated())
        full, entry = seats.free_seat(room) is None, seats.entry(room, self.limits.max_spectators)
        return RoomStatus(room.code, room.running is not None, len(faces), full, faces, entry=entry)
