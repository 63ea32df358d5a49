"""The invariants of what is stored, checked at every write, from the old value and the new alone."""

from collections import defaultdict
from typing import Generic

import msgspec

from peleja.engine.deck import DECK
from peleja.engine.match import Phase, make_move
from peleja.engine.move import TIMEOUT
from peleja.engine.record import judge, read_record
from peleja.lobby.festival.state import Festival
from peleja.lobby.room.state import Room
from peleja.runtime.machines.codec import TOKEN_LENGTH, token_of
from peleja.runtime.machines.machine import S
from peleja.table.desafio.state import TryState
from peleja.table.match.state import MatchState
from peleja.wire import commands
from peleja.wire.message import Code
from peleja.wire.views import Presence
from tests.harness.simulation.desafios import check_try
from tests.harness.simulation.festivals import FestivalChecks

CLOCK_SLACK_MS = 50


class _Envelope(msgspec.Struct, Generic[S]):
    version: int = 0
    state: S | None = None


_DECODERS = {
    "match": msgspec.json.Decoder(_Envelope[MatchState]),
    "room": msgspec.json.Decoder(_Envelope[Room]),
}
_FESTIVAL_DECODER = msgspec.json.Decoder(_Envelope[Festival])
_TRY_DECODER = msgspec.json.Decoder(_Envelope[TryState])


def _decode(kind, value):
    if kind == "match" and value and b'"family":"desafio"' in value:
        return _TRY_DECODER.decode(value[TOKEN_LENGTH:])
    if kind == "room" and value and b'"family":"festival"' in value:
        return _FESTIVAL_DECODER.decode(value[TOKEN_LENGTH:])
    return _DECODERS[kind].decode(value[TOKEN_LENGTH:]) if value else _Envelope()


