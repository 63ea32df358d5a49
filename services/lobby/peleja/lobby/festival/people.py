"""People arriving at a festival, going away and leaving."""

from msgspec.structs import replace

from peleja.lobby.festival.standings import score_of
from peleja.lobby.festival.state import Festival, NewFestival, Person
from peleja.lobby.members import emblem_for
from peleja.lobby.nicknames import distinct, suggested, tidy
from peleja.lobby.offensive import is_offensive
from peleja.lobby.state import CREATOR, Member, Room
from peleja.runtime.machines.machine import Moment
from peleja.runtime.presence.connections import Connections
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import Link
from peleja.wire.festival import MAX_PLAYERS
from peleja.wire.message import Code, Refusal

MAX_PEOPLE = 60
"""The players, those who only watch, and those who have left and are kept for their results."""
REMEMBERED_REMOVALS = 40


def create(command: NewFestival, moment: Moment, timings: Timings) -> Festival:
    empty = Festival(command.code, moment.now, CREATOR, (), CREATOR, Connections())
    return arrive(empty, command.link, command.nickname, moment, timings)


def from_room(room: Room, host: Member, now: int) -> Festival:
    """Everyone comes along, with their id and their sockets. Whoever gave no name only watches."""
    playing = [member.id for member in room.members if member.name][:MAX_PLAYERS]
    people: list[Person] = []
    for member in room.members:
        taken = [other.name for other in room.members] + [other.name for other in people]
        name = member.name or distinct(suggested(member.player), taken)
        person = Person(member.id, member.player, name, member.portrait, member.renamed, member.id in playing)
        people.append(replace(person, away_since=member.away_since or now))
    return Festival(
        room.code,
        now,
        host.id,
        tuple(people),
        room.next_member,
        room.links,
        visible_motes=room.visible_motes,
        relaxed=room.relaxed,
        long_turns=room.long_turns,
        strangers=room.strangers,
        removed=room.removed,
    )


def away_for(festival: Festival, person: Person, moment: Moment) -> int:
    """Only the time in which they could have come back counts."""
    path = moment.health.path
    return 0 if festival.is_present(person) else path.seen - max(person.away_since, path.since)


def is_gone(festival: Festival, person: Person, moment: Moment, timings: Timings) -> bool:
    return away_for(festival, person, moment) >= timings.festival_away_ms


def arrive(
    festival: Festival, link: Link, nickname: str | None, moment: Moment, timings: Timings
) -> Festival:
    if link.player in festival.removed:
        raise Refusal(Code.REMOVED)
    links = festival.links.with_link(link)
    if link not in links.open:
        raise Refusal(Code.STALE)
    if festival.member_of(link.player) is None:
        festival = _admit(festival, link.player, nickname, moment, timings)
    elif links is festival.links:
        return festival
    return replace(festival, links=links, visited_at=moment.now)


def go_away(festival: Festival, link: Link, now: int) -> Festival:
    links = festival.links.without(link)
    if links is festival.links:
        return festival
    person = festival.member_of(link.player)
    if person is not None and link in festival.links.open:
        festival = festival.with_person(person, away_since=now)
    return replace(festival, links=links, visited_at=now)


def leave(festival: Festival, person: Person) -> Festival:
    """Every way out of the festival comes through here, so their match always hears of it."""
    table = festival.table_of(person)
    if table is not None and table.is_running:
        gave_up = (person.player,)
        festival = festival.with_table(table, left=table.left + gave_up, untold=table.untold + gave_up)
    links = festival.links
    for link in links.of(person.player):
        links = links.without(link)
    festival = replace(festival.with_person(person, left=True, match=None), links=links)
    if not person.results and all(person.id not in table.members for table in festival.tables):
        festival = festival.without_person(person)
    if person.id == festival.organiser and (others := festival.members()):
        heir = next(filter(festival.is_present, others), others[0])
        festival = replace(festival, organiser=heir.id, held=False)
    return festival


def remove(festival: Festival, person: Person) -> Festival:
    """Their name and results go too. Only someone who is there is kept out."""
    barred = (person.player,) if festival.is_present(person) else ()
    removed = (*festival.removed, *barred)[-REMEMBERED_REMOVALS:]
    return replace(leave(festival, person).without_person(person), removed=removed)


def free_a_players_place(festival: Festival, moment: Moment, timings: Timings) -> Festival:
    """Where 40 play, whoever has been gone the longest is taken to have left."""
    players = festival.players()
    return festival if len(players) < MAX_PLAYERS else _dismiss_one(festival, players, moment, timings)


def is_full(festival: Festival, moment: Moment, timings: Timings) -> bool:
    try:
        _make_room(festival, None, moment, timings)
    except Refusal:
        return True
    return False


def _dismiss_one(festival: Festival, among: list[Person], moment: Moment, timings: Timings) -> Festival:
    gone = [
        person
        for person in among
        if is_gone(festival, person, moment, timings)
        and person.id != festival.organiser
        and not festival.is_at_table(person)
    ]
    if not gone:
        raise Refusal(Code.ROOM_FULL)
    return leave(festival, min(gone, key=lambda person: person.away_since))


def _make_room(festival: Festival, former: Person | None, moment: Moment, timings: Timings) -> Festival:
    festival = free_a_players_place(festival, moment, timings)
    if former is None and len(festival.members()) >= MAX_PEOPLE:
        festival = _dismiss_one(festival, festival.members(), moment, timings)
    left = [person for person in festival.people if person.left]
    if former is None and left and len(festival.people) >= MAX_PEOPLE:
        return festival.without_person(min(left, key=score_of))
    return festival


def _admit(
    festival: Festival, player: str, nickname: str | None, moment: Moment, timings: Timings
) -> Festival:
    former = next((person for person in festival.people if person.player == player), None)
    festival = _make_room(festival, former, moment, timings)
    if nickname is None:
        raise Refusal(Code.NICKNAME_NEEDED)
    others = [person for person in festival.people if person.player != player]
    typed = tidy(nickname)
    renamed = festival.strangers and is_offensive(typed)
    name = distinct(suggested(player) if renamed else typed, (person.name for person in others))
    if former is not None:
        return festival.with_person(former, name=name, renamed=renamed, left=False, plays=True)
    portrait = emblem_for(player, [person.portrait for person in others])
    person = Person(festival.next_person, player, name, portrait, renamed)
    return replace(festival, people=(*festival.people, person), next_person=person.id + 1)
