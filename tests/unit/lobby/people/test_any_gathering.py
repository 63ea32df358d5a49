"""Through any order of commands from anyone, absences and returns, in rooms and festivals:

- no counted result changes or vanishes;
- nobody but an organiser does what is theirs;
- whoever was removed stays out, and unnamed, until an owner is back from before a claim;
- the view says what the server will do.
"""

import contextlib
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from peleja.lobby.festival import conversion
from peleja.lobby.festival import roles as festival_roles
from peleja.lobby.festival.state import Festival
from peleja.lobby.messages import Ask, NewFestival, NewRoom, SeatsRenamed
from peleja.lobby.people import membership, roles
from peleja.lobby.results.messages import ResultsKept
from peleja.lobby.room import roles as room_roles
from peleja.lobby.room import view as room_view
from peleja.lobby.venue import Venue
from peleja.runtime.process.settings import MINUTE, SECOND
from peleja.wire import commands
from peleja.wire.bus import Arrive, Detach
from peleja.wire.message import Power, Refusal
from tests.unit.lobby.festival.by_hand import ByHand

BROWSERS = [f"P{number}" for number in range(9)]
GATHERINGS, STEPS = 60, 120
_OWNERS_ALONE = commands.Appoint | commands.MakeOwner


def earnings(venue):
    return {p.id: Counter(p.results) + Counter(win=p.wins) for p in venue.roster.everyone()}


def organisers_choices(venue):
    """All that only an organiser's command may change."""
    roster = venue.roster
    choices = (type(venue), venue.options, roster.door_closed, roster.removed, roster.filters_names)
    if not isinstance(venue, Festival):
        return choices, venue.fixed_size
    return choices, venue.etapas, venue.etapa > 0, venue.ended_early


class Checked(ByHand):
    """Keeps its own account of the roles, by member id, and checks every step against it."""

    def __init__(self, seed, seen):
        self.choices, self.seen = Random(seed), seen
        self.owner, self.second, self.removed, self.earlier_owners = 0, None, set(), []
        super().__init__(2 + seed % 3, first=(NewRoom, NewFestival)[seed % 2], checks_storage=False)

    def do(self, command):
        before = self.state
        super().do(command)
        if before is not None and self.state is not None and self.state is not before:
            asker = before.roster.member_of(command.player) if isinstance(command, Ask) else None
            action = command.command if asker else None
            merged = self.follow_merges(before)
            self.check_results(before, action, merged)
            self.check_roles(before, command, asker, action)
            self.seen[type(action).__name__] += 1

    def follow_merges(self, before):
        """By the id that is gone, the one that its browser has now."""
        now = {person.player: person.id for person in self.state.roster.members}
        merged = {m.id: now[m.player] for m in before.roster.members if now.get(m.player, m.id) != m.id}
        if self.owner in merged.values():
            self.earlier_owners.append((before.roster.person(self.owner).player, set(self.removed)))
        self.owner, self.second = (merged.get(id, id) for id in (self.owner, self.second))
        for number, (player, removed) in enumerate(self.earlier_owners):
            if returned := self.state.roster.member_of(player):
                self.owner, self.second, self.removed = returned.id, None, removed
                del self.earlier_owners[number:]
        self.seen["merge"] += len(merged)
        return merged

    def check_results(self, before, action, merged):
        had, has = earnings(before), earnings(self.state)
        for id, earlier in merged.items():
            had[earlier] += had.pop(id)
        if isinstance(action, commands.ResetFestival) and before.phase == "over":
            had = {id: Counter(win=earned["win"]) for id, earned in had.items()}
        ended = len(self.state.running_matches()) < len(before.running_matches())
        for id in had.keys() | has.keys():
            old, new = had.get(id, Counter()), has.get(id, Counter())
            assert old <= new, "a result vanished"
            assert (new - old).total() <= ended, "a result came from nowhere"
            self.seen["result"] += (new - old).total()

    def check_roles(self, before, command, asker, action):
        old, new = before.roster, self.state.roster
        named = [id for id in (self.owner, self.second) if old.member(id)]
        is_organiser = asker is not None and (asker.id in named if named else asker.id == old.heir)
        actor = getattr(command, "link", command)
        others = (p for p in old.everyone() if p.name and p.player != getattr(actor, "player", None))
        renamed = [p for p in others if (now := new.person(p.id)) and now.name != p.name]
        is_owners_return = isinstance(command, Arrive) and new.person(self.owner).player == actor.player
        released = getattr(before, "held", False) and not getattr(self.state, "held", False)
        if renamed or released or organisers_choices(before) != organisers_choices(self.state):
            assert is_organiser or is_owners_return, "a guest did what is an organiser's"
        if isinstance(action, _OWNERS_ALONE):
            assert asker.id == self.owner or new == old, "a guest did what is an organiser's"
        match action:
            case commands.Appoint(id):
                self.second = id
            case commands.MakeOwner(id):
                self.owner, self.second = id, None if id == self.second else self.second
            case commands.Remove(id):
                self.removed.add(old.person(id).player)
        self.second = self.second if new.member(self.second) else None
        assert (new.owner, new.second) == (self.owner, self.second), "a role moved by itself"
        for person in new.everyone():
            is_shown = (person.name != "•••" and person.id != new.owners_old_id) or new.member(person.id)
            assert not (person.player in self.removed and is_shown), "someone who was removed is back"

    def take_a_step(self):
        rng, roster = self.choices, self.state.roster
        here, roll = roster.present(), rng.random()
        if not here or roll < 0.15:
            self.arrive_as_promised(rng.choice(BROWSERS))
        elif roll < 0.25:
            for link in roster.links.of(rng.choice(here).player):
                self.do(Detach(link))
        elif roll < 0.32:
            self.answer_errands()
            self.wait(
                rng.choice((5 * SECOND, 70 * SECOND, 70 * SECOND, 0 if self.state.matches else 40 * MINUTE))
            )
        elif roll < 0.45:
            self.open()
            if self.state.running_matches():
                self.end_match(rng.choice(BROWSERS))
        else:
            organisers = [member for member in here if roster.is_organiser(member)]
            self.ask_as_promised(rng.choice(organisers if organisers and rng.random() < 0.5 else here))

    def answer_errands(self):
        """Otherwise a long wait would be spent on their retries."""
        self.do(SeatsRenamed(self.state.renamings))
        if isinstance(self.state, Festival):
            self.do(ResultsKept(self.state.keeping.revision))

    def arrive_as_promised(self, player):
        is_new = all(person.player != player for person in self.state.roster.everyone())
        entry, got_in = self.entry, False
        with contextlib.suppress(Refusal):
            self.do(Arrive(self.link(player), self.choices.choice((player, player, "P0", "Porra"))))
            got_in = True
        if (
            is_new
            and player not in self.removed
            and self.state.roster.member(self.owner) != (self.state.roster.member_of(player))
        ):
            assert got_in == (entry not in ("closed", "full")), "the view was wrong"

    def ask_as_promised(self, member):
        view, command = self.seen_by(member.player), self.any_command(member)
        if self.choices.random() < 0.3:
            # Most commands are refused, so some are drawn from those that the view offers.
            drawn = (self.any_command(member) for _ in range(20))
            command = next((each for each in drawn if roles.NEEDED.get(type(each)) in view.may), command)
        power, before, refused = roles.NEEDED.get(type(command)), self.state, None
        try:
            self.ask(member.player, command)
        except Refusal as refusal:
            refused = refusal.code
        if refused:
            assert refused != "not_host" or power not in view.may, "the view was wrong"
            return
        if power is Power.START and view.next_seats and power in view.may:
            seated = [(entrant.member, entrant.bot) for entrant in self.state.running.entrants]
            assert seated == [(seat.member, seat.bot) for seat in view.next_seats], "the view was wrong"
        if power and power not in view.may and not (power is Power.RENAME and member.renamed):
            assert organisers_choices(before) == organisers_choices(self.state), "the view was wrong"

    def any_command(self, member):
        rng, roster = self.choices, self.state.roster
        other, yes = rng.choice(roster.everyone()).id, rng.random() < 0.5
        answers = [commands.AnswerClaim(m.id, m.claims, True) for m in roster.members if m.claims is not None]
        often = [commands.Start(), commands.Again(member.match), commands.Claim(other), *answers]
        return rng.choice(
            [
                *often * 4,
                *(commands.Leave(), commands.Remove(other), commands.Rename(other, rng.choice(BROWSERS))),
                *(commands.Appoint(other), commands.MakeOwner(other), commands.SetDoor(rng.random() < 0.3)),
                *(commands.Configure(relaxed=yes), commands.Resize(rng.randint(3, 6))),
                *(
                    commands.SetSeat(rng.randrange(2, 4), "forte"),
                    commands.MakeFestival(),
                    commands.MakeRoom(),
                ),
                *(commands.ConfigureFestival(rng.randint(1, 3)), commands.FilterNames(yes)),
                *(commands.TakePart(yes), commands.Hold(yes), commands.Watch(1)),
                *(commands.EndEtapa(getattr(self.state, "etapa", 1)), commands.EndFestival()),
                commands.ResetFestival(),
            ]
        )


