"""Whether a view makes a puzzle, and how hard a one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, cast

import numpy as np

from games.analysis.decisions import paired_gain, win_chances
from games.bots import Level, choose
from games.bots.learned.playouts import play_out, policy_move
from games.puzzles.endings import is_ending, sure_points
from games.rules import SWAP, Card, Move, View, hand_winner
from games.rules.standing import HALF_THE_POINTS
from games.rules.tricks import winning_position
from games.skill.habits import Habit, habit_of

CLEAR_LEAD: Final = 10  # In points of win chance.
AS_GOOD: Final = 3  # A card so close to the best is a right answer too.
# Each look is at fresh deals. The last alone gives the figures, so picking cannot flatter them.
LOOKS: Final = (60, 300, 2000)
ERRORS_TO_SPARE: Final = 2  # Standard errors by which the last look must exceed a clear lead.


@dataclass(frozen=True)
class Position:
    view: View
    exact: bool
    # Exact: the points that each card is sure of. Else its chance of winning the hand, in 100.
    figures: Mapping[Card, int]

    @property
    def solution(self) -> Card:
        return max(self.figures, key=self.figures.__getitem__)

    @property
    def right_cards(self) -> list[Card]:
        least = HALF_THE_POINTS + 1 if self.exact else self.figures[self.solution] - AS_GOOD
        return [card for card, figure in self.figures.items() if figure >= least]

    @property
    def difficulty(self) -> int:
        """A first guess at a rating, which people's results then correct."""
        public = self.view.public
        if self.exact:
            return 200 + 300 * public.tricks_left + 100 * (not public.trick)
        best, second, *_ = sorted(self.figures.values(), reverse=True)
        return max(1000, 1400 - 15 * (best - second - CLEAR_LEAD)) + 100 * (not public.trick)


def offers_a_choice(view: View) -> bool:
    is_open = hand_winner(view.public.points) is None
    return is_open and len(view.legal) > 1 and SWAP not in view.legal


def obvious_cards(view: View) -> set[Move]:
    """Medium's, and a rule of thumb's: load a partner, or win cheaply, or throw the lowest."""
    trick, trump = view.public.trick, view.public.trump
    cheapest_first = sorted(view.hand, key=lambda card: (card.suit == trump, card.strength))
    plain = [card for card in cheapest_first if card.suit != trump]
    takers = [c for c in cheapest_first if winning_position((*trick, c), trump) == len(trick)]
    if trick and view.public.variant.are_partners(len(trick), winning_position(trick, trump)):
        is_last = len(trick) + 1 == view.public.variant.players
        by_thumb = plain[-1] if plain and is_last else cheapest_first[0]
    else:
        by_thumb = (takers or cheapest_first)[0]
    # Of plain cards of one rank, neither is more obvious than the other.
    twins = {card for card in plain if by_thumb in plain and card.rank == by_thumb.rank}
    return {choose(view, Level.MEDIUM), by_thumb, *twins}


def exact_position(view: View) -> Position | None:
    """An ending that some card is sure to win."""
    if not is_ending(view):
        return None
    position = Position(view, exact=True, figures=sure_points(view))
    return position if position.right_cards else None


def judged_position(view: View, rng: np.random.Generator, worse: set[Card]) -> Position | None:
    """One in which the best card clearly leads all that are `worse`."""
    for samples in LOOKS:
        results, _leads = play_out(view, view.hand, samples, rng)
        by_card = dict(zip(view.hand, win_chances(results), strict=True))
        best = max(by_card, key=lambda card: by_card[card].mean())
        leads = [paired_gain(by_card[best], by_card[card]) for card in worse]
        spare = ERRORS_TO_SPARE if samples == LOOKS[-1] else 0
        if any(lead.mean - spare * lead.noise < CLEAR_LEAD for lead in leads):
            return None
    figures = {card: round(chances.mean()) for card, chances in by_card.items()}
    return Position(view, exact=False, figures=figures)


def after_a_blunder(view: View, played: Card, rng: np.random.Generator) -> Position | None:
    """None unless the card played was clearly wrong. More than one other may be right."""
    if not offers_a_choice(view):
        return None
    position = exact_position(view)
    is_all_known = is_ending(view) and not view.public.stock_size
    if position is None and not is_all_known:
        position = judged_position(view, rng, worse={played})
    return position if position and played not in position.right_cards else None


def tempting_position(view: View, habit: Habit, rng: np.random.Generator) -> Position | None:
    """One in which a card is clearly wrong, and is the one that this habit would play."""
    expected = cast(Card, policy_move(view))
    tempting = [c for c in view.hand if c != expected and habit_of(view, c, expected) is habit]
    position = after_a_blunder(view, tempting[0], rng) if tempting else None
    if position is None or position.right_cards != [expected]:
        return None
    best, second, *_ = sorted(position.figures.values(), reverse=True)
    return position if position.exact or best - second >= CLEAR_LEAD else None  # A drill is rated.
