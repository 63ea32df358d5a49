"""The simulation can fail: each bug here is planted in the product, and the right invariant must catch it."""

import asyncio
import contextlib
import dataclasses
import re

import pytest
from msgspec.structs import replace

from peleja.gateway.upstream.lost_messages.cursor import Cursor
from peleja.gateway.upstream.lost_messages.store_check import StoreCheck
from peleja.lobby.desafio.deals import Deals
from peleja.lobby.desafio.results import Results
from peleja.lobby.errands import Errands as LobbyErrands
from peleja.lobby.machine import LobbyMachine
from peleja.lobby.messages import OpenMatch
from peleja.lobby.servicer import LobbyServicer
from peleja.runtime.machines.codec import token_of
from peleja.runtime.machines.commit_loop import CommitLoop
from peleja.runtime.presence.goodbyes.dead_gateway import DeadGateways
from peleja.runtime.presence.goodbyes.orphaned_connections import OrphanedConnections
from peleja.runtime.presence.leases import survey_of
from peleja.runtime.process.tasks import Unavailable
from peleja.table import machine as table_machine
from peleja.table import rules as table_rules
from peleja.table.bots import bots
from peleja.table.clock import deadlines
from peleja.table.desafio.state import TryState
from peleja.table.match import commands
from peleja.wire import events
from peleja.wire.bus import Close
from peleja.wire.commands import Play
from peleja.wire.message import Refusal
from tests.harness.simulation import store
from tests.harness.simulation.faults import FaultMix, ProcessFaults
from tests.harness.simulation.world import Violation, World

SEEDS = range(12)
PLANTED = {}


def planted(caught_as, **mix):
    def register(plant):
        PLANTED[plant.__name__] = (plant, caught_as, FaultMix(**mix))

    return register


async def nothing(*_):
    pass


def swapping_by(patch, swap):
    """Has every `CommitLoop` write through `swap(store, id, expected, value, …)`."""

    class Store:
        def __init__(self, real):
            self.read, self.swap = real.read, lambda *arguments: swap(real, *arguments)

    real_init = CommitLoop.__init__
    patch(
        CommitLoop,
        "__init__",
        lambda self, machine, real, *rest: real_init(self, machine, Store(real), *rest),
    )


@planted("never stored", redis_lateness=0.05)
def publishing_before_the_write_is_acknowledged(patch):
    async def swap(real, id, expected, value, *rest):
        writing = real.swap(id, expected, value, *rest)
        is_a_move = expected and b'"showing":[[' in value
        return None if is_a_move else await writing

    swapping_by(patch, swap)


@planted("by the rules|kept twice|deal changed|dealt twice|nobody asked|counted twice")
def overwriting_whatever_another_worker_wrote(patch):
    async def swap(real, id, _expected, value, *rest):
        return await real.swap(id, token_of(await real.read(id)), value, *rest)

    swapping_by(patch, swap)


@planted("nobody asked for", doubling=0.2)
def applying_a_resent_move_again(patch):
    def act(update, seat, action, real=commands._act):
        is_play = isinstance(action, Play)
        real(update, seat, replace(action, position=update.state.game.position) if is_play else action)

    patch(commands, "_act", act)


@planted("a bot moved for a person|bots played unwatched", interruption_gap_s=5)
def counting_a_bots_move_after_its_turn_was_taken_away(patch):
    patch(commands, "_require_bot", lambda *_: None)


@planted("hidden mote's death")
def telling_everyone_of_a_hidden_motes_death(patch):
    def news(changes, you, real=table_machine.news):
        heard = list(real(changes, you))
        return heard + [
            told for told in changes.happenings if isinstance(told, events.MoteDied) and told not in heard
        ]

    patch(table_machine, "news", news)


@planted("a bot was told another's mote")
def showing_a_bot_every_mote(patch):
    def observe(game, seat, real=bots.observe):
        return real(replace(game, visible_motes=True), seat)

    patch(bots, "observe", observe)


@planted("news .* came after", loss=0.05)
def passing_a_gap_on_to_the_page(patch):
    patch(
        Cursor,
        "take",
        lambda self, commit, real=Cursor.take: real(self, replace(commit, previous=self.token)),
    )


