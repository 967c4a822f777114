import random

import numpy as np
import pytest

from games.bots import Level
from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, NUMBER_OF
from games.rules import PACK, SWAP, Game, Variant
from games.skill import judge
from games.skill.fitted import fitted_for
from games.training import tables
from games.training.skill.company import evidence_of_seat_0
from games.training.skill.players import LEVELS, turns


@pytest.mark.parametrize("variant", [Variant(Game.BRISCA), Variant(Game.BRISCA, 4, signs=True)])
def test_judging_in_batches_finds_what_the_site_does(variant, monkeypatch):
    monkeypatch.setattr(tables, "CALL_SHARES", 0 * tables.CALL_SHARES)
    decks = [random.Random(seed).sample(PACK, len(PACK)) for seed in range(12)]
    dealt = [variant.deal(deck) for deck in decks]
    numbers = [[NUMBER_OF[h.public.trump][c] for c in d] for h, d in zip(dealt, decks, strict=True)]
    deals = Deals.deal(np.array(numbers).T, [variant] * len(decks))
    seating, rng = np.zeros_like(deals.held), np.random.default_rng(0)
    played = list(turns(deals, [LEVELS[Level.EASY]], seating, rng))

    batched = evidence_of_seat_0(played, fitted_for(variant.players).prospects)
    for number, evidence in enumerate(batched):
        positions, card_of = [dealt[number]], CARD_OF[dealt[number].public.trump]
        for turn in played:
            while (
                len(turn.deals.stock)
                and positions[-1].stock[-1] != card_of[turn.deals.face_up[number]]
            ):
                positions.append(positions[-1].play(SWAP))
            positions.append(positions[-1].play(card_of[turn.cards[number]]))
        on_the_site = judge(positions, 0).evidence
        assert on_the_site.counts == evidence.counts
        assert on_the_site.costs == pytest.approx(evidence.costs, abs=1e-4)
