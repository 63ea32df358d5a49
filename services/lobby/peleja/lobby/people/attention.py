"""Marks a member who has been away or out of sight for long as `inattentive`. Nobody waits for them."""

from collections.abc import Callable

from peleja.lobby.people.roster import Member, Roster


def track_attention(roster: Roster, now: int, patience_ms: Callable[[Member], int | None]) -> Roster:
    """`patience_ms` says how much longer a member is waited for, or None for one who is looking."""
    for member in roster.members:
        left_ms = patience_ms(member)
        if left_ms is None:
            if member.inattentive or member.inattentive_at is not None:
                roster = roster.with_member(member, inattentive=False, inattentive_at=None)
        elif not member.inattentive and now >= (member.inattentive_at or 0):
            at = now + left_ms if left_ms > 0 else None
            roster = roster.with_member(member, inattentive=at is None, inattentive_at=at)
    return roster
