"""Cards in templates, such as `{{ "Ao"|face:look }}`, where `look` is a `games.looks.Look`."""

from django import template
from django.utils.safestring import SafeString

from games import names
from games.looks import Look
from games.rules import Card, Suit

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
def suit_name(suit: str) -> str:
    return str(names.SUIT_NAMES[Suit(suit)])
