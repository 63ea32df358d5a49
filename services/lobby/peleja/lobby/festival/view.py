"""A festival as its people and its screens see it."""

from functools import partial

from peleja.lobby.festival import entries, roles, standings
from peleja.lobby.festival.state import Festival
from peleja.lobby.people.bots import ALL_BOTS
from peleja.lobby.people.roster import Member
from peleja.lobby.people.view import member_view, with_own_role, with_way_back
from peleja.lobby.venue import StartedMatch
from peleja.wire.festival import (
    Awaited,
    FestivalPart,
    FestivalPhase,
    FestivalSeatView,
    FestivalTableView,
    FestivalView,
    StandingView,
    TableState,
)
from peleja.wire.message import Level
from peleja.wire.views import EMBLEMS, RoomSeatView, RoomView, portrait_number


def festival_view(festival: Festival, now: int) -> FestivalView:
    roster, host = festival.roster, festival.host()
    people = [person for person in roster.everyone() if _is_listed(festival, person)]
    organisers = tuple(member.id for member in roster.organisers())
    is_over = festival.phase is FestivalPhase.OVER
    places = standings.places(people)
    best_first = sorted(people, key=lambda person: (person.id not in places, places.get(person.id, 0)))
    return FestivalView(
        **festival.options.by_name(),
        code=festival.code,
        phase=festival.phase,
        etapas=festival.etapas,
        etapa=festival.etapa,
        organiser=organisers[0] if organisers else roster.owner,
        host=host.id if host else None,
        standings=tuple(_standing(festival, person, places.get(person.id)) for person in best_first),
        tables=tuple(
            FestivalTableView(number, table_state(match), match.report.round, _seats(festival, match))
            for number, match in enumerate(festival.matches, 1)
        ),
        held=festival.held,
        next_in_ms=None if festival.delayed else _until(festival.next_at, now),
        closes_in_ms=_until(festival.closes_at, now),
        delayed=festival.delayed,
        results=festival.keeping.stored_id,
        organisers=organisers,
        awaited=_awaited(festival),
        ending=festival.ended_early,
        champions=tuple(id for id, place in places.items() if is_over and place == 1),
        entry=entries.entry(festival),
        filters_names=roster.filters_names,
    )


def own_view(festival: Festival, you: Member) -> RoomView:
    """The table that they are at or watch, as a room, so that a page follows its match like any other."""
    roster, own, shown = festival.roster, festival.match_of(you), festival.match(you.match)
    seats = () if shown is None else _seats(festival, shown)
    ids = {you.id, *(seat.member for seat in seats)}
    view = RoomView(
        **festival.options.by_name(),
        code=festival.code,
        quick=False,
        playing=shown is not None and shown.is_running,
        seats=tuple(RoomSeatView(seat.member, seat.bot) for seat in seats),
        members=tuple(
            member_view(roster, person, ready=True, wins=standings.score_of(person).wins)
            for person in roster.everyone()
            if person.id in ids
        ),
        host=None,
        you=you.id,
        match=you.match,
        starts_in_ms=None,
        matches_played=len(you.results),
        creator=roster.owner,
        organisers=tuple(member.id for member in roster.organisers()),
        second=roster.second,
        ends_if_you_leave=festival.ends_without(you),
        in_next_match=festival.has_etapas_left and festival.expects(you),
        renamed=you.renamed,
        entry=entries.entry(festival),
        festival=FestivalPart(
            table=_number(festival, own),
            watching=None if shown is own else _number(festival, shown),
            matches=you.results,
        ),
    )
    view = with_own_role(view, roster, you, roles.may(festival, you))
    claimable = entries.earlier_selves(festival, you)
    return with_way_back(view, roster, you, claimable, partial(roles.approvers, festival))


def table_state(match: StartedMatch) -> TableState:
    if match.is_running:
        return TableState.PLAYING if match.report.asleep_since is None else TableState.ASLEEP
    return TableState.FINISHED if match.is_finished else TableState.CLOSED


def _is_listed(festival: Festival, person: Member) -> bool:
    roster = festival.roster
    is_entered = roster.member(person.id) is not None or person.id == roster.owner
    has_sat = bool(person.results) or any(match.lists(person) for match in festival.matches)
    return bool(person.name) and (is_entered or has_sat)


def _awaited(festival: Festival) -> Awaited | None:
    if festival.phase is FestivalPhase.PLAYING:
        return Awaited.TABLES
    if festival.phase is not FestivalPhase.PAUSE or festival.held:
        return Awaited.ORGANISER
    if festival.delayed:
        return Awaited.SERVER
    return Awaited.PLAYERS if festival.next_at is None else None


def _until(at: int | None, now: int) -> int | None:
    return None if at is None else max(0, at - now)


def _number(festival: Festival, match: StartedMatch | None) -> int | None:
    return None if match is None else [other.id for other in festival.matches].index(match.id) + 1


def _standing(festival: Festival, person: Member, place: int | None) -> StandingView:
    score, left = standings.score_of(person), festival.roster.member(person.id) is None
    return StandingView(
        id=person.id,
        name=person.name,
        portrait=portrait_number(person.portrait),
        emblem=person.portrait in EMBLEMS,
        present=festival.roster.is_present(person),
        plays=person.plays and not left,
        left=left,
        place=place,
        wins=score.wins,
        trincas=score.trincas,
        played=len(person.results),
        claims=person.claims,
        removed=person.removed,
        gone=person.inattentive,
        room_wins=person.wins,
    )


def _seats(festival: Festival, match: StartedMatch) -> tuple[FestivalSeatView, ...]:
    taken = {entrant.name for entrant in match.entrants}
    spare_names = [bot.name for bot in ALL_BOTS if bot.level is Level.MEDIO and bot.name not in taken]
    seats = []
    for seat, (entrant, played) in enumerate(zip(match.entrants, match.report.seats, strict=True)):
        if (person := festival.roster.person(entrant.member)) is not None:
            won = played.won and not played.left
            seats.append(FestivalSeatView(person.id, person.name, None, played.trincas, won))
        else:
            # A festival stored in version 1 has no record of a removed person, whose name must stay hidden.
            name = entrant.name if entrant.bot else spare_names[seat]
            seats.append(FestivalSeatView(None, name, entrant.bot or Level.MEDIO, played.trincas, played.won))
    return tuple(seats)
