"""The critic, used only in training: it sees every seat's cards and judges a position."""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import Floats, Ints
from games.bots.learned.input_encoding import Field
from games.bots.learned.network import Network
from games.bots.learned.position_features import position_features
from games.rules.standing import HALF_THE_POINTS

# A value is a pair: the result from -1 to 1, and the lead in points divided by this.
POINTS_SCALE: Final = 40


def critic_features(deals: Deals, styles: Ints) -> Floats:
    """The position, and who plays each seat. `styles` is [seats, deals], by the seats' numbers."""
    seats = (deals.turn + np.arange(deals.seats)[:, None]) % deals.seats
    players: list[Field] = [(style, 2) for style in np.take_along_axis(styles, seats, axis=0)]
    return position_features(deals, players)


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


def final_values(points: Ints) -> Floats:
    margin = 2 * (points - HALF_THE_POINTS)
    return np.stack([np.sign(margin), margin / POINTS_SCALE], axis=1)


def critic_errors(outputs: Floats, targets: Floats) -> Floats:
    """The gradient of a cross-entropy on the result and a squared error on the points."""
    errors: Floats = outputs - targets
    errors[:, 0] = np.tanh(outputs[:, 0]) - targets[:, 0]
    return errors
