"""What a puzzle's answer does. Each theme is a plain fact about that card in that view."""

from enum import StrEnum

from games.bots.bitboards import HEAVY
from games.rules import Card, View
from games.rules.tricks import winning_position


class Theme(StrEnum):
    FACE_UP = "face_up"
    LOAD = "load"
    LAST_TRUMP = "last_trump"
    DUCK = "duck"
    BANK = "bank"
    SPEND_TRUMP = "spend_trump"
    COUNT = "count"
    LEAD = "lead"
    TAKE = "take"
    DISCARD = "discard"


def theme_of(view: View, card: Card, exact: bool) -> Theme:
    public, place = view.public, len(view.public.trick)

    def winner_after(played: Card) -> int:
        return winning_position((*public.trick, played), public.trump)

    takes = winner_after(card) == place
    partners = public.variant.are_partners(place, winner_after(card))
    ducks = not (takes or partners) and any(winner_after(other) == place for other in view.hand)
    trumps = [other for other in view.hand if other.suit == public.trump]
    is_last_draw = not public.variant.has_partners and public.stock_size == public.variant.players
    facts = {
        Theme.FACE_UP: ducks and is_last_draw,
        Theme.LOAD: partners and card.points > 0,
        Theme.LAST_TRUMP: len(trumps) == 1 and card not in trumps and card.points < HEAVY,
        Theme.DUCK: ducks,
        Theme.BANK: place > 0 and takes and card.points >= HEAVY,
        Theme.SPEND_TRUMP: card in trumps and len(trumps) < len(view.hand),
        Theme.COUNT: exact,
        Theme.LEAD: place == 0,
        Theme.TAKE: takes,
        Theme.DISCARD: True,
    }
    return next(theme for theme, holds in facts.items() if holds)