class WriteChecks:
    def __init__(self, world):
        self._world = world
        self._by_token = {"": None}
        self.history = defaultdict(list)
        """The tables that each (match, version) has been, through writes with no news, and failovers."""
        self._as_told = {}
        self.latest = {}
        self._lost_entries = set()
        """Each (room, player) whose entry a failover undid, until they have entered again."""
        self._once_ended = set()
        self._unseen_rooms = defaultdict(set)
        self._festivals = FestivalChecks(world)

    def written(self, kind, id, old_token, value):
        stored, old = _decode(kind, value), self._by_token[old_token]
        new = self._by_token[token_of(value)] = stored.state
        self._world.count("commit")
        self._world.trace(f"{kind} {id} v{stored.version}", new)
        if new is None:
            assert kind == "room" or old is None or old.ending.settled, f"{id} was deleted unsettled"
        elif kind == "room":
            entered = [
                link for link in new.roster.links.open if old is None or link not in old.roster.links.open
            ]
            self._lost_entries -= {(id, link.player) for link in entered}
            (self._check_room if isinstance(new, Room) else self._festivals.check)(old, new)
        else:
            assert old is not None or id not in self.latest, f"{id} was dealt twice"
            if any(table is old for table in self.history[id, stored.version]):
                self._note_no_news(old, new)
            self.history[id, stored.version].append(new)
            self.latest[id] = new
            if isinstance(new, TryState):
                check_try(self._world, old, new)
            else:
                self._check_table(old, new)
            if new.ending is not None:
                self._once_ended.add(id)

    def as_told(self, table):
        """The table as it was at its last write with news."""
        return self._as_told.get(id(table), table)

    def _note_no_news(self, old, new):
        self._as_told[id(new)] = self.as_told(old)

    def failed_over(self, old_primary):
        """The replica's copy is now the truth."""
        machines = self._world.redis.keys.machines
        lost = self._entries(old_primary.machines) - self._entries(machines)
        self._lost_entries |= {(code, player) for code, player, _ in lost}
        for id, table in list(self.latest.items()):
            if ("match", id) in machines:
                self.latest[id] = self._by_token[token_of(machines["match", id])]
            elif table.ending is None or not table.ending.settled:
                del self.latest[id]

    def unopened(self, before):
        """The matches that rooms have started and no table has yet confirmed. None may wait for long."""
        venues = [state for state in self._states() if isinstance(state, Room | Festival)]
        waiting = {match.id for venue in venues for match in venue.matches if not match.opened}
        assert not waiting & before, f"{waiting & before} never got a table"
        return waiting

    def open_links(self):
        # A match that has ended no longer minds who is there.
        states = [state for state in self._states() if not getattr(state, "ending", None)]
        return [link for state in states for link in getattr(state, "roster", state).links.open]

    def check_exit_reason(self, person):
        exit_reason = person.page.exit_reason
        expected = person.leaving or exit_reason is Code.ROOM_FULL or person.attentive_since is None
        entrance = person.page.entrance
        undone = isinstance(entrance, commands.Enter) and (entrance.code, person.player) in self._lost_entries
        assert expected or undone, f"{person.name} was put out of their room: {exit_reason}"

    def check_end(self):
        keys = self._world.redis.keys
        for id, table in self.latest.items():
            assert table.ending is not None, f"{id} never ended"
            self._world.count("match")
            if table.ending.replay is not None and isinstance(table, MatchState):
                self._world.count("finished")
                judged = judge(read_record(keys.records[table.ending.replay]))
                assert judged.rounds == table.game.rounds, f"{id}: the record tells another match"

    def _states(self):
        return [self._by_token[token_of(value)] for value in self._world.redis.keys.machines.values()]

    def _entries(self, machines):
        """Each (room, player, link). Each member is also there with no link, as theirs may have closed."""
        rooms = [self._by_token[token_of(value)] for (kind, _), value in machines.items() if kind == "room"]
        return {(room.code, link.player, link) for room in rooms for link in room.roster.links.open} | {
            (room.code, member.player, None)
            for room in rooms
            for member in (room.roster.members if isinstance(room, Room) else room.roster.everyone())
        }

    def _check_room(self, old, room):
        players = [member.player for member in room.roster.members]
        seated = [seat.member for seat in room.seats if seat.member is not None]
        assert len(set(players)) == len(players), f"{room.code}: someone is a member twice"
        assert len(seated) == len(room.seated()), f"{room.code}: a seat is a stranger's, or someone has two"
        if old is not None:
            ended = old.running is not None and old.running != room.running and not room.running
            assert room.matches_played - old.matches_played <= ended, f"{room.code}: a match counted twice"
            if old.running is None and room.running is not None:
                self._check_start(room)

    def _check_start(self, room):
        for entrant in room.running.entrants:
            if entrant.absent and room.is_ready(room.roster.member_of(entrant.player)):
                person = self._world.people[entrant.player]
                stayed = not (person.ever_absent or person.gone) and person.page.room is not None
                did_all_they_could = stayed and person.page.room.code == room.code
                assert not did_all_they_could, f"{room.code}: our outage had a bot start for {person.name}"

    def _check_table(self, old, new):
        players = [
            who.player for seat in new.seats for who in (seat.who, seat.next_occupant) if who and who.player
        ]
        assert len(set(players)) == len(players), f"{new.id}: someone has two seats"
        if old is None or new.game.round_number != old.game.round_number:
            deal = new.game.choosing.deal
            assert tuple(sorted(sum(deal.hands, deal.varal))) == DECK, f"{new.id}: not the deck"
            assert old is None or (old.phase is Phase.SUMMARY and new.game.rounds == old.game.rounds)
        elif old.game.choosing is not None:
            self._check_motes(old, new)
        elif new.game != old.game:
            self._check_moves(old, new)
        if old is None:
            return
        for before, after in zip(old.seats, new.seats, strict=True):
            if after.bot_plays and not before.bot_plays and after.presence is not Presence.LEFT:
                self._world.count("stand-in")
                self._check_penalty(old, before, "their seat")
        closed = old.ending is None and new.ending is not None and new.ending.replay is None
        if closed and new.id not in self._festivals.closed:
            for seat in new.seats:
                if seat.is_persons:
                    self._check_penalty(old, seat, "their match")

    def _check_motes(self, old, new):
        choosing, round = old.game.choosing, new.game.choosing or new.game.rounds[-1]
        assert round.deal == choosing.deal, f"{new.id}: the deal changed"
        kept = round.kept if new.game.choosing else round.motes
        for seat, offer, before, mote in zip(old.seats, choosing.offers, choosing.kept, kept, strict=True):
            if mote == before:
                continue
            assert before is None, f"{new.id}: a mote was kept twice"
            assert mote in offer, f"{new.id}: a mote that wasn't offered"
            keep = commands.Keep(new.id, old.game.round_number, mote)
            if not seat.bot_plays and keep not in self._person(seat).sent:
                self._clock_ran_out(old, seat, "their choice of mote")

    def _check_moves(self, old, new):
        game = old.game
        for move in new.game.rounds[-1].moves[len(game.rounds[-1].moves) :].split():
            seat, position = old.seats[game.rounds[-1].turn], game.position
            self._world.count("move")
            if move == TIMEOUT:
                self._clock_ran_out(old, seat, "their turn")
            elif not seat.is_persons or position in new.bot_moves[-2:]:
                assert seat.bot_plays, f"{new.id}: a bot moved for a person who held the seat"
                assert old.asleep_since is None, "bots played unwatched"
            else:
                assert not seat.bot_plays, f"{new.id}: a person moved while a bot held the seat"
                asked = commands.Play(new.id, position, move) in self._person(seat).sent
                assert asked, f"{new.id}: nobody asked for {move} at {position}"
            game, _ = make_move(game, move)
        assert game == new.game, f"{new.id}: the game changed, but not by the rules"

    def _clock_ran_out(self, table, seat, what):
        self._world.count("timeout")
        early_ms = table.clock.closes_at - self._world.redis.now()
        assert early_ms <= CLOCK_SLACK_MS, f"{table.id}: the clock ran out {early_ms} ms early"
        self._check_penalty(table, seat, what)

    def _check_penalty(self, table, seat, what):
        person = self._person(seat)
        since = person.attentive_since
        did_all_they_could = since is not None and (
            not person.ever_absent or since < table.clock.opens_at - 2000
        )
        if did_all_they_could and table.room not in person.rooms_shown:
            # Each `create` or `quick` whose answer was lost can leave one seat that its owner never hears of.
            self._unseen_rooms[person].add(table.room)
            self._world.count("seat never heard of")
            if len(self._unseen_rooms[person]) <= person.unanswered_requests:
                return
        # A failover can undo a match's end after its people have left the score.
        view = person.page.view
        moved_on = table.id in self._once_ended and (view is None or view.id != table.id)
        assert moved_on or not did_all_they_could, f"{table.id}: our outage cost {person.name} {what}"

    def _person(self, seat):
        return self._world.people[seat.who.player]
