"""When two names are one name, and when they only look it (Unicode's TS 39, section 4)."""

import unicodedata
from functools import cache, lru_cache

from confusable_homoglyphs.utils import load  # type: ignore[import-untyped]
from precis_i18n.unicode import UnicodeData

UNICODE = UnicodeData()
LEFT_TO_RIGHT_MARK = "\u200e"


def normalise(name: str) -> str:
    return unicodedata.normalize("NFKC", name)


def fold(name: str) -> str:
    """The form in which names are looked up: case and Unicode form make no difference.

    >>> fold("ÁNGEL") == fold("a\\u0301ngel") != fold("Angel")
    True
    """
    return normalise(normalise(name).casefold())


def skeleton(text: str) -> str:
    """A key that look-alikes share. So do "Elia" and "Ella", since "I" passes for "i" and "l".

    >>> skeleton("Ana") == skeleton("ANA") == skeleton("\\u0410n\\u0430") != skeleton("Aña")
    True
    """
    return _outline(text).replace("i", "l")


def look_alike(one: str, other: str) -> bool:
    """As they are written, or in small letters.

    >>> look_alike("Paul", "PauI"), look_alike("Luis", "LUIS"), look_alike("Elia", "Ella")
    (True, True, False)
    """
    return _outline(one) == _outline(other) or _outline(fold(one)) == _outline(fold(other))


@lru_cache(maxsize=1024)  # Every new name is held against the same reserved words.
def _outline(text: str) -> str:
    """Capitals are read before they are folded: a Greek "Ν" passes for "N", but "ν" for "v"."""
    return _plain(fold(_plain(normalise(text))))


def _plain(text: str) -> str:
    shown = (c for c in unicodedata.normalize("NFD", text) if not UNICODE.default_ignorable(ord(c)))
    return unicodedata.normalize("NFD", "".join(_prototypes().get(c, c) for c in shown))


@cache
def _prototypes() -> dict[str, str]:
    """The one that stands for each character's look-alikes.

    The library lists each pair both ways round, so the prototype is the one with the most. It
    wraps right-to-left characters in marks.
    """
    alikes = {
        glyph.strip(LEFT_TO_RIGHT_MARK): [each["c"].strip(LEFT_TO_RIGHT_MARK) for each in found]
        for glyph, found in load("confusables.json").items()
    }
    return {
        glyph: min([glyph, *others], key=lambda each: (-len(alikes[each]), -len(each), each))
        for glyph, others in alikes.items()
    }
