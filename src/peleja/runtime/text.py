"""Text as people read it."""

import regex


def cut(text: str, length: int) -> str:
    """At most `length` code points, and never a part of a flag, an emoji or an accented letter."""
    ends = (character.end() for character in regex.finditer(r"\X", text[: length + 1]))
    return text[: max((end for end in ends if end <= length), default=0)]
