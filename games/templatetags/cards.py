"""Cards in templates, such as `{{ "Ao"|face:look }}`, where `look` is a `games.looks.Look`."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games import names
from games.looks import OWN_PACKS, Look
from games.reader import current_reader
from games.rules import Card, Game, Suit

register = template.Library()


@register.filter
def face(card: str, look: Look) -> SafeString:
    return look.face(Card(card))


@register.filter
def emblem(suit: str, look: Look) -> SafeString:
    return look.emblem(Suit(suit))


@register.filter
def card_name(card: str) -> str:
    return names.card_name(Card(card))


@register.filter
def fan(game: str) -> str:
    """The address of a picture of the cards that the reader plays this game with."""
    return _fan(Look.of(game).pack)


@register.filter
def fans_of_pack(choice: str) -> list[str]:
    return [_fan(pack) for pack in (OWN_PACKS.values() if choice == "game" else [choice])]


def _fan(pack: str) -> str:
    return static(f"cards/fan-{pack}.svg")


@register.simple_tag
def cloth_and_back() -> SafeString:
    """Attributes, for a page that loads cloths.css."""
    reader = current_reader()
    return format_html('data-cloth="{}" data-back="{}"', reader.cloth, reader.back)


@register.simple_tag
def portrait(name: str, mood: str = "calm") -> SafeString:
    return _medallion(f"portraits/{name}.svg", mood, kind=mood)


@register.simple_tag
def sign_made_by(name: str, sign: str) -> SafeString:
    return _medallion(f"signs/{name}.svg", f"sign-{sign}", kind="sign")


def _medallion(file: str, symbol: str, kind: str) -> SafeString:
    return format_html(
        '<svg class="portrait portrait--{}" viewBox="0 0 100 100" aria-hidden="true">'
        '<use href="{}#{}"/></svg>',
        *(kind, static(file), symbol),
    )


@register.filter
def the_card(card: str) -> str:
    return names.the_card(Card(card))


@register.simple_tag
def games_in_order() -> list[tuple[Game, str]]:
    return names.games_in_order()


@register.filter
def table_name(players: int) -> str:
    return str(names.TABLE_NAMES[players])


@register.filter
def suit_name(suit: str) -> str:
    return str(names.SUIT_NAMES[Suit(suit)])