def run_gatherings():
    seen = Counter()
    for seed in range(GATHERINGS):
        gathering = Checked(seed, seen)
        try:
            for _ in range(STEPS):
                if gathering.state is not None:
                    gathering.take_a_step()
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    return seen


def test_any_gathering():
    seen = run_gatherings()
    for what in ("result", "merge", *(command.__name__ for command in roles.NEEDED)):
        assert seen[what] >= 2, (what, seen)


def forgetting_whoever_leaves(patch):
    patch(Venue, "has_played", lambda *_: False)


def wiping_the_tally_for_a_festival(patch):
    def to_festival(room, now, real=conversion.to_festival):
        members = tuple(replace(member, wins=0) for member in room.roster.members)
        return real(room.changed(roster=replace(room.roster, members=members)), now)

    patch(conversion, "to_festival", to_festival)


def giving_a_stand_in_every_power(patch):
    patch(room_roles, "powers", lambda room, member: set(Power) if room.host() == member else set())


def letting_a_pupil_end_a_pause(patch):
    patch(festival_roles, "powers", lambda *given, real=festival_roles.powers: real(*given) | {Power.HOLD})


def letting_the_removed_back_in(patch):
    patch(membership, "bar", lambda roster, _: roster)


def promising_the_wrong_bots(patch):
    patch(room_view, "open_seats_level", lambda _: "forte")


@pytest.mark.parametrize(
    ("plant", "caught_as"),
    [
        (forgetting_whoever_leaves, "a result vanished"),
        (wiping_the_tally_for_a_festival, "a result vanished"),
        (giving_a_stand_in_every_power, "a guest did"),
        (letting_a_pupil_end_a_pause, "a guest did"),
        (letting_the_removed_back_in, "removed is back"),
        (promising_the_wrong_bots, "view was wrong"),
    ],
)
def test_it_catches(plant, caught_as, monkeypatch):
    plant(monkeypatch.setattr)
    with pytest.raises(AssertionError, match=caught_as):
        run_gatherings()
