"""Hard's search in pairs, where it has to imagine the company as well as the cards.

A close choice is tried on likely deals, with each seat playing in the style that it seems to have.
The critic then judges the position after the trick; the last tricks are simply played out.
"""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.batched_sides import same_side
from games.bots.bitboards import Floats, Ints
from games.bots.learned.critic import judge
from games.bots.learned.imagined_deals import likely_tables
from games.bots.learned.playouts import (
    SWAP_NUMBER,
    Chance,
    Turnstile,
    after_moves,
    candidates,
    play_to_the_end,
    policy_cards,
    worth_of,
)
from games.bots.learned.position_features import critic_features
from games.bots.learned.trained_networks import TrainedNetworks, networks_for
from games.rules.standing import HALF_THE_POINTS

# By the tricks left: how many logits behind the policy's favourite a card may be, and be looked at.
# The search knows better than the policy only late in a hand, and most moves must stay quick.
CLOSE: Final = {2: np.inf, 3: np.inf, 4: 8.0, 5: 5.0, 6: 3.0}
CLOSE_EARLY_ON: Final = 0.8
TABLES: Final = 144
# What a logit of the policy's is worth beside the search's chance of the hand.
TRUST_IN_THE_POLICY: Final = 0.0005
LEAD_WORTH: Final = 0.04  # Of the critic's lead in points, likewise.


def pairs_move(deal: Deals, chance: Chance, turnstile: Turnstile) -> int:
    """The number of the card to play in this one deal, or SWAP_NUMBER."""
    networks = networks_for(deal.seats)
    moves, logits = candidates(deal, networks)
    is_close = logits > logits[0] - CLOSE.get(deal.tricks_left, CLOSE_EARLY_ON)
    is_early_swap = moves[0] == SWAP_NUMBER and len(deal.stock) > deal.seats
    if is_early_swap or is_close.sum() == 1 or deal.points.max() > HALF_THE_POINTS:
        return int(moves[0])
    with turnstile:
        return int(moves[_best(deal, moves[is_close], logits[is_close], networks, chance())])


def _best(
    deal: Deals, moves: Ints, logits: Floats, networks: TrainedNetworks, rng: np.random.Generator
) -> int:
    """The index of the best of these moves."""
    tables, weights = likely_tables(deal, networks, TABLES, rng)
    worth = _worth(after_moves(tables, moves, networks), int(deal.turn[0]), networks)
    return int((worth.reshape(len(moves), -1) @ weights + TRUST_IN_THE_POLICY * logits).argmax())


def _worth(deals: Deals, seat: int, networks: TrainedNetworks) -> Floats:
    """To this seat's side, in deals where a card has just been put down."""
    if not (len(deals.stock) and networks.critic):
        return worth_of(play_to_the_end(deals, seat, networks))
    while deals.position:
        deals = deals.swap_all()
        deals = deals.put(policy_cards(deals, networks))
    result, lead = judge(networks.critic, deals, critic_features(deals)).T
    sign = np.where(same_side(deals.variant, deals.turn, seat), 1, -1)
    worth: Floats = sign * (result / 2 + LEAD_WORTH * lead)
    return worth
