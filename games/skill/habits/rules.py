"""Which habit a mistake shows. Each is a plain fact about the card played and the better one."""

from enum import StrEnum
from typing import Final

from games.bots.bitboards import HEAVY
from games.rules import Card, View
from games.rules.tricks import winning_position

POOR_TRICK: Final = 4  # At most so many points: a king's.


class Habit(StrEnum):
    WASTING_TRUMPS = "wasting_trumps"
    HOARDING_TRUMPS = "hoarding_trumps"
    LEADING_POINTS = "leading_points"
    FEEDING = "feeding"
    NOT_BANKING = "not_banking"
    NOT_LOADING = "not_loading"
    LAST_DRAW = "last_draw"
    ENDING = "ending"


def habit_of(view: View, played: Card, better: Card) -> Habit | None:
    """The first that fits. Many mistakes show none."""
    public, place = view.public, len(view.public.trick)
    trump, pot = public.trump, sum(card.points for card in public.trick)

    def winner_after(card: Card) -> int:
        return winning_position((*public.trick, card), trump)

    def takes(card: Card) -> bool:
        return place > 0 and winner_after(card) == place

    def is_partners(card: Card) -> bool:
        return public.variant.are_partners(place, winner_after(card))

    is_lost = place > 0 and not (takes(played) or is_partners(played))
    is_last_draw = public.stock_size == public.variant.players
    could_bank = takes(better) and better.suit != trump and better.points > played.points
    could_trump = takes(better) and better.suit == trump
    could_load = is_partners(better) or (is_partners(played) and could_bank)
    facts = {
        Habit.ENDING: not public.stock_size,
        Habit.LAST_DRAW: is_last_draw and takes(played) and not takes(better),
        Habit.NOT_LOADING: could_load and better.points > played.points,
        Habit.NOT_BANKING: could_bank and (played.suit != trump or better.points >= HEAVY),
        Habit.WASTING_TRUMPS: played.suit == trump != better.suit and pot <= POOR_TRICK,
        Habit.LEADING_POINTS: not place and played.points >= HEAVY > better.points,
        Habit.HOARDING_TRUMPS: is_lost and could_trump and pot + played.points > 0,
        Habit.FEEDING: is_lost and played.points > better.points,
    }
    return next((habit for habit, holds in facts.items() if holds), None)
