"""Hard: the learned policy, checked late in the hand by playing out the likely deals."""

from typing import Final

import numpy as np

from games.bots import ending
from games.bots.beliefs import MOST_CARDS_ENUMERATED, hidden_cards, likely_deals
from games.bots.bitboards import Floats, Ints, count
from games.bots.conventions import sensible
from games.bots.deals import Deals
from games.bots.model import Model, model_for
from games.bots.playouts import SWAP_NUMBER, points_after, policy_cards
from games.rules.standing import HALF_THE_POINTS

# The search starts when this many tricks are left, by the number of seats.
SEARCHED_TRICKS: Final = {2: 7, 4: 4}
# The bound on a move's work: imagined deals times moves times cards left to play.
WORK: Final = 4500
MOST_SAMPLES: Final = 400
# A card is not searched if its logit is this far below the policy's favourite.
DOUBT: Final = 10.0
# What one card point is worth beside the hand, which is worth 1.
POINT_WORTH: Final = 0.001
# By how many standard errors a sampled move must beat the policy's choice.
MARGIN: Final = 0.7


def hard_move(deal: Deals, rng: np.random.Generator) -> int:
    """The number of the card to play in this one deal, or SWAP_NUMBER."""
    model = model_for(deal.seats)
    if ending.is_exact(deal):
        return int(policy_cards(deal, model)[0])
    moves = _candidates(deal, model)
    if len(moves) == 1 or deal.tricks_left > SEARCHED_TRICKS[deal.seats]:
        return int(moves[0])
    return int(moves[_search(deal, moves, model, rng)])


def _candidates(deal: Deals, model: Model) -> Ints:
    """The moves worth a look, the policy's choice first. The policy always swaps."""
    scores = np.where(sensible(deal), model.card_scores(deal), -np.inf)[:, 0]
    order = np.argsort(-scores, kind="stable")
    cards = deal.cards[order[scores[order] > scores.max() - DOUBT], 0]
    return cards if deal.swap() is deal else np.array([SWAP_NUMBER, *cards[:2]])


def _search(deal: Deals, moves: Ints, model: Model, rng: np.random.Generator) -> int:
    """The index of the best move."""
    cards_left = len(deal.stock) if deal.seats == 2 else deal.seats * (deal.tricks_left - 1)
    samples = min(MOST_SAMPLES, WORK // (len(moves) * cards_left))
    deals, chances = likely_deals(deal, model, samples, rng)
    worth = worth_of(points_after(deals, moves, model))
    gains = worth - worth[0]
    means = gains @ chances
    if count(hidden_cards(deal))[0] > MOST_CARDS_ENUMERATED:
        means -= MARGIN * gains.std(axis=1) / samples**0.5
    return int(means.argmax())


def worth_of(points: Ints) -> Floats:
    """Win the hand first; once that is settled, only the points are left to play for."""
    worth: Floats = np.sign(points - HALF_THE_POINTS) / 2 + POINT_WORTH * points
    return worth
