"""Keeps a browser's translator off the names in a sentence, and leaves it the rest."""

import re
from collections.abc import Iterable

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def as_name(name: str) -> SafeString:
    return format_html('<bdi translate="no">{}</bdi>', name)


@register.filter
def mark_names(sentence: str, names: str | Iterable[str]) -> str:
    """A sentence that is HTML already is left as it is."""
    sentence, names = str(sentence), [names] if isinstance(names, str) else names
    choices = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    if not choices or isinstance(sentence, SafeString):
        return sentence
    pieces = re.split(rf"(?<!\w)({choices})(?!\w)", sentence)  # Every other one is a name.
    marked = [as_name(piece) if number % 2 else piece for number, piece in enumerate(pieces)]
    return format_html("{}" * len(marked), *marked)
