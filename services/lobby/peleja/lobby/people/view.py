"""A member as others see them, without their player id; and what each is told of their own role."""

from collections.abc import Callable

from msgspec.structs import replace

from peleja.lobby.people import claims, roles
from peleja.lobby.people.nicknames import is_numbered_from
from peleja.lobby.people.roster import Member, Roster
from peleja.wire.message import Power
from peleja.wire.views import EMBLEMS, MemberView, RoomView, portrait_number


def member_view(roster: Roster, member: Member, *, ready: bool, wins: int) -> MemberView:
    return MemberView(
        id=member.id,
        name=member.name,
        portrait=portrait_number(member.portrait),
        emblem=member.portrait in EMBLEMS,
        present=roster.is_present(member),
        ready=ready,
        asked_to_start=member.asked_to_start,
        wins=wins,
        wants_seat=member.wants_seat,
        seat_granted=member.seat_granted,
        claims=member.claims,
        removed=member.removed,
    )


def with_own_role(view: RoomView, roster: Roster, you: Member, may: set[Power]) -> RoomView:
    heir = roles.heir_to(roster, you)
    return replace(
        view,
        may=tuple(sorted(may)),
        removable=tuple(p.id for p in roles.subject_to(roster, you)) if Power.REMOVE in may else (),
        heir=heir.id if heir else None,
    )


def with_way_back(
    view: RoomView,
    roster: Roster,
    you: Member,
    claimable: list[Member],
    approvers: Callable[[Member], list[Member]],
) -> RoomView:
    """Adds whom you may claim to be, who would approve that, and the requests that you may answer."""
    asking = (m for m in roster.members if m.claims is not None or m.wants_seat is not None)
    view = replace(view, requests=tuple(m.id for m in asking if not m.seat_granted and you in approvers(m)))
    if not claimable:
        return view
    unopposed = [other for other in claimable if claims.needs_no_approval(roster, you, other)]
    namesake = next(iter(unopposed + [p for p in claimable if is_numbered_from(you.name, p.name)]), None)
    others = [m for m in approvers(you) if m != namesake and m.id != you.claims]
    approver = min(others, key=lambda member: not roster.is_present(member), default=None)
    return replace(
        view,
        claimable=tuple(person.id for person in claimable),
        approver=approver.id if approver else None,
        namesake=namesake.id if namesake and (approver or unopposed) else None,
    )
