"""The critic: it judges a position with every seat's cards in sight, but not the stock's order.

It teaches the policy, and in play is only ever applied to deals that a bot has imagined.
"""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import Floats
from games.bots.learned.network import Network
from games.rules.standing import HALF_THE_POINTS

# A value is a pair: the result from -1 to 1, and the lead in points divided by this.
POINTS_SCALE: Final = 40


def judge(critic: Network, deals: Deals, features: Floats) -> Floats:
    """The values [deals, 2] of these positions to the side to play."""
    values = critic(features)
    ours, theirs = deals.points[:2]
    settled = (ours > HALF_THE_POINTS) * 1.0 - (theirs > HALF_THE_POINTS)
    values[:, 0] = np.where(settled, settled, np.tanh(values[:, 0]))
    values[:, 1] += lead_of(deals)
    return values


def lead_of(deals: Deals) -> Floats:
    """The lead already taken, which the critic need not predict."""
    lead: Floats = (deals.points[0] - deals.points[1]) / POINTS_SCALE
    return lead
