"""Who is at the table: sockets coming and going, stand-ins, latecomers, and sleep."""

from peleja.engine.match import ROUNDS
from peleja.table import play, turn_timer
from peleja.table.draft import Draft
from peleja.table.state import Clock, Reseat, Table
from peleja.wire import events
from peleja.wire.bus import Attach, Detach, Role
from peleja.wire.message import Code, Refusal
from peleja.wire.views import Presence

_GONE = (Presence.STAND_IN, Presence.LEFT)


def attach(draft: Draft, command: Attach) -> None:
    if command.role is Role.SCREEN:
        return
    table, link = draft.table, command.link
    links = table.links.with_link(link).with_hidden(link, command.hidden, command.flips)
    if links is table.links or table.ending is not None:
        return
    draft.change(links=links)
    seat = table.seat_of(link.player)
    if seat is not None and link not in table.links.open:
        # An idle player's page may reconnect by itself; only their tap says that they are back.
        still_idle = table.seats[seat].presence is Presence.IDLE
        if not still_idle:
            take_back(draft, seat)


def detach(draft: Draft, command: Detach) -> None:
    table, link = draft.table, command.link
    links = table.links.without(link)
    if links is table.links or table.ending is not None:
        return
    draft.change(links=links)
    seat = table.seat_of(link.player)
    if seat is None or link not in table.links.open:
        return
    if command.excused and seat in table.awaited():
        draft.extend_clock(draft.clock_now + draft.timings.grace_ms)
    if not links.has(link.player):
        idle = table.seats[seat].presence is Presence.IDLE
        presence = Presence.STAND_IN if idle else Presence.AWAY
        draft.change_seat(seat, presence=presence, away_since=command.at or draft.now)


def take_back(draft: Draft, seat: int) -> None:
    draft.change_seat(seat, presence=Presence.HERE)
    turn_timer.top_up(draft, seat)


def stand_in(draft: Draft, seat: int, why: str) -> None:
    connected = draft.table.links.has(draft.table.seats[seat].who.player)
    draft.change_seat(seat, presence=Presence.IDLE if connected else Presence.STAND_IN, timeouts=0)
    draft.note("stand_in", why)
    if seat in draft.table.awaited():
        draft.hold_bots_a_beat()


def leave(draft: Draft, player: str) -> None:
    if draft.table.ending is not None:
        return
    for number, seat in enumerate(draft.table.seats):
        if seat.heir is not None and seat.heir.player == player:
            draft.change_seat(number, heir=None)
        if seat.who.player == player and seat.is_persons:
            draft.change_seat(number, presence=Presence.LEFT)
            draft.reseated.append(player)
    if not any(seat.is_persons for seat in draft.table.seats):
        play.abandon(draft, "abandoned")


def reseat(draft: Draft, command: Reseat) -> None:
    table, number, who = draft.table, command.seat, command.who
    if not 0 <= number < len(table.seats):
        raise Refusal(Code.NO_SUCH_SEAT)
    seat = table.seats[number]
    if table.seat_of(who.player) == number or seat.heir == who:
        return
    # This also keeps out whoever gave the match up by Sair.
    known = {entrant.player for other in table.seats for entrant in (other.who, other.heir) if entrant}
    if table.ending is not None or who.player in known:
        raise Refusal(Code.NOT_NOW)
    if not seat.bot_plays or seat.heir is not None:
        raise Refusal(Code.SEAT_TAKEN)
    draft.change(member_ids=table.member_ids | command.member_ids)
    if seat.is_persons:
        draft.reseated += (seat.who.player, who.player)
        draft.change_seat(number, who=who, presence=Presence.STAND_IN)
        if table.links.has(who.player):
            take_back(draft, number)
    elif table.game.round_number == ROUNDS[table.game.mode]:
        raise Refusal(Code.NOT_NOW)
    else:
        draft.change_seat(number, heir=who)


def sleep_or_wake(draft: Draft) -> None:
    table = draft.table
    if table.ending is not None or _watched(table) == (table.asleep_since is None):
        return
    if table.asleep_since is None:
        draft.change(asleep_since=draft.now)
        draft.tell(events.Asleep(True))
    else:
        _wake(draft, draft.now - table.asleep_since)
    draft.tell_clock()


def _watched(table: Table) -> bool:
    """Spectators don't count, for the match waits for its own people; nor does anyone long gone."""
    people = [seat for seat in table.seats if seat.who.bot is None and seat.presence not in _GONE]
    if len(people) == 1:
        return any(link.connection not in table.links.hidden for link in table.links.of(people[0].who.player))
    return any(seat.presence in (Presence.HERE, Presence.IDLE) for seat in people)


def _wake(draft: Draft, slept_ms: int) -> None:
    old = draft.table.clock
    clock = Clock(old.opens_at + slept_ms, old.closes_at + slept_ms, old.bot_at + slept_ms, old.topped_up)
    draft.change(clock=clock, asleep_since=None, recheck_at=0)
    draft.tell(events.Asleep(False))
    for number, seat in enumerate(draft.table.seats):
        if seat.presence is Presence.AWAY:
            draft.change_seat(number, away_since=max(seat.away_since, draft.now))
        if not seat.bot_plays:
            turn_timer.top_up(draft, number)