@planted("stale|stuck|our outage cost", loss=0.4)
def never_looking_at_a_quiet_match(patch):
    async def check_rooms(self):
        now = asyncio.get_running_loop().time()
        quiet = (feed for feed in self._feeds if feed.has_been_quiet(now, self._quiet_s))
        await self.check(*(feed for feed in quiet if feed.kind == "room"))

    patch(StoreCheck, "check_quiet", check_rooms)


@planted("our outage cost", process_faults=("redis_down", "nats_down"))
def charging_a_deadline_that_passed_in_an_outage(patch):
    patch(deadlines, "_fair_deadline", lambda _update, due, _paths: due)


def lose_a_gateway_and_every_lobby(faults):
    """Chance seldom deals the two together."""
    running = faults._world.cluster.running
    faults._outage(list(running["lobby"]), 60)
    faults._kill(list(running["gateway"]), 3)


@planted("our outage cost", fault_gap_s=40)
def forgetting_that_a_way_back_needs_a_lobby(patch):
    def without_lobby(now, paths):
        return survey_of(now, {name: path for name, path in paths.items() if name != "*lobby"})

    patch(store, "survey_of", without_lobby)
    patch(ProcessFaults, "_inject", lose_a_gateway_and_every_lobby)


@planted("never got a table", loss=0.2)
def asking_only_once_for_a_rooms_table(patch):
    asked = set()

    async def run(self, host, code, errand, real=LobbyErrands.run):
        match = errand.match.id if isinstance(errand, OpenMatch) else object()
        if match not in asked:
            asked.add(match)
            await real(self, host, code, errand)

    patch(LobbyErrands, "run", run)


@planted("still thought to be connected", process_faults=("kill",))
def saying_no_goodbye_for_a_killed_gateway(patch):
    patch(DeadGateways, "disconnect_all", nothing)


@planted("still thought to be connected", redis_loss=0.2)
def leaving_stray_links_alone(patch):
    patch(OrphanedConnections, "disconnect_all", nothing)


@planted("put out of their room", process_faults=("failover",), fault_gap_s=30)
def ending_a_room_that_survived_a_failover(patch):
    def step(self, room, command, moment, real=LobbyMachine.step):
        interrupted = room is not None and room.visited_at < moment.health.path.since
        return real(self, room, Close() if interrupted else command, moment)

    patch(LobbyMachine, "step", step)


@planted("our outage cost")
def seating_a_guest_in_a_second_room_that_they_are_never_shown(patch):
    codes = []

    async def arrive(self, code, order, real=LobbyServicer.arrive):
        if codes and codes[-1] != code:
            with contextlib.suppress(Refusal, Unavailable):
                await real(self, codes[-1], order)
        codes.append(code)
        return await real(self, code, order)

    patch(LobbyServicer, "arrive", arrive)


@planted("hand or an offer that is not its own")
def showing_a_challenger_a_hand_with_no_owner(patch):
    real = table_rules._RULES[TryState]

    def view(state, *rest):
        return replace(real.view(state, *rest), hand=state.round.hands[1])

    patch(table_rules, "_RULES", table_rules._RULES | {TryState: dataclasses.replace(real, view=view)})


@planted("has two deals")
def dealing_each_try_of_a_day_afresh(patch):
    patch(Deals, "of_day", lambda self, _: self._new_deal())


@planted("a result was lost")
def settling_a_try_that_was_never_counted(patch):
    async def count(results, ended):
        return await results._cordels.find(ended.player)

    patch(Results, "count", count)


@pytest.mark.parametrize("name", PLANTED)
def test_the_simulation_catches(name, monkeypatch):
    plant, caught_as, mix = PLANTED[name]
    plant(monkeypatch.setattr)

    def run_seeds():
        for seed in SEEDS:
            World(seed, parties=6, mix=mix).run()

    with pytest.raises(Violation, match=re.compile(rf"^seed \d+, at .*({caught_as})")) as caught:
        run_seeds()
    print(name, str(caught.value)[:150])
