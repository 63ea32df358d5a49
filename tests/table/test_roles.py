from peleja.wire.bus import Attach, Link, Role
from tests.table.sitting import ANA, SPECTATOR, Sitting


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
