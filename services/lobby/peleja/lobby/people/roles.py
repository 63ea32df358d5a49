"""The owner, the second organiser and the heir: what each may do, and how a role passes on.

Being away never passes a role on. Leaving lends the owner's to an heir, until the owner is back.
"""

from msgspec.structs import replace

from peleja.lobby.people.roster import EarlierOwner, Member, Roster
from peleja.wire import commands
from peleja.wire.message import Code, Power, Refusal

NEEDED: dict[type, Power] = {
    commands.Configure: Power.CONFIGURE,
    commands.ConfigureFestival: Power.CONFIGURE,
    commands.Resize: Power.CONFIGURE,
    commands.SetSeat: Power.CONFIGURE,
    commands.Start: Power.START,
    commands.Remove: Power.REMOVE,
    commands.Rename: Power.RENAME,
    commands.SetDoor: Power.SET_DOOR,
    commands.Appoint: Power.APPOINT,
    commands.MakeOwner: Power.APPOINT,
    commands.MakeFestival: Power.MAKE_FESTIVAL,
    commands.MakeRoom: Power.MAKE_ROOM,
    commands.FilterNames: Power.FILTER_NAMES,
    commands.Hold: Power.HOLD,
    commands.EndEtapa: Power.END_ETAPA,
    commands.EndFestival: Power.END_FESTIVAL,
    commands.ResetFestival: Power.RESET_FESTIVAL,
}
OVER_PEOPLE = frozenset({Power.REMOVE, Power.RENAME, Power.SET_DOOR, Power.APPOINT})
"""The powers that can be used at any time, in a room and in a festival."""


def powers(roster: Roster, member: Member) -> set[Power]:
    """The powers of the member's role, whether or not this is a time to use them."""
    if not roster.is_organiser(member):
        return set()
    held = set(Power) if member.id == roster.owner else set(Power) - {Power.APPOINT}
    return held - {Power.RENAME, Power.FILTER_NAMES} if roster.among_strangers else held


def subject_to(roster: Roster, organiser: Member) -> list[Member]:
    """Whom they may remove or rename. Nobody hides a name that an owner may still take back."""
    spared = {roster.owners_old_id, *(earlier.member for earlier in roster.earlier_owners)}
    others = (p for p in roster.everyone() if p.id not in (organiser.id, roster.owner) and not p.removed)
    return [person for person in others if person.id not in spared or roster.was_once(organiser, person)]


def appoint(roster: Roster, id: int | None) -> Roster:
    return replace(roster, second=None if id is None else _another_member(roster, id).id)


def make_owner(roster: Roster, id: int) -> Roster:
    second = None if roster.second == id else roster.second
    return replace(roster, owner=_another_member(roster, id).id, second=second, owners_old_id=None)


def heir_to(roster: Roster, leaver: Member) -> Member | None:
    """Who would become the organiser if `leaver` left."""
    is_last = [organiser.id for organiser in roster.organisers()] == [leaver.id]
    return _first_in_line(roster.without(leaver)) if is_last else None


def fill_vacancy(roster: Roster) -> Roster:
    """Names an heir if no organiser is left, or a new owner if nothing is kept of the last one."""
    if roster.organisers() or (heir := _first_in_line(roster)) is None:
        return roster
    return replace(roster, heir=heir.id) if roster.person(roster.owner) else replace(roster, owner=heir.id)


def restore(roster: Roster, arrival: Member) -> Roster:
    """The role returns to an owner who had left, or whose place was given to another browser."""
    for number, earlier in enumerate(roster.earlier_owners):
        if earlier.player == arrival.player:
            roster = replace(roster, owner=arrival.id, earlier_owners=roster.earlier_owners[:number])
            return _as_before_claim(roster, earlier)
    return replace(roster, heir=None) if arrival.id == roster.owner else roster


def _as_before_claim(roster: Roster, earlier: EarlierOwner) -> Roster:
    """The claim may have been false, so whoever was removed since may return, and nobody else organises.

    It may also have been true, so a name that was hidden or replaced isn't put back.
    """
    for person in roster.former:
        if person.player not in earlier.removed:
            roster = roster.with_member(person, removed=False)
    return replace(roster, second=None, heir=None, removed=earlier.removed, owners_old_id=earlier.member)


def _first_in_line(roster: Roster) -> Member | None:
    return next((member for member in roster.present() if member.name), None)


def _another_member(roster: Roster, id: int) -> Member:
    if (member := roster.member(id)) is None or not member.name or id == roster.owner:
        raise Refusal(Code.NO_SUCH_MEMBER)
    return member
