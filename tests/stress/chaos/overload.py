"""A crowd of newcomers, far more than the servers can carry."""

import asyncio
import json

import httpx

from tests.harness.processes import PELEJA
from tests.harness.waiting import wait_for

CROWD = ("--tables", 2000, "--ramp", 5, "--at-once", 2000, "--bots", 0.75, "--think", 0.2)
MIN_S = 5


def _is_ready(url):
    return httpx.get(f"{url}/readyz", trust_env=False).is_success


async def overload(stack, seconds):
    """Returns when the crowd has left. Some of it must have been told to wait, and none of it cut off."""
    urls = [word for gateway in stack.all("gateway") for word in ("--url", gateway.url)]
    for gateway in stack.all("gateway"):  # Play resumes a moment before every replica has reconnected.
        await asyncio.to_thread(wait_for, lambda url=gateway.url: _is_ready(url))
    arguments = map(str, ("load", "--json", *urls, *CROWD, "--seconds", max(seconds, MIN_S)))
    load = await asyncio.create_subprocess_exec(
        *PELEJA, *arguments, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.PIPE
    )
    output, progress = await load.communicate()
    assert output, progress.decode()
    report = json.loads(output)
    assert (bool(report["turned_away"]), report["drops"], report["unanswered"]) == (True, 0, 0), report
