"""The words that go by the reader's pack: its four suits, and its knight or queen.

No other message names one. It leaves a gap instead, such as `%(cups)s`, which is filled from here.
"""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from django.utils.functional import lazy
from django.utils.text import capfirst
from django.utils.translation import get_language, pgettext_lazy

from games.reader import current_reader

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

LATIN = {
    "coins": pgettext_lazy("suit", "coins"),
    "cups": pgettext_lazy("suit", "cups"),
    "swords": pgettext_lazy("suit", "swords"),
    "clubs": pgettext_lazy("suit", "clubs"),
    "knight": pgettext_lazy("rank", "knight"),
    "the_knight": pgettext_lazy("rank", "the knight"),
    "knight_as_drawn": pgettext_lazy("rank", "knight on his horse"),
}
FRENCH = {
    "coins": pgettext_lazy("French suit", "diamonds"),
    "cups": pgettext_lazy("French suit", "hearts"),
    "swords": pgettext_lazy("French suit", "spades"),
    "clubs": pgettext_lazy("French suit", "clubs"),
    "knight": pgettext_lazy("rank", "queen"),
    "the_knight": pgettext_lazy("rank", "the queen"),
    "knight_as_drawn": pgettext_lazy("rank", "queen"),
}

Wording = tuple[str | None, bool]


def wording() -> Wording:
    """All that the reader's words depend on, and so the key of any cache that holds some."""
    return get_language(), current_reader().has_french_suits


def readers_words() -> "Mapping[str, StrOrPromise]":
    return FRENCH if current_reader().has_french_suits else LATIN


def _fill(message: "StrOrPromise") -> str:
    return str(message) % readers_words()


# Lazy, as the messages are, so that constants can hold them.
word: "Callable[[str], StrOrPromise]" = lazy(lambda name: str(readers_words()[name]), str)
phrase: "Callable[[StrOrPromise], StrOrPromise]" = lazy(_fill, str)
sentence: "Callable[[StrOrPromise], StrOrPromise]" = lazy(
    lambda message: capfirst(_fill(message)), str
)
