"""When two names are one name, and when they only look it (Unicode's TS 39, section 4)."""

import re
import string
import unicodedata
from functools import cache, lru_cache

from confusable_homoglyphs.utils import load  # type: ignore[import-untyped]
from precis_i18n.unicode import UnicodeData

UNICODE = UnicodeData()
LEFT_TO_RIGHT_MARK = "\u200e"
GREEK_AND_CYRILLIC = "".join(map(chr, [*range(0x391, 0x3AA), *range(0x400, 0x430)]))
# Capitals that can look like one letter while their small forms look like another. They are listed,
# not found, so that a new version of Unicode adds none and stored skeletons stay true.
TWO_FACED = f"IՏ{GREEK_AND_CYRILLIC}"
# In a name's shape, an "l" that stands among small letters, where nobody would read it as "I".
PLAINLY_SMALL = re.compile("(?<=a)l++(?!A)|(?<=(?<!A)A)l+(?=a)")


def normalise(name: str) -> str:
    return unicodedata.normalize("NFKC", name)


def fold(name: str) -> str:
    """The form in which names are looked up: case and Unicode form make no difference.

    >>> fold("ÁNGEL") == fold("a\\u0301ngel") != fold("Angel")
    True
    """
    return normalise(normalise(name).casefold())


def skeleton(text: str) -> str:
    """A stored key by which to find the names that `look_alike` then rules on.

    >>> skeleton("Ana") == skeleton("ANA") == skeleton("\\u0410n\\u0430") != skeleton("Aña")
    True
    """
    return unicodedata.normalize("NFD", _outline(text).translate(_across_cases()))


def spelling(word: str) -> str:
    """In letters that look-alikes share, to hold it against a list of words.

    >>> spelling("AdmIn") == spelling("ADMlN") == spelling("\\u0430dmin")
    True
    """
    return _outline(word.lower()).replace("i", "l")


def with_latin_capitals(text: str) -> str:
    """Their small letters, which `spelling` reads, may look nothing alike.

    >>> with_latin_capitals("AD\\u039cI\\u039d")
    'ADMIN'
    """
    latin = {_plain(capital): capital for capital in string.ascii_uppercase}
    return "".join(latin.get(_plain(c), c) if c.isupper() else c for c in normalise(text))


def look_alike(one: str, other: str) -> bool:
    """Whether either could be read as the other, with its letters in any case.

    >>> look_alike("Paul", "PauI"), look_alike("Luis", "LUlS"), look_alike("Elia", "Ella")
    (True, True, False)
    """
    return bool(
        _outline(one) == _outline(other)
        or _outline(fold(one)) == _outline(fold(other))
        or _in_any_case(one).fullmatch(_as_read(other))
        or _in_any_case(other).fullmatch(_as_read(one))
    )


@lru_cache(maxsize=1024)
def _in_any_case(name: str) -> re.Pattern[str]:
    """Matches `_as_read`, so an "i" accepts an "l" only if that could be an "I"."""
    letters = []
    for letter in normalise(name):
        written = _outline(letter)
        recased = {_outline(letter.upper()), _outline(letter.lower())} - {written}
        letters.append([re.escape(written).replace("l", "[lL]"), *map(re.escape, recased)])
    return re.compile("".join(f"(?:{'|'.join(readings)})" for readings in letters))


@lru_cache(maxsize=1024)
def _as_read(name: str) -> str:
    """The outline, with a capital "L" for each that cannot be taken for an "I".

    >>> _as_read("Ella"), _as_read("LUlS")
    ('eLLa', 'Luls')
    """
    letters = normalise(name)
    shape = "".join(
        c if c == "l" else "A" if c.isupper() else "a" if c.islower() else " " for c in letters
    )
    shape = PLAINLY_SMALL.sub(lambda run: run[0].upper(), shape)
    return "".join(
        "L" if c == "L" or kind == "L" else _outline(c)
        for c, kind in zip(letters, shape, strict=True)
    )


@lru_cache(maxsize=1024)  # Every new name is held against the same reserved words.
def _outline(text: str) -> str:
    """Capitals are read before they are folded: a Greek "Ν" passes for "N", but "ν" for "v"."""
    return _plain(fold(_plain(normalise(text))))


def _plain(text: str) -> str:
    shown = (c for c in unicodedata.normalize("NFD", text) if not UNICODE.default_ignorable(ord(c)))
    return unicodedata.normalize("NFD", "".join(_prototypes().get(c, c) for c in shown))


@cache
def _across_cases() -> dict[int, str]:
    """Makes one letter of what each capital and its small form look like."""
    table: dict[int, str] = {}
    for capital in TWO_FACED:
        looks = (_outline(each).translate(table) for each in (capital.lower(), capital))
        short, long = sorted(looks, key=len)
        if len(short) == 1 and short not in long:
            table = {c: to.replace(short, long) for c, to in table.items()} | {ord(short): long}
    return table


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
