"""Who may do what in a festival now. While its organisers are away, nobody acts for them."""

from peleja.lobby.festival.state import Festival
from peleja.lobby.people import roles
from peleja.lobby.people.roster import Member
from peleja.wire.festival import FestivalPhase
from peleja.wire.message import Power

_TIMELY = {
    FestivalPhase.GATHERING: {Power.CONFIGURE, Power.START, Power.HOLD, Power.END_FESTIVAL, Power.MAKE_ROOM},
    FestivalPhase.PLAYING: {Power.HOLD, Power.END_ETAPA, Power.END_FESTIVAL},
    FestivalPhase.PAUSE: {Power.START, Power.HOLD, Power.END_FESTIVAL},
    FestivalPhase.OVER: {Power.RESET_FESTIVAL},
}
ALREADY_DONE = {
    FestivalPhase.GATHERING: {Power.MAKE_FESTIVAL, Power.RESET_FESTIVAL},
    FestivalPhase.PLAYING: {Power.MAKE_FESTIVAL, Power.START},
    FestivalPhase.PAUSE: {Power.MAKE_FESTIVAL, Power.END_ETAPA},
    FestivalPhase.OVER: {Power.MAKE_FESTIVAL, Power.END_ETAPA, Power.END_FESTIVAL},
}


def powers(festival: Festival, member: Member) -> set[Power]:
    held = roles.powers(festival.roster, member)
    return held - {Power.REMOVE, Power.RENAME} if _is_heir_to_results(festival, member) else held


def may(festival: Festival, member: Member) -> set[Power]:
    if not (held := powers(festival, member)):
        return held
    timely = _TIMELY[festival.phase] | roles.OVER_PEOPLE | {Power.FILTER_NAMES}
    if festival.room is None:
        timely.discard(Power.MAKE_ROOM)
    if not festival.next_players():
        timely.discard(Power.START)
    return held & timely


def approvers(festival: Festival, asker: Member) -> list[Member]:
    others = (organiser for organiser in festival.roster.organisers() if organiser.id != asker.id)
    return [organiser for organiser in others if not _is_heir_to_results(festival, organiser)]


def _is_heir_to_results(festival: Festival, member: Member) -> bool:
    """An heir may be any pupil, so they can't change who is who once a festival at this code has ended."""
    has_results = festival.phase is FestivalPhase.OVER or festival.keeping.has_sheets
    return has_results and member.id == festival.roster.heir
