"""Whether a card was clearly wrong, however little happened to hang on it."""

from typing import Final, NamedTuple

import numpy as np

from games.bots.bitboards import CARD_OF
from games.bots.deal_from_view import deal_of
from games.bots.learned.company_search import CLOSE_EARLY_ON, EFFORTS
from games.bots.learned.imagined_deals import every_deal
from games.bots.learned.playouts import outcomes_after, worth_of
from games.bots.learned.trained_networks import networks_for
from games.rules import Card, View
from games.skill.choices import Choice
from games.skill.habits.rules import Habit, habit_of

CLEAR_SLIP_FOR_TWO: Final = 4.0  # In logits. Hard's search looks at every card, so none is sure.
# A card that is played out must lose one or the other, on average.
LEAST_COST: Final = 0.01
LEAST_POINTS: Final = 1.0


class Mistake(NamedTuple):
    better: Card
    cost: float  # The chance of the hand, 0 to 1.


def mistake_in(choice: Choice, played: Card) -> Mistake | None:
    """A card is held against the other cards, whether or not a swap was better still."""
    view, public = choice.view, choice.view.public
    cards = [move for move in choice.losses if isinstance(move, Card)]
    better = min(cards, key=choice.losses.__getitem__)  # Of equals the first, which is Hard's.
    cost = choice.loss - choice.losses[better]
    if public.variant.is_in_pairs and not public.stock_size:
        # At a glance, cards that come to the same often seem far apart, so a loss is checked.
        return _played_out(view, played) if cost > 0 else None
    if _takes_the_last_draw_for_two(view, played):
        return _played_out(view, played)
    slip = choice.slips[played] - choice.slips[better]
    return Mistake(better, cost) if slip > _clear_slip(view) else None


def _takes_the_last_draw_for_two(view: View, played: Card) -> bool:
    return not view.public.variant.is_in_pairs and any(
        habit_of(view, played, card) is Habit.LAST_DRAW for card in view.hand
    )


def _clear_slip(view: View) -> float:
    """In pairs, so far behind that Hard would not look at it. In the exact ending, any point."""
    public = view.public
    if public.variant.is_in_pairs:
        return EFFORTS[public.variant.players].close.get(public.tricks_left, CLOSE_EARLY_ON)
    return CLEAR_SLIP_FOR_TWO if public.stock_size else 0


def _played_out(view: View, played: Card) -> Mistake | None:
    """On each of the few deals that fit the view. For two this is exact."""
    deal = deal_of(view)
    networks, numbers = networks_for(deal.seats), deal.cards[:, 0]
    deals, chances = every_deal(deal, networks)
    results, leads = outcomes_after(deals, numbers, networks)
    cards = [CARD_OF[view.public.trump][number] for number in numbers]
    best, own = int(np.argmax(worth_of(leads) @ chances)), cards.index(played)
    cost, points = ((each[best] - each[own]) @ chances / 2 for each in (results, leads))
    if cost < LEAST_COST and points < LEAST_POINTS:
        return None
    return Mistake(cards[best], max(float(cost), 0))
