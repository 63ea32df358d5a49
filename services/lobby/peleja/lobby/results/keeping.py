"""When a festival has its results stored: as it ends, and whenever a name in them changes."""

import hashlib

import msgspec
from msgspec.structs import replace

from peleja.lobby.festival.state import Festival
from peleja.lobby.messages import Ask
from peleja.lobby.results.messages import KeepResults, ResultsKept
from peleja.lobby.results.sheet import identities, sheet_of
from peleja.lobby.results.state import Keeping
from peleja.runtime.machines.machine import Moment
from peleja.wire.commands import Start
from peleja.wire.festival import FestivalPhase
from peleja.wire.results.ids import new_results_id

MAX_FOLLOWED = 20
"""How many of a code's festivals are told when a name changes."""


def follow(festival: Festival, moment: Moment, *, ending: bool = False) -> Festival:
    """Notes what is to be stored after a step. With `ending`, an unfinished festival is stored as it is."""
    keeping = festival.keeping
    if festival.phase is FestivalPhase.GATHERING:
        keeping = replace(keeping, id=None, counted=())
    elif keeping.id is None:
        keeping = replace(keeping, id=new_results_id(moment.rng))
    if festival.phase is FestivalPhase.OVER or ending:
        keeping = _with_sheet(festival, keeping)
    if keeping.has_sheets:
        names = msgspec.msgpack.encode((identities(festival.roster), festival.roster.removed))
        keeping = replace(keeping, names_digest=hashlib.sha256(names).hexdigest()[:16])
    was = festival.keeping
    if (keeping.unconfirmed, keeping.names_digest) != (was.unconfirmed, was.names_digest):
        keeping = replace(keeping, revision=max(moment.now, keeping.revision + 1))
    return festival.changed(keeping=keeping)


def before(festival: Festival, ask: Ask, moment: Moment) -> Festival:
    """Runs before a command, which may begin another festival: a migrated one may still lack its sheet."""
    festival = follow(festival, moment)
    if isinstance(ask.command, Start):
        return festival.changed(keeping=replace(festival.keeping, address_hash=ask.address_hash))
    return festival


def owed(festival: Festival) -> KeepResults | None:
    roster, keeping = festival.roster, festival.keeping
    if not keeping.is_owed:
        return None
    return KeepResults(
        keeping.revision,
        keeping.unconfirmed,
        keeping.kept,
        identities(roster),
        roster.removed,
        keeping.address_hash,
    )


def confirmed(festival: Festival, answer: ResultsKept) -> Festival:
    keeping = festival.keeping
    if answer.revision != keeping.revision:
        return festival
    kept = tuple(dict.fromkeys((*keeping.kept, *(sheet.id for sheet in keeping.unconfirmed))))
    return festival.changed(
        keeping=replace(
            keeping, kept=kept[-MAX_FOLLOWED:], unconfirmed=(), confirmed_revision=answer.revision
        )
    )


def _with_sheet(festival: Festival, keeping: Keeping) -> Keeping:
    """A sheet is made again if two people are found to be one."""
    counted = tuple(len(person.results) for person in festival.roster.everyone() if person.results)
    if keeping.id is None or counted == keeping.counted:
        return keeping
    others = (sheet for sheet in keeping.unconfirmed if sheet.id != keeping.id)
    unconfirmed = (*others, sheet_of(festival, keeping.id))[-MAX_FOLLOWED:]
    return replace(keeping, counted=counted, unconfirmed=unconfirmed)
