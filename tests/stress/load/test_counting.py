import random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from peleja.engine.deck import deal
from peleja.engine.round import begin_round, legal_moves, play
from peleja.load import seat as seat_module
from peleja.load import table as table_module
from peleja.load.card_memory import CardMemory
from peleja.load.counts import Counts, Durations
from peleja.load.plan import Plan
from peleja.wire import commands, events, frames
from peleja.wire.message import Code
from peleja.wire.views import Occupant, Presence


def test_percentiles_are_within_a_hundredth():
    durations = Durations()
    assert durations.percentile_ms(0.5) is None
    for ms in range(1, 1001):
        durations.add(ms / 1000)
    assert [durations.percentile_ms(s) for s in (0.5, 0.99, 1)] == pytest.approx([500, 990, 1000], rel=0.01)


@pytest.mark.parametrize(
    ("cpu_s", "lag_s", "latency_s", "limited"),
    [(3, 0.001, 0.002, False), (9.5, 0.001, 0.002, True), (3, 0.08, 0.1, True), (3, 0.02, 0.5, False)],
)
def test_the_generator_owns_up_when_it_is_busy_or_late(cpu_s, lag_s, latency_s, limited):
    counts = Counts()
    counts.lag.add(lag_s)
    counts.latency.add(latency_s)
    assert counts.report(1, 4, 10, cpu_s).generator_limited is limited


@pytest.mark.parametrize(("share", "people"), [(0, 400), (0.1, 360), (0.5, 200), (0.75, 100)])
def test_bots_take_their_share_of_the_seats(share, people):
    assert sum(map(Plan((), 100, 1, bot_share=share).people_at, range(100))) == people


def view_of(round):
    return SimpleNamespace(
        id="match",
        position=round.moves.count(" "),
        turn=round.turn,
        seats=[SimpleNamespace(cards=len(hand)) for hand in round.hands],
        varal=[card is not None for card in round.varal],
        showing=round.showing,
    )


@pytest.mark.parametrize("seed", range(50))
@pytest.mark.parametrize("snapshot_every", [1000, 25])
def test_the_players_finish_a_round_also_if_they_miss_moves(seed, snapshot_every):
    rng, memory = random.Random(seed), CardMemory()
    round = begin_round(deal(4, rng), (1, 2, 3, 4), 0)
    memory.catch_up(view_of(round))
    while not round.over:
        round, reveal = play(round, memory.choose(legal_moves(round), rng))
        view = view_of(round)
        if view.position % snapshot_every:
            memory.follow([events.Shown(reveal.move, reveal.card)], view.position)
        else:
            memory.catch_up(view)
        assert view.position < 1000


def test_every_move_that_a_stall_held_up_is_late_until_the_last_seat_has_it(monkeypatch):
    clock, timers = SimpleNamespace(now=0.0), []

    def new_seat(*_):
        connection = SimpleNamespace(send=lambda _: None)
        return SimpleNamespace(
            match="", position=0, legal="v0", following=True, dozed=False, connection=connection
        )

    loop = SimpleNamespace(call_later=lambda delay, *call: timers.append((clock.now + delay, *call)))
    monkeypatch.setattr(table_module, "Seat", new_seat)
    monkeypatch.setattr(table_module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(table_module.asyncio, "get_running_loop", lambda: loop)
    latencies, counts = [], Counts()
    counts.latency = SimpleNamespace(add=latencies.append)
    table = table_module.Table(Plan(("url",), 1, 1, think_s=2), 0, counts)
    table.enter_room("ABCDE")

    for last_seat_hears_after_s in (0.1, 7, 0.1, 0.1, 0.1, 0.1):
        table.offer_turn(table.seats[0])
        clock.now, move, *arguments = timers.pop()
        move(*arguments)
        for seat in table.seats:
            clock.now += last_seat_hears_after_s if seat is table.seats[-1] else 0
            seat.position += 1
            table.hear(seat, [events.Shown("v0", 1), events.Miss()])

    assert latencies == pytest.approx([0.1, 7, 5.1, 3.2, 1.3, 0.1])


async def test_a_player_takes_the_seat_back_from_a_stand_in_and_plays_the_same_turn(monkeypatch):
    connection = Mock()
    monkeypatch.setattr(seat_module, "Connection", connection)
    table = table_module.Table(Plan(("url",), 1, 1), 0, Counts())
    *_, take, lose = connection.call_args.args
    here, idle = (Occupant("Ana", 1, None, presence) for presence in (Presence.HERE, Presence.IDLE))
    view = Mock(id="match", position=0, legal="v0", turn=None, turn_ms=1, pace=0, you=0, offer=())
    view.seats = [Mock(occupant=here)] * 3

    lose()
    take(frames.Snapshot(1, view))
    take(frames.News(2, (events.Seated(1, idle), events.Seated(0, idle), events.Legal(""))))
    take(frames.Refused(Code.NOT_YOUR_TURN, "play"))
    take(frames.News(3, (events.Seated(0, here), events.Legal("v0"))))

    move = commands.Play("match", 0, "v0")
    sent = [call.args[0] for call in connection.return_value.send.call_args_list]
    assert (sent, table.failed) == ([move, commands.Resume("match"), move], False)


async def test_a_players_move_that_some_seat_never_saw_is_no_bots_move(monkeypatch):
    monkeypatch.setattr(table_module, "Seat", lambda *_: Mock(match="", position=0, legal="v0", dozed=False))
    counts = Counts()
    table = table_module.Table(Plan(("url",), 1, 1), 0, counts)
    table.enter_room("ABCDE")
    first = table.seats[0]

    first.position = 1
    table.hear(first, [events.Shown("v1", 1)])
    table.offer_turn(first)
    first.position = 2
    table.hear(first, [events.Shown("v0", 1)])
    table.break_up(say_goodbye=False)

    assert counts.report(1, 4, 1, 0).bot_moves == 1
