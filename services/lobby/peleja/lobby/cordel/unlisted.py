"""The matches that are too old for a cordel to list. They still count, and each of them once."""

import hashlib
from base64 import b64encode
from collections.abc import Sequence

from msgspec import Struct

from peleja.wire.cordel.entries import PlayedMatch

MAX_FINGERPRINTS = 9000


class Unlisted(Struct, frozen=True, array_like=True):
    played: int = 0
    won: int = 0
    until: int = -1
    """The time of the latest of these matches."""
    fingerprints: dict[str, bool] = {}
    """Of the latest matches, each with whether it was won."""

    def has(self, match: PlayedMatch) -> bool:
        return bool(self.fingerprints) and _fingerprint(match) in self.fingerprints

    def may_have(self, match: PlayedMatch) -> bool:
        """Once some have lost their fingerprints, any match that is as old may be among them."""
        return match.at <= self.until if self.played > len(self.fingerprints) else self.has(match)

    def with_matches(self, matches: Sequence[PlayedMatch]) -> "Unlisted":
        added = {_fingerprint(match): match.won for match in matches}
        until = max((match.at for match in matches), default=-1)
        return self.joined(Unlisted(len(added), sum(added.values()), until, added))

    def joined(self, other: "Unlisted") -> "Unlisted":
        new = {key: won for key, won in other.fingerprints.items() if key not in self.fingerprints}
        shared = [won for key, won in other.fingerprints.items() if key not in new]
        return Unlisted(
            self.played + other.played - len(shared),
            self.won + other.won - sum(shared),
            max(self.until, other.until),
            dict([*self.fingerprints.items(), *new.items()][-MAX_FINGERPRINTS:]),
        )


def _fingerprint(match: PlayedMatch) -> str:
    return b64encode(hashlib.blake2b(match.replay.encode(), digest_size=6).digest()).decode()
