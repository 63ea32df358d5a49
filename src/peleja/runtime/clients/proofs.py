"""How our services prove themselves to each other over gRPC.

A proof is derived from a secret that they already share: the password of Redis or of NATS, or
PELEJA_SERVICE_KEY. One secret in common is enough, so the passwords can be changed one at a time.
Each callee has its own proof, so what an outside bot service is sent opens neither the lobby nor the table.
"""

import functools
import hashlib
from urllib.parse import unquote, urlsplit

from peleja.runtime.process.settings import Settings

CALLEES = ("bots", "table", "lobby")
HEADER = "peleja-proof"
CURE = "Give every service the same PELEJA_SERVICE_KEY, or the same password of Redis or of NATS."

Metadata = tuple[tuple[str, str], ...]


def proofs_for(callee: str, settings: Settings) -> Metadata:
    """Empty where there is no secret at all. Then Redis and NATS are open to strangers too."""
    return tuple((HEADER, _derive(secret, callee)) for secret in sorted(shared_secrets(settings)))


def shared_secrets(settings: Settings) -> set[str]:
    secrets = {settings.service_key}
    for url in (settings.redis_url, *settings.nats_url.split(",")):
        try:
            parts = urlsplit(url.strip() if "://" in url else f"//{url.strip()}")
        except ValueError:
            continue  # Its client says what is wrong with it.
        # NATS takes a lone name for a token.
        token = None if url == settings.redis_url else parts.username
        secrets.add(unquote(parts.password or token or ""))
    return secrets - {""}


@functools.cache
def _derive(secret: str, callee: str) -> str:
    """Slow on purpose, so that whoever is sent a proof can't cheaply guess the password behind it."""
    return hashlib.pbkdf2_hmac("sha256", secret.encode(), f"peleja:{callee}".encode(), 100_000).hex()
