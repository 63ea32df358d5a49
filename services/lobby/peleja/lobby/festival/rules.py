"""The rules of a festival, as the lobby's machine asks for them."""

from msgspec.structs import replace

from peleja.engine.deck import MAX_SEATS
from peleja.lobby.festival import deadlines, entries, etapas, roles
from peleja.lobby.festival.commands import ask
from peleja.lobby.festival.state import Festival
from peleja.lobby.festival.view import festival_view, own_view, table_state
from peleja.lobby.messages import (
    AskReports,
    CloseMatch,
    Errand,
    HandedOver,
    MatchNews,
    Opened,
    OpenMatch,
    Reported,
)
from peleja.lobby.people import claims
from peleja.lobby.people.roster import Member
from peleja.lobby.results import keeping
from peleja.lobby.rules import Owed, Rules
from peleja.lobby.setup import setup_of
from peleja.lobby.venue import StartedMatch, Venue
from peleja.runtime.machines.machine import Moment, Note
from peleja.wire import frames
from peleja.wire.bus import Frames, MatchEnded
from peleja.wire.commands import RoomCommand
from peleja.wire.festival import FestivalPhase
from peleja.wire.message import Code, Entry, Power, Refusal, frame_text
from peleja.wire.views import Face, RoomStatus


class FestivalRules(Rules[Festival]):
    def admit(self, festival: Festival, player: str, nickname: str | None, moment: Moment) -> Festival:
        return entries.admit(festival, player, nickname)

    def leave(self, festival: Festival, member: Member) -> Festival:
        return entries.leave(festival, member)

    def powers(self, festival: Festival, member: Member) -> set[Power]:
        return roles.powers(festival, member)

    def may(self, festival: Festival, member: Member) -> set[Power]:
        return roles.may(festival, member)

    def already_done(self, festival: Festival) -> set[Power]:
        return roles.ALREADY_DONE[festival.phase]

    def claim(self, festival: Festival, member: Member, id: int | None) -> Festival:
        possible = entries.earlier_selves(festival, member)
        return festival.changed(roster=claims.claim(festival.roster, member, id, possible))

    def approvers(self, festival: Festival, asker: Member) -> list[Member]:
        return roles.approvers(festival, asker)

    def recognise(self, festival: Festival, member: Member, earlier: Member) -> Festival:
        return entries.recognise(festival, member, earlier)

    def ask(self, festival: Festival, member: Member, command: RoomCommand, moment: Moment) -> Festival:
        return ask(festival, member, command, moment, self.timings)

    def hear(self, festival: Festival, news: MatchNews, now: int) -> Festival:
        match news:
            case Opened(match):
                return etapas.opened(festival, match)
            case HandedOver():
                return entries.handed_over(festival, news)
            case Reported():
                return etapas.reported(festival, news, now)
            case MatchEnded(match, gone=gone, report=report):
                # A gateway that finds a match gone has no report to give.
                news = Reported((report,) if report else (), lost=(match,) if gone else ())
                return etapas.reported(festival, news, now)
        return festival

    def let_time_pass(self, festival: Festival, moment: Moment, notes: list[Note]) -> Festival:
        after = deadlines.let_time_pass(festival, moment, self.timings, notes)
        roster = claims.drop_stale(after.roster, lambda m: entries.earlier_selves(after, m))
        expired = moment.now >= self.expires_at(after)
        return keeping.follow(after.changed(roster=roster), moment, ending=expired)

    def deadlines(self, festival: Festival) -> list[int | None]:
        return deadlines.upcoming(festival, self.timings)

    def expires_at(self, festival: Festival) -> int:
        waits_to_be_kept = festival.keeping.revision + self.timings.room_ms if festival.keeping.is_owed else 0
        if not festival.outlasts_members:
            return max(super().expires_at(festival), waits_to_be_kept)
        return max(festival.visited_at + self.timings.festival_ms, waits_to_be_kept)

    def opening(self, festival: Festival, match: StartedMatch) -> OpenMatch:
        return OpenMatch(match, replace(setup_of(festival.options), in_festival=True))

    def owed(self, festival: Festival) -> Owed:
        """Reports are asked for until the last table ends. They also bring any result whose news was lost."""
        owed = super().owed(festival)
        owed |= {("hand over", errand.entrant.player): errand for errand in entries.handovers(festival)}
        if opened := tuple(match.id for match in festival.running_matches() if match.opened):
            owed["ask", "reports"] = AskReports(opened)
        if errand := keeping.owed(festival):
            owed["keep", str(errand.revision)] = errand
        return owed

    def last_errands(self, festival: Festival) -> tuple[Errand, ...]:
        closing = (CloseMatch(match.id) for match in festival.running_matches())
        return (*super().last_errands(festival), *closing, *filter(None, [keeping.owed(festival)]))

    def notes(self, before: Venue | None, after: Festival) -> list[Note]:
        if started := super().notes(before, after):
            return [Note("festival", "started"), *started] if after.etapa == 1 else started
        ran = {match.id for match in before.running_matches()} if before else set()
        notes = [Note("table", table_state(m)) for m in after.matches if m.id in ran and not m.is_running]
        was_on = isinstance(before, Festival) and before.etapa and before.phase is not FestivalPhase.OVER
        finished = was_on and after.phase is FestivalPhase.OVER
        return [*notes, Note("festival", "finished")] if finished else notes

    def frames(
        self, festival: Festival, viewers: list[Member], now: int, dismissal: str | None = None
    ) -> Frames:
        own = Frames.of_room(_own_frames(festival, viewers), festival.roster.matches_shown(), dismissal)
        return replace(own, shared=frame_text(frames.Festival(festival_view(festival, now))))

    def reaction_frames(self, festival: Festival, speaker: Member, reacted: str) -> Frames:
        """A reaction reaches the speaker's table, and those who watch that table."""
        if (match := festival.match(speaker.match)) is None or not match.seats(speaker):
            raise Refusal(Code.NOT_NOW)
        heard = {member.player: reacted for member in festival.roster.present() if member.match == match.id}
        own = _own_frames(festival, festival.roster.present())
        return Frames.of_room(own | heard, festival.roster.matches_shown(), None)

    def status(self, festival: Festival, moment: Moment) -> RoomStatus:
        players, entry = festival.players(), entries.entry(festival)
        faces = tuple(Face(member.name, member.portrait) for member in players[:MAX_SEATS])
        playing, full = bool(festival.running_matches()), entry in (Entry.FULL, Entry.CLOSED)
        return RoomStatus(festival.code, playing, len(players), full, faces, True, entry)


def _own_frames(festival: Festival, viewers: list[Member]) -> dict[str, str]:
    return {m.player: frame_text(frames.Room(own_view(festival, m))) for m in viewers}
