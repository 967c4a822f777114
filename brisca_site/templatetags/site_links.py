"""The links that frame every page. Error pages are rendered without a request, and use them too."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from accounts.models import Player
from accounts.players import reader_of
from accounts.sharing import public_url
from brisca_site.pages.languages import in_language
from brisca_site.pages.menu import Entry, menu_for
from brisca_site.pages.start import Start
from leaderboard import usual_choices
from matches.forms import TableForm
from matches.history import usual_game

register = template.Library()


def _page_request(context: template.Context) -> HttpRequest | None:
    """The request, if it was for a page that a link could open again."""
    request: HttpRequest | None = context.get("request")
    return request if request and request.resolver_match and request.method != "POST" else None


@register.simple_tag(takes_context=True)
def href(context: template.Context, name: str, *args: str, **query: str) -> SafeString:
    """The attributes of a menu link, which says so when it leads to the present page."""
    path, request = reverse(name, args=args), _page_request(context)
    is_current = request is not None and request.path == path
    url = reverse(name, args=args, query=query)
    return format_html('href="{}" aria-current="page"' if is_current else 'href="{}"', url)


@register.simple_tag(takes_context=True)
def visitor(context: template.Context) -> Player | None:
    """None for a newcomer."""
    request: HttpRequest | None = context.get("request")
    reader = reader_of(request) if request and request.resolver_match else None
    return reader if reader and reader.pk else None


@register.simple_tag(takes_context=True)
def main_menu(context: template.Context, player: Player | None) -> list[Entry]:
    """Play opens at the game of the board which they are looking at, or else their usual one."""
    request: HttpRequest | None = context.get("request")
    contest = context.get("contest")
    game = contest.game if contest else usual_game(player)
    return menu_for(game, request.resolver_match if request else None)


@register.simple_tag
def signpost(name: str) -> SafeString:
    sprite = static("icons/signposts.svg")
    return format_html(
        '<svg class="signpost" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag(takes_context=True)
def visitors_game(context: template.Context) -> str:
    """That of the board which they are looking at, or else their usual one."""
    contest = context.get("contest") or usual_choices.usual_contest(visitor(context))
    return str(contest.game)


@register.simple_tag(takes_context=True)
def start_form(context: template.Context, form: TableForm) -> Start:
    return Start(form, context["request"])


@register.simple_tag(takes_context=True)
def url_and_back(context: template.Context, name: str) -> str:
    """The address of a page that is to send the visitor back to this one."""
    request = _page_request(context)
    if request is None:
        return reverse(name)
    is_signing_in = request.path.startswith(reverse("account_login").removesuffix("login/"))
    # Not request.GET, which raises on the very query that an error page may be answering.
    query = dict(parse_qsl(request.META.get("QUERY_STRING", "")))
    back = query.get("next") if is_signing_in else request.get_full_path()
    return f"{reverse(name)}?{urlencode({'next': back})}" if back else reverse(name)


@register.inclusion_tag("site/languages.html", takes_context=True)
def language_switcher(context: template.Context) -> dict[str, Any]:
    request = _page_request(context)
    here = request.get_full_path() if request else "/"
    return {"languages": settings.LANGUAGES, "current": get_language(), "here": here}


@register.inclusion_tag("site/addresses.html", takes_context=True)
def page_addresses(context: template.Context) -> dict[str, Any]:
    """Where this page is found in each language, for search engines."""
    request = _page_request(context)
    if request is None:
        return {}
    paths = {code: in_language(request.path, code) for code, _ in settings.LANGUAGES}
    paths["x-default"] = paths[settings.LANGUAGE_CODE]
    return {
        "canonical": public_url(request, request.path),
        "alternates": {code: public_url(request, path) for code, path in paths.items()},
    }


@register.simple_tag(takes_context=True)
def preview_image(context: template.Context) -> str:
    path, request = static("icons/preview.png"), _page_request(context)
    return public_url(request, path) if request else path


@register.filter
def in_this_language(path: str) -> str:
    return in_language(path, get_language())


@register.simple_block_tag
def one_line(content: SafeString) -> SafeString:
    """Keeps a block, which renders only once, for use in several elements and attributes."""
    # It is HTML already, but a quote that is harmless in a title would end an attribute.
    return mark_safe(" ".join(content.split()).replace('"', "&quot;"))


@register.simple_block_tag
def panel_of_folds(content: SafeString) -> str:
    """Each app leaves its fold out if it is empty, and with none left there is no panel."""
    return format_html('<div class="panel doors">{}</div>', content) if content.strip() else ""
