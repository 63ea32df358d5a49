"""Who is entered in a festival: its limits, and what is kept of someone who leaves or is recognised."""

from msgspec.structs import replace

from peleja.lobby import renaming
from peleja.lobby.festival.state import Festival
from peleja.lobby.messages import HandedOver, HandOver
from peleja.lobby.people import claims, membership
from peleja.lobby.people.roster import Member
from peleja.lobby.venue import Entrant
from peleja.wire.festival import MAX_PLAYERS
from peleja.wire.message import Code, Entry, Refusal


def admit(festival: Festival, player: str, nickname: str | None) -> Festival:
    former, is_owner = festival.roster.former_of(player), festival.roster.belongs_to(player)
    # An owner who comes back to a full festival still runs it.
    only_runs_it = is_owner and not _has_players_place(festival)
    if not only_runs_it:
        festival = _make_space(festival, is_new=former is None and not is_owner)
    if nickname is None:
        raise Refusal(Code.NICKNAME_NEEDED)
    festival, member = renaming.admit(festival, player, nickname)
    plays = not only_runs_it and (former is None or former.plays)
    return festival.with_member(member, plays=plays)


def entry(festival: Festival) -> Entry:
    if festival.roster.door_closed:
        return Entry.CLOSED
    try:
        _make_space(festival, is_new=True)
    except Refusal:
        return Entry.FULL
    return Entry.OPEN if festival.has_etapas_left else Entry.OVER


def leave(festival: Festival, member: Member) -> Festival:
    if (match := festival.match_of(member)) is not None and match.is_running:
        festival = festival.with_leaver(match, member.player)
    return festival.without_member(member).with_member(member, plays=member.plays)


def earlier_selves(festival: Festival, member: Member) -> list[Member]:
    """Two who were seated in the same etapa are two people."""
    if not (candidates := claims.earlier_selves(festival.roster, member)):
        return []
    own = _etapas_of(festival, member)
    return [person for person in candidates if not own & _etapas_of(festival, person)]


def recognise(festival: Festival, member: Member, earlier: Member) -> Festival:
    for match in festival.matches:
        entrants = (replace(e, member=earlier.id) if e.member == member.id else e for e in match.entrants)
        festival = festival.with_match(match, entrants=tuple(entrants))
    festival = festival.with_merged(member, earlier)
    if festival.roster.is_organiser(earlier) and not earlier.plays:
        festival = festival.with_member(earlier, plays=False)
    return renaming.spread(festival, replace(earlier, player=member.player))


def handovers(festival: Festival) -> list[HandOver]:
    """The seats of running matches that are still held by an earlier browser of their member."""
    return [
        HandOver(match.id, member.id, seat, Entrant.of(member, absent=False))
        for match in festival.running_matches()
        for seat, entrant in enumerate(match.entrants)
        if (member := festival.roster.member(entrant.member)) and member.player != entrant.player
        if match.opened and entrant.player not in match.leavers
    ]


def handed_over(festival: Festival, answer: HandedOver) -> Festival:
    """A refusal leaves the errand owed, until the match is heard to have ended."""
    match = festival.match(answer.match)
    if match is None or not match.is_running or answer.outcome != "reclaimed":
        return festival
    entrants = (replace(e, player=answer.player) if e.member == answer.member else e for e in match.entrants)
    festival = festival.with_match(match, entrants=tuple(entrants))
    if (member := festival.roster.member_of(answer.player)) is None:
        return festival.with_leaver(match, answer.player)
    return festival.with_member(member, match=match.id)


def free_a_players_place(festival: Festival) -> Festival:
    """Where 40 play, whoever has been gone the longest is taken to have left."""
    players = festival.players()
    return festival if len(players) < MAX_PLAYERS else _dismiss_one(festival, players)


def _has_players_place(festival: Festival) -> bool:
    players = festival.players()
    return len(players) < MAX_PLAYERS or bool(_dismissable(festival, players))


def _etapas_of(festival: Festival, person: Member) -> set[int]:
    now = {festival.etapa} if any(match.lists(person) for match in festival.matches) else set()
    return now | {result.etapa for result in person.results}


def _dismissable(festival: Festival, among: list[Member]) -> list[Member]:
    gone = (member for member in among if member.inattentive and not festival.is_at_table(member))
    return [member for member in gone if not festival.roster.is_organiser(member)]


def _dismiss_one(festival: Festival, among: list[Member]) -> Festival:
    if not (gone := _dismissable(festival, among)):
        raise Refusal(Code.ROOM_FULL)
    return leave(festival, min(gone, key=lambda member: member.away_since))


def _make_space(festival: Festival, *, is_new: bool) -> Festival:
    festival = free_a_players_place(festival)
    if is_new and not membership.has_space(festival.roster):
        return _dismiss_one(festival, [member for member in festival.roster.members if not member.has_earned])
    return festival
