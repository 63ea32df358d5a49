"""One run: seat the players, inject each wave of faults, let every match end, and check the records."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from peleja.engine.match import Phase
from tests.harness.faults.outages import stored_tables
from tests.stress.chaos.faults import ALL_FAULTS, FaultInjector, waves
from tests.stress.chaos.players import Players
from tests.stress.chaos.record_check import RecordCheck

TIMEOUT_S = 120


@dataclass
class Outcome:
    faults: Counter = field(default_factory=Counter)
    resumed_s: list = field(default_factory=list)
    """For each wave and page: from the wave's end until the page showed a step made after it."""
    counts: Counter = field(default_factory=Counter)
    failures: list = field(default_factory=list)


async def run(
    stack, *, tables, faults, largest_wave, holds_s, think_s, seed, kinds=ALL_FAULTS, say=lambda _: None
):
    rng, outcome = Random(seed), Outcome()
    injector = FaultInjector(stack, Random(seed))
    players = Players([gateway.url for gateway in stack.all("gateway")], tables, think_s, seed)
    try:
        await players.sit_down(TIMEOUT_S)
        for number, wave in enumerate(waves(faults, largest_wave, rng, kinds)):
            hold_s, began = holds_s[number % len(holds_s)], time.monotonic()
            await asyncio.gather(*(injector.inject(fault, hold_s) for fault in wave))
            ended = time.monotonic()
            took = await resumption(stack, players, TIMEOUT_S)
            outcome.faults.update(wave)
            outcome.resumed_s += took
            names = ", ".join(" ".join(fault) for fault in wave)
            say(f"{ended - began:5.1f} s of {names}; all played on within {max(took):.1f} s")
        await players.finish(3 * TIMEOUT_S)
    finally:
        players.disconnect()
    check = RecordCheck(stack.url, players, injector.loss_windows)
    outcome.counts, outcome.failures = check.counts, check.failures
    return outcome


async def resumption(stack, players, timeout_s):
    began = time.monotonic()
    shown = {player.page.view.id for player in players.all if player.page.view is not None}
    stored = {id: _stored_progress(table) for id, table in stored_tables(stack.redis, shown).items()}
    reading_s = time.monotonic() - began

    def resumed(player):
        view = player.page.view
        if view is None or not player.page.online:
            return False
        if view.id in stored:
            # After Redis lost writes, a page is ahead of it with no new step.
            return player.heard_at > began and _progress(view) > stored[view.id]
        # A match that Redis lost is dealt again under the same id, if its room still had it to open.
        return view.id not in shown or (player.snapshot_at > began and view.phase is Phase.PLAYING)

    return [reading_s + took for took in await players.until(resumed, "played on", timeout_s)]


def _progress(view):
    return view.round, view.position, view.phase is not Phase.CHOOSING


def _stored_progress(table):
    return table.game.round_number, table.game.position, table.phase is not Phase.CHOOSING
