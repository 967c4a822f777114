"""Hard's search among several, where it has to imagine the company as well as the cards.

A close choice is tried on likely deals, with each seat playing in the style that it seems to have.
The critic then judges the position after the trick; the last tricks are simply played out.
"""

from typing import Final, NamedTuple

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import Floats, Ints
from games.bots.either_kind import for_critic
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
from games.bots.learned.trained_networks import TrainedNetworks, networks_for


class Effort(NamedTuple):
    """The search knows better than the policy only late in a hand, and most moves must be quick."""

    tables: int
    # By the tricks left: how many logits behind the favourite a card may be, and be looked at.
    close: dict[int, float]


_LATE: Final = {2: np.inf, 3: np.inf, 4: 8.0, 5: 5.0, 6: 3.0}
EFFORTS: Final = {  # By seats.
    3: Effort(160, _LATE),
    4: Effort(144, _LATE),
    5: Effort(64, {2: np.inf, 3: 5.0, 4: 3.0}),
    6: Effort(48, {2: np.inf, 3: 4.0}),
}
CLOSE_EARLY_ON: Final = 0.8
MOST_MOVES: Final = 3
TRICKS_PLAYED_OUT: Final = 3
# What a logit of the policy's is worth beside the search's chance of the hand.
TRUST_IN_THE_POLICY: Final = 0.0005
LEAD_WORTH: Final = 0.04  # Of the critic's lead in points, likewise.


def move_in_company(deal: Deals, chance: Chance, turnstile: Turnstile) -> int:
    """The number of the card to play in this one deal, or SWAP_NUMBER."""
    networks = networks_for(deal.seats)
    moves, logits = candidates(deal, networks)
    is_close = logits > logits[0] - EFFORTS[deal.seats].close.get(deal.tricks_left, CLOSE_EARLY_ON)
    is_close[MOST_MOVES:] = False
    is_early_swap = moves[0] == SWAP_NUMBER and len(deal.stock) > deal.seats
    if is_early_swap or is_close.sum() == 1:
        return int(moves[0])
    # Secret sides are a guess in this one deal, and in chiamata all 120 points are worth a try.
    if not deal.has_secret_sides and deal.settled[0, 0]:
        return int(moves[0])
    with turnstile:
        return int(moves[_best(deal, moves[is_close], logits[is_close], networks, chance())])


def _best(
    deal: Deals, moves: Ints, logits: Floats, networks: TrainedNetworks, rng: np.random.Generator
) -> int:
    """The index of the best of these moves."""
    tables, weights = likely_tables(deal, networks, EFFORTS[deal.seats].tables, rng)
    worth = _worth(deal, after_moves(tables, moves, networks), networks)
    return int((worth.reshape(len(moves), -1) @ weights + TRUST_IN_THE_POLICY * logits).argmax())


def _worth(before: Deals, deals: Deals, networks: TrainedNetworks) -> Floats:
    """To the side of the player in `before`, of deals where it has just put a card down."""
    seat = int(before.turn[0])
    if before.tricks_left <= TRICKS_PLAYED_OUT or not networks.critic:
        return worth_of(play_to_the_end(deals, seat, networks)[1])
    while deals.position:
        deals = deals.swap_all()
        deals = deals.put(policy_cards(deals, networks))
    values = judge(networks.critic, deals, for_critic(deals))
    result, lead = values[np.arange(len(deals)), deals.row_of_side(seat)].T
    worth: Floats = result / 2 + LEAD_WORTH * lead
    return worth
