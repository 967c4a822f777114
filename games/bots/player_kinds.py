"""The kinds of player that Hard trains with, and among which it guesses who is at its table."""

from functools import cache
from itertools import product
from typing import Final

import numpy as np

from games.bots.batched_rules import Deals, Style
from games.bots.bitboards import Floats, Ints
from games.bots.either_kind import medium_scores
from games.bots.heuristics import easy_scores, grabs

EAGERNESS: Final = 15.0  # In card points.
# Scores times these are logits: how seldom each style wavers.
_STEADINESS: Final = np.array([1, 5, 2, 20])

_STRANGERS: Final = {Style.MEDIUM: 0.45, Style.EAGER: 0.4, Style.EASY: 0.15}
_HARD: Final = Style.HARD
# Who sits round a table in training, and how often. The strangers stand for people, and for the
# levels that people choose as opponents.
TABLES: Final[dict[int, dict[tuple[Style, ...], float]]] = {
    2: {(_HARD, _HARD): 0.92, (_HARD, Style.MEDIUM): 0.06, (_HARD, Style.EASY): 0.02},
    3: {
        (_HARD, _HARD, _HARD): 0.5,
        **{(_HARD, _HARD, one): 0.25 * share for one, share in _STRANGERS.items()},
        **{(_HARD, one, one): 0.25 * share for one, share in _STRANGERS.items()},
    },
    4: {
        (_HARD, _HARD, _HARD, _HARD): 0.5,
        **{(_HARD, _HARD, one, _HARD): 0.09 * share for one, share in _STRANGERS.items()},
        **{(_HARD, one, _HARD, one): 0.03 * share for one, share in _STRANGERS.items()},
        **{
            (_HARD, opponent, partner, opponent): 0.38 * share * other_share
            for (opponent, share), (partner, other_share) in product(_STRANGERS.items(), repeat=2)
        },
    },
    5: {
        (_HARD,) * 5: 0.5,
        **{(one, *(_HARD,) * 4): 0.15 * share for one, share in _STRANGERS.items()},
        **{(_HARD, one, _HARD, one, one): 0.15 * share for one, share in _STRANGERS.items()},
        **{(_HARD, *(one,) * 4): 0.2 * share for one, share in _STRANGERS.items()},
    },
    6: {
        (_HARD,) * 6: 0.5,
        **{(one, *(_HARD,) * 5): 0.15 * share for one, share in _STRANGERS.items()},
        **{(_HARD, one) * 3: 0.2 * share for one, share in _STRANGERS.items()},
        **{(_HARD, one, one, one, _HARD, one): 0.15 * share for one, share in _STRANGERS.items()},
    },
}


@cache
def companies(seats: int) -> Ints:
    """The tables that Hard tells apart, as styles [seats, companies] with itself in row 0.

    A lone opponent it takes to be as good as itself.
    """
    tables = TABLES[seats] if seats > 2 else [(_HARD, _HARD)]
    turned = {table[seat:] + table[:seat] for table in tables for seat in range(seats)}
    return np.array(sorted(table for table in turned if table[0] == _HARD)).T


def stranger_logits(deals: Deals, rng: np.random.Generator | None = None) -> Floats:
    """How the player's style likes each card, where it is not Hard's. No `rng` means no whims."""
    style = deals.styles[0]
    careful = medium_scores(deals) + EAGERNESS * grabs(deals) * (style == Style.EAGER)
    scores = np.where(style == Style.EASY, easy_scores(deals, rng), careful)
    logits: Floats = scores * _STEADINESS[style]
    return logits
