"""Whether a name holds a barred word, however it is spelt, spaced or accented."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import combinations, groupby

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.look_alikes import look_alike, normalise, skeleton, spelling, with_latin_capitals
from accounts.models import User
from moderation import barred_words
from moderation.models import Action, BarredWord

STANDING_FOR_LETTERS = str.maketrans("013457@$!", "oieastasi")
ACCENT = re.compile("(?<![nN])\u0303|[\u0300-\u0302\u0304-\u036f]")  # An ñ is a letter of its own.


def check_name(name: str, is_personal: bool) -> None:
    _check(name, is_personal, list(BarredWord.objects.all()))


def check_for_a_list() -> Callable[[str], None]:
    """For names that are not personal. However many it checks, it has cost one query."""
    return partial(_check, is_personal=False, added=list(BarredWord.objects.all()))


def _check(name: str, is_personal: bool, added: list[BarredWord]) -> None:
    whole = [*barred_words.WHOLE.split(), *(each.word for each in added)]
    anywhere = [*barred_words.ANYWHERE.split(), *(each.word for each in added if each.anywhere)]
    if holds(name, whole, anywhere) or (is_personal and renames_from(name)):
        raise ValidationError(_("That name is not allowed here. Choose another."), "barred")
    if is_personal and holds(name, barred_words.STAFF.split()):
        raise ValidationError(_("That name could pass for staff. Choose another."), "reserved")


def renamed_from(name: str) -> User | None:
    """Or a forced rename would lock out somebody who never learnt their new name."""
    for action in renames_from(name):
        if (user := action.player.user) and user.username == action.renamed:
            return user
    return None


def renames_from(name: str) -> list[Action]:
    renames = Action.objects.filter(old_skeleton=skeleton(name), undone_at=None)
    near = renames.filter(kind=Action.Kind.RENAME).select_related("player__user")
    return [action for action in near if look_alike(name, action.old_name)]


def holds(name: str, whole: Iterable[str], anywhere: Iterable[str] = ()) -> bool:
    """A whole word begins and ends where the name has a gap, a digit or a capital.

    >>> [holds(name, ["ass"]) for name in ("BigAss", "a.s.s", "A55", "ass99", "Cassandra")]
    [True, True, True, True, False]
    """
    as_word, inside = _pattern(tuple(whole)), _pattern(tuple(anywhere))
    written = {name, with_latin_capitals(name)}
    for reading in written | {each.translate(STANDING_FOR_LETTERS) for each in written}:
        words = _words(reading)
        runs = ("".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2))
        if any(map(as_word.fullmatch, runs)) or inside.search("".join(words)):
            return True
    return False


def letters_of(text: str) -> str:
    return "".join(_words(text))


def _words(text: str) -> list[str]:
    """In letters that look-alikes share."""
    plain = normalise(ACCENT.sub("", unicodedata.normalize("NFKD", text)))
    spaced = "".join(
        f" {c}" if c.isupper() and before.islower() else c if c.isalpha() else " "
        for before, c in zip(f" {plain}", plain, strict=False)
    )
    return [spelling(word) for word in spaced.split()]


@lru_cache(maxsize=8)
def _pattern(words: tuple[str, ...]) -> re.Pattern[str]:
    """Any letter may be drawn out, as in "looong"."""
    spelt = (
        "".join(f"{re.escape(c)}{{{len(list(run))},}}" for c, run in groupby(letters_of(word)))
        for word in words
    )
    return re.compile("|".join(filter(None, spelt)) or "(?!)")
