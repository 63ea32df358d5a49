"""The stanzas that a person's matches have earned. A new match gets unearned ones where it can."""

from collections.abc import Sequence

from msgspec.structs import replace

from peleja.lobby.cordel.state import Cordel
from peleja.wire.cordel.entries import MatchPlayed, Sung
from peleja.wire.ids import match_of_replay
from peleja.wire.presets.cantoria import STANZA_IDS, compose

MAX_SUNG_MATCHES = 10


def with_match_sung(cordel: Cordel, played: MatchPlayed) -> Cordel:
    match = match_of_replay(played.match.replay)
    if not (stanzas := compose(match, played.mode, played.occasions, cordel.stanzas)):
        return cordel
    others = (sung for sung in cordel.sung if sung.match != match)
    return replace(
        cordel,
        stanzas=(*(id for id in cordel.stanzas if id not in stanzas), *stanzas),
        sung=(*others, Sung(match, stanzas))[-MAX_SUNG_MATCHES:],
    )


def with_stanzas(cordel: Cordel, stanzas: Sequence[str], sung: Sequence[Sung]) -> Cordel:
    """Adds another device's or a file's stanzas, as older than the cordel's own. Unknown ids are left out."""
    offered = dict.fromkeys((*stanzas, *(id for match in sung for id in match.stanzas)))
    new = (id for id in offered if id in STANZA_IDS and id not in cordel.stanzas)
    own = {match.match for match in cordel.sung}
    others = {m.match: m for m in sung if m.match not in own and STANZA_IDS.issuperset(m.stanzas)}
    return replace(
        cordel, stanzas=(*new, *cordel.stanzas), sung=(*others.values(), *cordel.sung)[-MAX_SUNG_MATCHES:]
    )
