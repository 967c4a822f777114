"""Judging a player in each kind of company, which ought to make no difference."""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.learned.network import Network
from games.skill.appraisal import appraise, situations
from games.skill.evidence import Evidence, Mark
from games.training.skill.players import LEVELS, Player, Rng, Turn, turns

COMPANIES: Final = ("its like", *LEVELS)


def judged_in_company(
    player: Player, deals: Deals, prospects: Network, rng: Rng
) -> list[list[Evidence]]:
    """The evidence of each hand, by company. A company has all the other seats."""
    seating = np.tile(np.arange(len(deals)) % len(COMPANIES), (deals.seats, 1))
    seating[0] = 0
    played = turns(deals, [player, *LEVELS.values()], seating, rng)
    evidence = evidence_of_seat_0(list(played), prospects)
    return [evidence[first :: len(COMPANIES)] for first in range(len(COMPANIES))]


def evidence_of_seat_0(played: list[Turn], prospects: Network) -> list[Evidence]:
    """What `judge` finds in each hand, but for all of them at once."""
    marks: list[list[Mark]] = [[] for _ in played[0].cards]
    for deals, cards in played:
        which = np.flatnonzero((deals.turn == 0) & (deals.settled[0] == 0))
        if deals.tricks_left == 1 or not len(which):
            continue
        choosing = deals.select(which)
        found, is_played = appraise(choosing, prospects), choosing.cards == cards[which]
        columns = (situations(choosing), found.costs.T[is_played.T], found.is_hards.T[is_played.T])
        for hand, *mark in zip(which, *(each.tolist() for each in columns), strict=True):
            marks[hand].append(Mark(*mark))
    return [Evidence.of_a_hand(each) for each in marks]
