"""The table's small parts, which recur so often that each is rendered only once."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.looks import Look

register = template.Library()


@register.simple_tag(takes_context=True)
def part(context: template.Context, name: str, value: Hashable) -> SafeString:
    """The template `parts/<name>.html` for an immutable value. It sees only `part` and `look`."""
    return parts(context, name, [value])


@register.simple_tag(takes_context=True)
def parts(context: template.Context, name: str, values: Iterable[Hashable]) -> SafeString:
    render = _rendered.__wrapped__ if settings.DEBUG else _rendered  # So that an edit shows.
    look = context["look"]
    return SafeString("".join([render(name, value, look) for value in values]))


@lru_cache(maxsize=16384)
def _rendered(name: str, value: Hashable, look: Look) -> str:
    return render_to_string(f"matches/table/parts/{name}.html", {"part": value, "look": look})
