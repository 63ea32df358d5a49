"""Arriving, going away, leaving and being removed; and a member's name, portrait and reactions."""

from collections.abc import Iterable

from msgspec.structs import replace

from peleja.lobby.people import roles
from peleja.lobby.people.nicknames import distinct, suggested, tidy
from peleja.lobby.people.offensive import is_offensive
from peleja.lobby.people.roster import Member, Roster
from peleja.runtime.machines.machine import Moment
from peleja.wire import commands
from peleja.wire.bus import Link
from peleja.wire.ids import device_of
from peleja.wire.message import HIDDEN_NAME, Code, Refusal
from peleja.wire.views import EMBLEMS

REMEMBERED_REMOVALS = 100
MAX_PEOPLE = 60
"""The members, and those who have left and are kept for what they earned."""
_REMEMBERED_FORMER = 20
"""Beyond this many, whoever left with nothing earned is forgotten."""


def connect(roster: Roster, link: Link) -> Roster:
    former = roster.former_of(link.player)
    if link.player in roster.removed or (former and former.removed):
        raise Refusal(Code.REMOVED)
    is_known = former or roster.member_of(link.player) or roster.belongs_to(link.player)
    if not is_known and device_of(link.player) in map(device_of, roster.removed):
        raise Refusal(Code.REMOVED)  # They would come back as a second person at their device.
    if roster.door_closed and not is_known:
        raise Refusal(Code.DOOR_CLOSED)
    links = roster.links.with_link(link)
    if link not in links.open:
        raise Refusal(Code.STALE)
    return roster.with_links(links)


def disconnect(roster: Roster, link: Link, now: int) -> Roster:
    after = roster.with_links(roster.links.without(link))
    member = after.member_of(link.player)
    if after is roster or member is None or after.is_present(member):
        return after
    return after.with_member(member, away_since=now)


def away_for(roster: Roster, member: Member, moment: Moment) -> int:
    """How long the member has been away, in ms. An outage of ours begins the count again."""
    path = moment.health.path
    return 0 if roster.is_present(member) else path.seen - max(member.away_since, path.since)


def admit(
    roster: Roster, player: str, nickname: str | None, also_taken: Iterable[str]
) -> tuple[Roster, Member]:
    """Adds a new member, or a former one as they were. A name that is in results can't be changed here."""
    if (member := roster.former_of(player)) is None:
        if not (has_space(roster) or roster.belongs_to(player)):
            raise Refusal(Code.ROOM_FULL)
        roster = _forget_one(roster) if len(roster.everyone()) >= MAX_PEOPLE else roster
        member = Member(roster.next_id, player, "", _emblem_for(roster, player))
    roster = roles.restore(roster.without(member).with_new_member(member.lasting_part()), member)
    if nickname is not None and not (member.name_is_fixed or member.results):
        roster = name(roster, member, nickname, also_taken, filtered=roster.filters_names)
    return roster, member


def has_space(roster: Roster) -> bool:
    """Nobody's results are given up to make space."""
    return len(roster.everyone()) - len(_forgettable(roster)) < MAX_PEOPLE


def name(
    roster: Roster, member: Member, nickname: str, also_taken: Iterable[str], *, filtered: bool
) -> Roster:
    typed = tidy(nickname)
    renamed = filtered and is_offensive(typed)
    others = [person.name for person in roster.everyone() if person.id != member.id]
    chosen = distinct(suggested(member.player) if renamed else typed, (*others, *also_taken, HIDDEN_NAME))
    return roster.with_member(member, name=chosen, renamed=renamed)


def leave(roster: Roster, member: Member, remembered: bool, *, awaits_result: bool) -> Roster:
    heir, was_organiser = roles.heir_to(roster, member), roster.is_organiser(member)
    roster = roster.without(member).unlinked(member)
    if was_organiser:
        second = None if roster.second == member.id else roster.second
        roster = replace(roster, second=second, heir=heir.id if heir else None)
    if remembered:
        roster = replace(
            roster, former=(*roster.former, replace(member.lasting_part(), awaits_result=awaits_result))
        )
    return _forget_one(roster) if len(roster.former) > _REMEMBERED_FORMER else roster


def bar(roster: Roster, person: Member) -> Roster:
    return replace(roster, removed=(*roster.removed, person.player)[-REMEMBERED_REMOVALS:])


def wear(roster: Roster, member: Member, choice: commands.Wear) -> Roster:
    portrait = EMBLEMS[choice.portrait - 1] if choice.emblem else choice.portrait
    return roster.with_member(member, portrait=portrait)


def react(roster: Roster, member: Member, now: int, gap_ms: int) -> Roster:
    if now - member.reacted_at < gap_ms:
        raise Refusal(Code.TOO_FAST)
    return roster.with_member(member, reacted_at=now)


def _forgettable(roster: Roster) -> list[Member]:
    return [p for p in roster.former if not (p.has_earned or p.awaits_result or p.id == roster.owner)]


def _forget_one(roster: Roster) -> Roster:
    return roster.without(spare[0]) if (spare := _forgettable(roster)) else roster


def _emblem_for(roster: Roster, player: str) -> int:
    """An emblem, which suits anyone. A player tends to keep theirs, unless someone here already has it."""
    liked, worn = sum(player.encode()), [member.portrait for member in roster.members]
    return min(EMBLEMS, key=lambda portrait: (worn.count(portrait), (portrait - liked) % len(EMBLEMS)))
