"""Claims, by someone on a new browser, to be an earlier member.

Without accounts, a claim rests on the word of whoever is there, and is granted at once if nobody is. A claim
to be the owner may therefore be false. So the browser that it replaced takes the role back whenever it
returns (`roles.restore`), and needs nobody's word to take back its name and results.
"""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from peleja.lobby.people import roles
from peleja.lobby.people.nicknames import is_numbered_from
from peleja.lobby.people.roster import EarlierOwner, Member, Roster
from peleja.wire.message import Code, Refusal

_MAX_EARLIER_OWNERS = 5
"""The oldest are kept, so that more claims can't push the real owner out."""


def earlier_selves(roster: Roster, member: Member) -> list[Member]:
    """The people whom this member may claim to be: those who came earlier, and aren't here."""
    here = {link.player for link in roster.links.open}
    return [
        other
        for other in (*roster.members, *roster.former)
        if other.id < member.id and other.name and other.player not in here and not other.removed
        if other.player not in roster.removed or roster.was_once(member, other)
    ]


def claim(roster: Roster, member: Member, id: int | None, possible: Iterable[Member]) -> Roster:
    if id is not None and all(other.id != id for other in possible):
        raise Refusal(Code.NO_SUCH_MEMBER)
    return roster.with_member(member, claims=id)


def needs_no_approval(roster: Roster, member: Member, earlier: Member) -> bool:
    """The member typed that name or none, and nobody else is a member or may be in a festival's results."""
    if roster.was_once(member, earlier):
        return True
    in_results = (person for person in roster.former if person.results or person.name_is_fixed)
    others = (*(m for m in roster.members if m.name), *in_results)
    is_namesake = not member.name or is_numbered_from(member.name, earlier.name)
    return is_namesake and all(other.id in (member.id, earlier.id) for other in others)


def drop_stale(roster: Roster, possible: Callable[[Member], Iterable[Member]]) -> Roster:
    for member in roster.members:
        if member.claims is not None and all(other.id != member.claims for other in possible(member)):
            roster = roster.with_member(member, claims=None)
    return roster


def merge(roster: Roster, member: Member, earlier: Member) -> Roster:
    """One member is left, with the earlier one's id and name, the new browser, and what both had."""
    merged = replace(
        member,
        id=earlier.id,
        name=earlier.name,
        portrait=earlier.portrait,
        renamed=earlier.renamed,
        name_is_fixed=earlier.name_is_fixed,
        wins=earlier.wins + member.wins,
        results=tuple(sorted((*earlier.results, *member.results), key=lambda result: result.etapa)),
        claims=None,
    )
    owners = [replace(o, member=earlier.id) if o.member == member.id else o for o in roster.earlier_owners]
    if earlier.id == roster.owner:
        owners.append(EarlierOwner(earlier.player, earlier.id, roster.removed))
    elif roster.was_once(member, earlier):
        roster = replace(roster, owners_old_id=None)
    held = {role: earlier.id for role in ("owner", "second", "heir") if getattr(roster, role) == member.id}
    roster = replace(roster, earlier_owners=tuple(owners[:_MAX_EARLIER_OWNERS]), **held)
    roster = roster.without(member).without(earlier)
    return roles.restore(roster.with_new_member(merged).unlinked(earlier), merged)
