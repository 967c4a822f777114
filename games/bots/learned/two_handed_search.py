"""Two-handed Hard: the policy, checked late in the hand by playing out the likely deals."""

from typing import Final

import numpy as np

from games.bots import exact_ending
from games.bots.batched_rules import Deals
from games.bots.bitboards import Floats, Ints
from games.bots.learned.imagined_deals import every_deal, has_few_deals, sampled_deals
from games.bots.learned.playouts import (
    Chance,
    Turnstile,
    candidates,
    outcomes_after,
    policy_cards,
    worth_of,
)
from games.bots.learned.trained_networks import TrainedNetworks, networks_for

# The search starts when this many tricks are left.
SEARCHED_TRICKS: Final = 7
# The bound on a sampled search: imagined deals times moves times cards left to play.
# A search of every deal is bounded by their number, which is at most 720.
WORK: Final = 3900
FIRST_ROUND: Final = 1 / 3
# In standard errors: how far behind the policy's choice a move may be and get a second round,
# and how far ahead it must end to be played.
HOPE: Final = 0.7
MARGIN: Final = 0.6


def two_handed_move(deal: Deals, chance: Chance, turnstile: Turnstile) -> int:
    """The number of the card to play in this one deal, or SWAP_NUMBER."""
    networks = networks_for(deal.seats)
    if exact_ending.is_exact(deal):
        return int(policy_cards(deal, networks)[0])
    moves, _logits = candidates(deal, networks)
    if len(moves) == 1 or deal.tricks_left > SEARCHED_TRICKS:
        return int(moves[0])
    if has_few_deals(deal):
        deals, chances = every_deal(deal, networks)
        return int(moves[(_gains(deals, moves, networks) @ chances).argmax()])
    with turnstile:
        return int(moves[_sampled_best(deal, moves, networks, chance())])


def _sampled_best(
    deal: Deals, moves: Ints, networks: TrainedNetworks, rng: np.random.Generator
) -> int:
    """The index of the best move. All get a first round; then the best rival meets the first."""
    cards_left = len(deal.stock)
    first = int(WORK * FIRST_ROUND) // (len(moves) * cards_left)
    second = int(WORK * (1 - FIRST_ROUND)) // (2 * cards_left)
    deals = sampled_deals(deal, networks, first + second, rng)
    early, late = np.split(rng.permutation(len(deals)), [first])
    gains = _gains(deals.select(early), moves, networks)[1:]
    hopes = _bound(gains, HOPE)
    rival = int(hopes.argmax())
    if hopes[rival] <= 0:
        return 0
    more = _gains(deals.select(late), moves[[0, rival + 1]], networks)[1]
    return rival + 1 if _bound(np.concatenate([gains[rival], more]), -MARGIN) > 0 else 0


def _gains(deals: Deals, moves: Ints, networks: TrainedNetworks) -> Floats:
    """What each move gains over the first, as [moves, deals]: the hand, and then points."""
    _results, leads = outcomes_after(deals, moves, networks)
    worth = worth_of(leads)
    gains: Floats = worth - worth[0]
    return gains


def _bound(gains: Floats, errors: float) -> Floats:
    """The mean of the samples, plus so many standard errors."""
    bound: Floats = gains.mean(axis=-1) + errors * gains.std(axis=-1) / gains.shape[-1] ** 0.5
    return bound
