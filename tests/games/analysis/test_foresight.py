from functools import reduce
from itertools import pairwise

import pytest

from games.analysis.foresight import RECENT_DRAWS, Foresight, foresight_in, recent
from games.bots import Level, choose
from games.bots.arena import play_hand
from games.rules import STOCK_GAMES, Game, Hand, MalformedError, Variant
from games.rules.shuffle import shuffled_deck

MEDIUM = [lambda view: choose(view, Level.MEDIUM)] * 2


def deal(number, game=Game.BRISCOLA):
    return Hand.deal(Variant(game), shuffled_deck("foresight", number), number % 2)


def by_watching_the_draws(dealt, moves):
    """The method as the docs state it, from the cards that each seat is seen to get."""

    def worth(card):
        is_trump = card.suit == dealt.public.trump
        return 4 + 1.3 * card.points if is_trump else 0.15 * card.points

    gains = [
        worth(after.held[0][-1]) - worth(after.held[1][-1])
        for before, after in pairwise(dealt.follow(moves))
        if len(before.stock) > len(after.stock) > 0
    ]
    return len(gains), sum(gains) / sum(gain**2 for gain in gains) ** 0.5


@pytest.mark.parametrize("game", STOCK_GAMES)
def test_it_weighs_the_face_down_cards_that_each_seat_drew(game):
    for dealt in (deal(number, game) for number in range(12)):
        played = play_hand(dealt, MEDIUM).public
        foresight = foresight_in(dealt, played)
        assert (foresight.draws, foresight.z) == pytest.approx(
            by_watching_the_draws(dealt, played.moves)
        )
        assert foresight.draws == 16


def test_an_unfinished_hand_counts_the_draws_made():
    moves = play_hand(deal(0), MEDIUM).public.moves
    counted = [
        foresight_in(deal(0), reduce(Hand.play, moves[:made], deal(0)).public) for made in (0, 1, 7)
    ]
    assert [each.draws for each in counted] == [0, 0, 3]
    assert counted[0].z == Foresight.total([]).z == 0


def test_pairs_are_refused():
    dealt = Hand.deal(Variant(Game.BRISCA, 4), shuffled_deck("foresight", 1))
    with pytest.raises(MalformedError, match="two-handed"):
        foresight_in(dealt, dealt.public)


def test_the_oldest_matches_drop_out_but_resigning_at_once_pushes_none_out():
    matches = [Foresight(40, gain, 1) for gain in range(50)]
    assert recent(matches) == matches[-RECENT_DRAWS // 40 :]
    assert recent([*matches[:3], *[Foresight()] * 2000]) == matches[:3]
    assert recent([]) == []
