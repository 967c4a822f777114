"""How cards are drawn on a page: which pack, and whether they show their points and numbers."""

from functools import lru_cache
from typing import NamedTuple

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.names import card_name
from games.reader import current_reader
from games.rules import Card, Game, Suit
from games.suit_words import Wording, wording

OWN_PACKS = {Game.BRISCA: "spanish", Game.BRISCOLA: "italian"}


class Look(NamedTuple):
    pack: str
    discs: bool
    numbers: bool
    wording: Wording  # So that a look is all that a cache of cards needs for its key.

    @classmethod
    def of(cls, game: str) -> "Look":
        """As the reader prefers this game's cards."""
        usual, reader = cls.with_usual_marks(game), current_reader()
        discs = usual.discs if reader.discs == "game" else reader.discs == "on"
        return usual._replace(discs=discs, numbers=reader.numbers)

    @classmethod
    def with_usual_marks(cls, game: str) -> "Look":
        """The reader's pack, with the discs and numbers that the game's rules speak of."""
        family, pack = Game(game).family, current_reader().pack
        pack = OWN_PACKS[family] if pack == "game" else pack
        return cls(pack, discs=family == Game.BRISCOLA, numbers=True, wording=wording())

    @property
    def sprite(self) -> str:
        return _sprite(self.pack)

    def face(self, card: Card) -> SafeString:
        return _face(self, card)

    def back(self) -> SafeString:
        return SafeString('<span class="card card--back"></span>')

    def emblem(self, suit: Suit) -> SafeString:
        return _emblem(self.sprite, suit)


# A table draws a dozen cards a move, out of a few thousand possible snippets.
@lru_cache
def _sprite(pack: str) -> str:
    return static(f"cards/{pack}.svg")


@lru_cache(maxsize=4096)
def _face(look: Look, card: Card) -> SafeString:
    disc = format_html('<use href="{}#disc-{}"/>', look.sprite, card.points) if look.discs else ""
    return format_html(
        '<svg class="card" viewBox="0 0 200 310" role="img" aria-label="{}" data-card="{}">'
        '<use href="{}#{}"/>{}</svg>',
        card_name(card),
        card,
        look.sprite,
        card if look.numbers else f"{card}-plain",
        disc,
    )


@lru_cache
def _emblem(sprite: str, suit: Suit) -> SafeString:
    return format_html(
        '<svg class="emblem" viewBox="0 0 100 100" aria-hidden="true">'
        '<use href="{}#suit-{}"/></svg>',
        sprite,
        suit,
    )
