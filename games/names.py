"""What players call the cards and the games, in their own language."""

from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from games.bots import Level
from games.rules import Card, Game, Rank, Suit

GAME_NAMES = {Game.BRISCA: "Brisca", Game.BRISCOLA: "Briscola"}
LEVEL_NAMES = {
    Level.EASY: gettext_lazy("Easy"),
    Level.MEDIUM: gettext_lazy("Medium"),
    Level.HARD: gettext_lazy("Hard"),
}
SUIT_NAMES = {
    Suit.COINS: pgettext_lazy("suit", "coins"),
    Suit.CUPS: pgettext_lazy("suit", "cups"),
    Suit.SWORDS: pgettext_lazy("suit", "swords"),
    Suit.CLUBS: pgettext_lazy("suit", "clubs"),
}
RANK_NAMES = {
    Rank.ACE: pgettext_lazy("rank", "ace"),
    Rank.TWO: pgettext_lazy("rank", "two"),
    Rank.THREE: pgettext_lazy("rank", "three"),
    Rank.FOUR: pgettext_lazy("rank", "four"),
    Rank.FIVE: pgettext_lazy("rank", "five"),
    Rank.SIX: pgettext_lazy("rank", "six"),
    Rank.SEVEN: pgettext_lazy("rank", "seven"),
    Rank.JACK: pgettext_lazy("rank", "jack"),
    Rank.KNIGHT: pgettext_lazy("rank", "knight"),
    Rank.KING: pgettext_lazy("rank", "king"),
}


def card_name(card: Card) -> str:
    # Translators: a card, such as "ace of coins".
    pattern = gettext("%(rank)s of %(suit)s")
    return pattern % {"rank": RANK_NAMES[card.rank], "suit": SUIT_NAMES[card.suit]}
