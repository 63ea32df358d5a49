"""Nicknames are taken as people type or paste them, and no two at a table look alike."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from confusable_homoglyphs.confusables import confusables_data

from peleja.lobby.people.bots import ALL_BOTS
from peleja.runtime.text import cut
from peleja.wire.message import Code, Refusal

MAX_LENGTH = 16

_CREATURES = ("Tatu", "Sabiá", "Preá", "Caju", "Jabuti", "Umbu", "Arara", "Cutia", "Siri")
_QUALITIES = ("Veloz", "Feliz", "Sagaz", "Audaz", "Gentil", "Alegre", "Leal")
_MAX_MARKS = 2
_JOINER = "\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and symbols that draw nothing."""


def tidy(typed: str) -> str:
    """One trimmed line, with nothing invisible and at most two accents a letter; a long one is cut."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", typed):
        category = unicodedata.category(char)
        marks = marks + 1 if category[0] == "M" else 0
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
        elif char == _JOINER:
            # It only belongs inside an emoji.
            if kept and unicodedata.category(kept[-1]) in ("So", "Sk", "Mn"):
                kept.append(char)
        elif category not in ("Cc", "Cf", "Cs", "Co") and marks <= _MAX_MARKS:
            kept.append(char)
    name = _shortened(" ".join("".join(kept).split()), MAX_LENGTH).rstrip(" " + _JOINER)
    if all(unicodedata.category(char)[0] in "MZ" or char == _JOINER for char in name):
        raise Refusal(Code.BAD_NICKNAME)
    return name


def distinct(name: str, others: Iterable[str]) -> str:
    """The name itself, or numbered if it could be taken for another person's or a bot's."""
    taken = {_looks(other) for other in (*others, *(bot.name for bot in ALL_BOTS))}
    numbered = (f"{_shortened(name, MAX_LENGTH - 1 - len(str(n))).rstrip()} {n}" for n in count(2))
    return name if _looks(name) not in taken else next(n for n in numbered if _looks(n) not in taken)


def is_numbered_from(name: str, other: str) -> bool:
    """Whether it is what `distinct` makes of a name that looks like the other."""
    stem, _, number = name.rpartition(" ")
    kept = _shortened(other, MAX_LENGTH - 1 - len(number))
    return number.isdigit() and _looks(stem) in (_looks(other), _looks(kept))


def suggested(player: str) -> str:
    """A name that suits anyone, and the same one each time for one player."""
    liked = sum(player.encode())
    return f"{_CREATURES[liked % len(_CREATURES)]} {_QUALITIES[liked % len(_QUALITIES)]}"


def latin_letters(name: str) -> str:
    """With no accents, and with look-alike letters as the Latin ones that they resemble."""
    letters = (c for c in unicodedata.normalize("NFKD", name) if unicodedata.category(c)[0] != "M")
    return "".join(_latin_twin(char) for char in letters if char != _JOINER)


def _shortened(name: str, length: int) -> str:
    """A surname that doesn't fit keeps only its initial, because its first letters can be a rude word."""
    short = cut(name, length)
    before, _, part = short.rpartition(" ")
    is_split = before and len(part) > 1 and name[len(before) + 1 : len(short) + 1].isalpha() and short != name
    return f"{before} {part[0]}." if is_split else short


def _looks(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing, or look-alike letters."""
    latin = "".join(latin_letters(name).split()).casefold()
    return latin.translate(str.maketrans("0i1|", "olll")).replace("rn", "m")


def _latin_twin(char: str) -> str:
    if char.isascii():
        return char
    twins = (twin["c"] for twin in confusables_data.get(char, ()))
    return next((twin for twin in twins if twin.isascii()), char)
