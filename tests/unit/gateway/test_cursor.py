from peleja.gateway.upstream.lost_messages.cursor import Cursor
from peleja.wire.bus import Commit, Frames


def commit(version, token, previous):
    return Commit(version, token, previous, Frames("", {}))


def following():
    delivered, gaps = [], []
    return Cursor(lambda commit: delivered.append(commit.version), lambda: gaps.append(1)), delivered, gaps


def test_what_came_during_a_snapshot_follows_it_in_order():
    cursor, delivered, gaps = following()
    for each in (commit(4, "d", "c"), commit(2, "b", "a"), commit(3, "c", "b")):
        cursor.take(each)
    cursor.start_at(2, "b")
    assert (delivered, gaps) == ([3, 4], [])


def test_a_commit_with_no_news_is_a_link_of_the_chain_and_is_not_passed_on():
    cursor, delivered, gaps = following()
    cursor.start_at(2, "a")
    for each in (commit(2, "b", "a"), commit(3, "c", "b")):
        cursor.take(each)
    assert (delivered, gaps) == ([3], [])

    cursor.take(commit(4, "e", "a lost one with no news"))
    assert (delivered, gaps) == ([3], [1])


def test_the_end_of_a_corrupt_room_is_passed_on_although_its_versions_begin_again():
    cursor, delivered, _ = following()
    cursor.start_at(1, "a")
    cursor.take(commit(1, "", "a"))
    assert delivered == [1]


def test_commits_that_a_failover_undid_cost_one_more_snapshot_and_no_more():
    cursor, delivered, gaps = following()
    cursor.take(commit(6, "f", "e"))
    cursor.take(commit(7, "g", "f"))
    cursor.start_at(3, "c")
    assert cursor.needs_snapshot

    cursor.start_at(3, "c")
    cursor.take(commit(4, "x", "c"))
    assert (delivered, gaps, cursor.needs_snapshot) == ([4], [1], False)
