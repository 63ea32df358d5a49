from random import Random
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from peleja.engine.match import Choosing, Match, Mode
from peleja.engine.mote import MOTES
from peleja.engine.round import reveals
from peleja.wire.bus import Attach, Link, Role
from tests.unit.engine.playing import positions, seeds, sizes, twin_deal
from tests.unit.table.sitting import ANA, SPECTATOR, Sitting


class OnScreen(Sitting):
    """Keeps what a screen in Ana's own browser would be sent: each commit, and a snapshot after each."""

    def __init__(self, deal, motes, starter, moves):
        self.shown = []
        offers = tuple((mote, mote) for mote in motes)
        game = Match(Mode.RAPIDO, len(motes), False, Choosing(deal, starter, offers, (None,) * len(motes)))
        with patch("peleja.table.match.deals.begin_match", return_value=game):
            super().__init__(("ana", "ze", "bia", "teo", "lia", "rui")[: len(motes)])
        self.keep_motes()
        for move in moves:
            self.wait(self.left_ms) if move == "timeout" else self.reveal(move)

    def do(self, command):
        super().do(command)
        snapshot = self.machine.snapshot(self.table, self.version, "ana", self.now, role=Role.SCREEN)
        self.shown += (self.frames and self.frames.match_frame("ana", Role.SCREEN), snapshot)


@settings(max_examples=20)
@given(seeds, sizes, st.integers(0, 25))
def test_twin_deals_give_a_screen_the_same_frames(seed, seats, length):
    rng = Random(seed)
    rounds = [match.rounds[0] for match in positions(seed, seats) if match.phase == "playing"]
    round = rounds[min(length, len(rounds) - 1)]
    twin = twin_deal(round.deal, reveals(round), None, rng)
    assert twin != round.deal or length > 10
    # Any mote that its owner hasn't closed, which would have ended the round.
    motes = [rng.choice([m for m in MOTES[seats] if m not in round.trincas_of(s)]) for s in range(seats)]
    rest = (round.starter, round.moves.split())
    assert OnScreen(round.deal, round.motes, *rest).shown == OnScreen(twin, motes, *rest).shown


def test_a_screen_is_shown_what_a_spectator_is_even_if_a_player_opened_it():
    sitting = Sitting().keep_motes().pass_turns_until(ANA)
    frames = sitting.frames
    assert (
        frames.match_frame("ana", Role.SCREEN) == frames.match_frame(SPECTATOR) != frames.match_frame("ana")
    )

    def snapshot(name, role):
        return sitting.machine.snapshot(sitting.table, 1, name, sitting.now, role=role)

    assert snapshot("ana", Role.SCREEN) == snapshot(SPECTATOR, Role.PLAYER) != snapshot("ana", Role.PLAYER)


def test_a_screen_does_not_wake_a_match():
    sitting = Sitting(("ana", None, None))
    sitting.drop("ana")
    sitting.do(Attach(Link("ana", "g", "tv"), role=Role.SCREEN))
    assert sitting.table.asleep_since is not None
