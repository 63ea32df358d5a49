"""Claims, by someone on a new browser, to be an earlier member.

Without accounts, a claim rests on the word of whoever is there, and is granted at once if nobody is. A claim
to be the owner may therefore be false, so the owner's first browser takes the role back whenever it returns.
"""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from peleja.lobby.people import roles
from peleja.lobby.people.nicknames import is_numbered_from
from peleja.lobby.people.roster import Member, Roster
from peleja.wire.message import Code, Refusal


def earlier_selves(roster: Roster, member: Member) -> list[Member]:
    """The people whom this member may claim to be: those who came earlier, and aren't here."""
    here = {link.player for link in roster.links.open}
    return [
        other
        for other in (*roster.members, *roster.former)
        if other.id < member.id and other.name and other.player not in here and not other.removed
        if other.player not in roster.removed
    ]


def claim(roster: Roster, member: Member, id: int | None, possible: Iterable[Member]) -> Roster:
    if id is not None and all(other.id != id for other in possible):
        raise Refusal(Code.NO_SUCH_MEMBER)
    return roster.with_member(member, claims=id)


def needs_no_approval(roster: Roster, member: Member, earlier: Member) -> bool:
    """The member typed that name or none, and nobody else is a member or has a festival's results here."""
    others = (*(m for m in roster.members if m.name), *(p for p in roster.former if p.results))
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
    if earlier.id == roster.owner:
        roster = replace(roster, owners_first_browser=roster.owners_first_browser or earlier.player)
    held = {role: earlier.id for role in ("owner", "second", "heir") if getattr(roster, role) == member.id}
    roster = replace(roster, **held).without(member).without(earlier)
    return roles.restore(roster.with_new_member(merged).unlinked(earlier), merged)
