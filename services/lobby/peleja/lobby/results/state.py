"""Results as they are stored, and as a festival hands them over. Entries are arrays, to take less room."""

from msgspec import Struct

from peleja.engine.match import Mode


class Identity(Struct, frozen=True, array_like=True):
    """The part of a person that may change after the end."""

    id: int
    player: str
    name: str
    """Empty where it is hidden, and then so is `player`."""


class Person(Identity, frozen=True, array_like=True):
    portrait: int
    place: int | None
    organises: bool


class Seat(Struct, frozen=True, array_like=True):
    person: int
    won: bool
    trincas: int


class Table(Struct, frozen=True, array_like=True):
    etapa: int
    number: int | None
    replay: str | None
    seats: tuple[Seat, ...]


class Sheet(Struct, frozen=True):
    id: str
    code: str
    ended_at: int
    mode: Mode
    people: tuple[Person, ...]
    """Whoever played or organised it."""
    tables: tuple[Table, ...]

    @property
    def seats(self) -> list[Seat]:
        return [seat for table in self.tables for seat in table.seats]


class ArchivedResults(Struct, frozen=True):
    sheet: Sheet
    revision: int
    """That of the festival's latest `Update`."""
    unlisted: tuple[str, ...] = ()
    """The players whose cordels have yet to list it."""


class Keeping(Struct, frozen=True):
    """What a festival remembers about storing its results. It lasts through all the festivals at one code."""

    id: str | None = None
    """This festival's address. It is drawn at the start, so that a failover can't give it a second one."""
    counted: tuple[int, ...] = ()
    """How many results each person had when this festival's sheet was made."""
    unconfirmed: tuple[Sheet, ...] = ()
    kept: tuple[str, ...] = ()
    """The addresses that are stored, and are still told when a name changes."""
    names_digest: str = ""
    revision: int = 0
    """The time of the latest change that the results must hear of."""
    confirmed_revision: int = 0
    address_hash: str = ""
    """Whose allowance they are counted in: that of whoever started the festival."""

    @property
    def is_owed(self) -> bool:
        return self.confirmed_revision < self.revision

    @property
    def has_sheets(self) -> bool:
        return bool(self.kept or self.unconfirmed)

    @property
    def stored_id(self) -> str | None:
        return self.id if self.id in self.kept else None
