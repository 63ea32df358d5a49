"""The answers by which a Redis that is running says that it won't do our work, and the cure for each."""

import re
from typing import NamedTuple

from redis.exceptions import RedisError

FULL = "Raise Redis's maxmemory, and keep the policy noeviction."

# Searched for anywhere in the answer, because Redis 6 wraps what a script met in words of its own.
_CURES = {
    r"\b(READONLY|MASTERDOWN)\b": (
        "This Redis is a replica: point PELEJA_REDIS_URL at the primary, or set PELEJA_REDIS_SENTINELS."
    ),
    r"\bMISCONF\b": "Redis can't write to its disk: free some space there, and read Redis's log.",
    r"\bOOM\b": FULL,
    r"\bNOPERM\b|ACL failure|user executing the script|unknown command": (
        "Give the user in PELEJA_REDIS_URL the rights ~peleja:* +@all -@dangerous."
    ),
    r"\bNOREPLICAS\b": "Bring Redis's replicas back, or lower its min-replicas-to-write.",
    r"\bBUSY\b": "Another client's script holds Redis: end it with SCRIPT KILL.",
    r"\bLOADING\b": "Wait until Redis has loaded its data.",
    r"\bCLUSTERDOWN\b": "Bring back the Redis Cluster's missing primary.",
    r"\b(MOVED|CROSSSLOT)\b": "This is a Redis Cluster: set PELEJA_REDIS_CLUSTER=on.",
}


class Refused(NamedTuple):
    why: str
    cure: str


def reason(error: Exception) -> str:
    """Redis's words, without the arguments and keys that they may quote: those hold cards and secrets."""
    code = getattr(error, "status_code", None) or ""
    words = re.split(r", with args| script: [0-9a-f]{40}", str(error))[0]
    return re.sub(r"peleja:[^\s']+", "peleja:*", words if words.startswith(code) else f"{code} {words}")


def refusal_in(answer: object) -> Refused | None:
    if not isinstance(answer, RedisError):
        return None
    why = reason(answer)
    return next((Refused(why, cure) for sign, cure in _CURES.items() if re.search(sign, why)), None)
