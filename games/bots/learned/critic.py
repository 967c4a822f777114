"""The critic: it judges a position with every seat's cards in sight, but not the stock's order.

It teaches the policy, and in play is only ever applied to deals that a bot has imagined.
"""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import Floats, Ints
from games.bots.learned.network import Network

# A value is a pair: the result from -1 to 1, and the lead in points divided by this.
POINTS_SCALE: Final = 40


def rows_judged(deals: Deals) -> Ints:
    """The sides that the critic speaks for, as [deals, sides]. Of two camps one is enough."""
    rows = np.arange(deals.sides) if deals.camps is None else deals.camps.argmax(axis=0)[:, None]
    return np.broadcast_to(rows, (len(deals), rows.shape[-1]))


def judge(critic: Network, deals: Deals, features: Floats) -> Floats:
    """The values [deals, sides, 2] of these positions, first to the side to play."""
    values = critic(features).reshape(len(deals), -1, 2)
    if deals.camps is not None:
        values = values * deals.camps.T[..., None]
    settled = deals.settled.T
    values[..., 0] = np.where(settled, settled, np.tanh(values[..., 0]))
    values[..., 1] += leads_taken(deals)
    return values


def leads_taken(deals: Deals) -> Floats:
    """What the critic need not predict, as [deals, sides]."""
    return deals.leads.T / POINTS_SCALE
