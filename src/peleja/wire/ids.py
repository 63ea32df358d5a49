"""The names of rooms and matches, and of the people who share a device."""

import re
import unicodedata
from random import Random

CODE_LETTERS = "ABCDEFGHJKLMNPQRSTVXZ"
"""No I or O, which read as digits; no U, W or Y, which are misheard or spell the rudest words."""
CODE_LENGTH = 5
MATCH_ID_LENGTH = 12
MAX_PLAYER_LENGTH = 64

ROOM_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
MATCH_ID = re.compile(f"[0-9a-f]{{{MATCH_ID_LENGTH}}}")

_RUDE = re.compile("MERDA|CAGA|XANA|RABA|BCT|FDP|PQP|VSF|KKK|SEX|NAZ|FAG|RAPE")
_IN_LINK = re.compile(r"/(?:SALA|FESTIVAL)/([A-Z]+)")
_NAMED = re.compile(r"\b(?:SALA|FESTIVAL|CODIGO|ROOM|CODE)\W+(?:(?:E|IS)\W+)?(?=(\w+))")
_MISREAD = str.maketrans("852", "BSZ")


def new_code(rng: Random) -> str:
    while _RUDE.search(code := "".join(rng.choices(CODE_LETTERS, k=CODE_LENGTH))):
        pass
    return code


def new_match_id(rng: Random) -> str:
    return rng.randbytes(MATCH_ID_LENGTH // 2).hex()


def match_of_replay(replay: str) -> str:
    """A replay's id begins with its match's."""
    return replay[:MATCH_ID_LENGTH]


def player_on(device: str, number: int) -> str:
    """A device's first person is number 0. The others are companions, who have no cordel."""
    return f"{device}+{number}" if number else device


def device_of(player: str) -> str:
    """A device has the id of its first person."""
    return player.partition("+")[0]


def number_of(player: str) -> int:
    number = player.partition("+")[2]
    return int(number) if number.isdecimal() else 0


def is_companion(player: str) -> bool:
    return player != device_of(player)


def plain_letters(typed: str) -> str:
    """A code's letters as a person typed them: in any case, spaced out, accented or misread."""
    return "".join(char for char in _unaccented(typed) if char.isalnum()).translate(_MISREAD)


def read_code(typed: str) -> str | None:
    """The code in what a person typed or pasted, which may be a whole invitation."""
    if ROOM_CODE.fullmatch(typed):
        return typed
    text, letters = _unaccented(typed), plain_letters(typed)
    bare = (letters, letters.removeprefix("SALA"), letters.removeprefix("CODIGO"))
    codes = (found.translate(_MISREAD) for found in (*_IN_LINK.findall(text), *bare, *_NAMED.findall(text)))
    return next(filter(ROOM_CODE.fullmatch, codes), None)


def _unaccented(typed: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", typed).upper() if not unicodedata.combining(c))
