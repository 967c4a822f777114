import re
from itertools import permutations

import pytest

from games.bots import Level, choose, hint
from games.bots.reasons import Reason, explain, explain_instead
from games.names import REASONS
from games.rules import STOCK_GAMES, SWAP, Card, Game, IllegalMoveError, beats, hand_winner
from games.rules.tricks import winning_position
from tests.games.bots.positions import (
    VARIANTS,
    final_points,
    random_hand,
    random_views,
    turn_view,
    view_after,
)
from tests.support.chiamata import random_chiamata


@pytest.mark.parametrize(
    ("moves", "holding", "players", "reason"),
    [
        ("Ao 3o Ac 3c Ae 2e 3e", "2b 4c 5e", 2, Reason.TRUMPS_RICH_TRICK),
        ("Ao 3o Ac 3c Ae 2e 2o 4o 3e 4e 5o", "Ko 4c 5e", 2, Reason.TAKES_WITHOUT_TRUMP),
        ("Ao 3o Ac 3c Ae 2e", "Ab 4c 5e", 2, Reason.WINS_HAND),
        ("2o Ao 5o", "Kc 4c 5e", 4, Reason.LOADS_PARTNER),
        ("Ao 5o", "Kc 4c 5e", 4, Reason.BACKS_PARTNER),
        ("Ao 5o", "4c 2b 5e", 4, Reason.LEAVES_TO_PARTNER),
        ("Ko", "2b 4c 5e", 2, Reason.TAKES_POINTS),
        ("", "Ab 4c 5e", 2, Reason.UNBEATABLE),
        ("5o", "Ko 4c 5e", 4, Reason.TAKES_THE_LEAD),
        ("", "4c Ao 2b", 2, Reason.SAFE_LEAD),
        ("", "Jc Ko 2b", 2, Reason.CHEAPEST_LEAD),
        ("", "2b Ao 3c", 2, Reason.KEEPS_HEAVY_CARDS),
        ("5o", "4c 2b Ke", 2, Reason.SAVES_TRUMPS),
        ("Ko", "4c Ac Ke", 2, Reason.GIVES_NOTHING),
        ("Ko", "Jc Ac Ke", 2, Reason.GIVES_LEAST),
        ("", "Ac 2b 5b", 2, Reason.KEEPS_TRUMPS),
        ("", "2b 5b Kb", 2, Reason.LOWEST_TRUMP),
        ("", "Ac 2o 5e", 2, Reason.JUDGEMENT),
    ],
)
def test_the_reason_for_the_first_card_held(moves, holding, players, reason):
    view = view_after(moves, holding, players=players)
    assert explain(view, view.hand[0]) == reason


@pytest.mark.parametrize(("game", "is_unbeatable"), [(Game.BRISCOLA, True), (Game.BRISCA, False)])
def test_a_face_up_ace_threatens_the_three_only_where_it_can_be_swapped_for(game, is_unbeatable):
    view = view_after("", holding="3b 4c 5e", turned="Ab", game=game)
    assert (explain(view, Card("3b")) == Reason.UNBEATABLE) == is_unbeatable


def trick_endings(hand):
    """Every way in which the real cards can finish the open trick."""
    if not hand.public.trick:
        return [hand]
    return [end for move in turn_view(hand).legal for end in trick_endings(hand.play(move))]


def comes_true(hand, move, reason):
    """Whether a reason's promise holds with the hidden cards as they really are."""
    view, after = turn_view(hand), hand.play(move)
    if reason == Reason.SWAP:
        return after.public.swaps[-1].took.strength > after.public.swaps[-1].gave.strength
    if reason == Reason.COUNTED:
        return final_points(after, view.side) == final_points(hand, view.side)
    if reason == Reason.ASKED_FOR:
        is_trump = move.suit == view.public.trump
        return view.call == ("trump" if is_trump else "load" if move.points else "low")
    promise = {
        Reason.WINS_HAND: lambda end: (
            hand_winner(end.points) == view.side != hand_winner(view.public.points)
        ),
        Reason.LOADS_PARTNER: lambda end: (
            end.variant.are_partners(end.turn, view.seat) and move.points
        ),
        Reason.DUCKS_FOR_FACE_UP: lambda end: end.bottom_taker == view.seat != end.turn,
        Reason.TAKES_WITHOUT_TRUMP: lambda end: end.turn == view.seat and move.suit != end.trump,
        Reason.TAKES_POINTS: lambda end: end.turn == view.seat and end.tricks[-1].points,
        Reason.UNBEATABLE: lambda end: end.variant.same_side(end.turn, view.seat),
    }.get(reason)
    return promise is None or all(promise(end.public) for end in trick_endings(after))


def test_every_promise_comes_true():
    given = set()
    for hand in (
        h for variant in VARIANTS for seed in range(12) for h in random_hand(variant, seed)
    ):
        view = turn_view(hand)
        for move in view.legal:
            given.add(reason := explain(view, move))
            assert comes_true(hand, move, reason), (view, move, reason)
    of_bids = {Reason.WORTH_A_BID, Reason.NOT_WORTH_A_BID, Reason.POOR_HAND, Reason.LONGEST_SUIT}
    assert set(Reason) - given == of_bids


def positions_at_every_table():
    hands = (random_hand(variant, seed) for variant in VARIANTS for seed in range(4))
    auctioned = (random_chiamata(seed)[1][:-1] for seed in range(12))
    return [hand for positions in (*hands, *auctioned) for hand in positions]


def is_said_truly(view, card, reason):
    """Each sentence, read against what is on the table and in the hand."""
    public, trump, seats = view.public, view.public.trump, view.public.variant.players
    trick, kept = public.trick, [other for other in view.hand if other != card]

    def leader_after(*cards):
        place = winning_position((*trick, *cards), trump)
        return public.variant.seat_after(public.trick_leader, place)

    takes, is_trump = leader_after(card) == view.seat, card.suit == trump
    is_partners = not takes and view.is_with(leader_after(card))
    is_theirs = view.is_with(leader_after(card)) is False
    trumps = [other for other in kept if other.suit == trump]
    later = [(view.seat + steps) % seats for steps in range(1, seats - len(trick))]
    points = sum(each.points for each in (*trick, card))
    return {
        Reason.LAST_CARD: not kept,
        Reason.WINS_HAND: (takes or is_partners) and points,
        Reason.ASKED_FOR: public.variant.signs and view.call,
        Reason.COUNTED: seats == 2 and not public.stock_size,
        Reason.LOADS_PARTNER: is_partners and card.points,
        Reason.BACKS_PARTNER: is_partners and card.points,
        Reason.LEAVES_TO_PARTNER: is_partners and trumps and not is_trump,
        Reason.DUCKS_FOR_FACE_UP: is_theirs
        and public.variant.game in STOCK_GAMES
        and public.face_up,
        Reason.TAKES_WITHOUT_TRUMP: takes and points and not is_trump,
        Reason.TRUMPS_RICH_TRICK: takes and is_trump and any(c[0] in "A3" for c in trick),
        Reason.TAKES_POINTS: takes and points,
        Reason.UNBEATABLE: takes,
        Reason.TAKES_THE_LEAD: takes and trick and not all(view.is_with(seat) for seat in later),
        Reason.SAFE_LEAD: not (trick or points or is_trump),
        Reason.CHEAPEST_LEAD: not (trick or is_trump)
        and all(other.points >= card.points for other in kept if other not in trumps),
        Reason.KEEPS_HEAVY_CARDS: card[0] not in "A3" and any(c[0] in "A3" for c in kept),
        Reason.SAVES_TRUMPS: not points and trumps and not is_trump,
        Reason.GIVES_NOTHING: is_theirs and not card.points,
        Reason.GIVES_LEAST: is_theirs
        and all(leader_after(c) != view.seat and c.points >= card.points for c in kept),
        Reason.KEEPS_TRUMPS: trumps and not is_trump,
        Reason.LOWEST_TRUMP: is_trump and trumps and all(beats(c, card, trump) for c in trumps),
        Reason.JUDGEMENT: True,
    }[reason]


def test_every_reason_is_true_of_the_position_in_which_it_is_given():
    for view in map(turn_view, positions_at_every_table()):
        for card in set(view.legal) & set(view.hand):
            assert is_said_truly(view, card, reason := explain(view, card)), (view, card, reason)


def test_a_reason_for_a_better_card_speaks_only_of_what_the_card_played_gave_up():
    given = set()
    for view in map(turn_view, positions_at_every_table()[::3]):
        for better, played in permutations(set(view.legal) & set(view.hand), 2):
            if reason := explain_instead(view, better, played):
                given.add(reason)
                words = str(REASONS[reason])
                assert is_said_truly(view, better, reason)
                assert "your aces" not in words or played[0] in "A3"
                assert not re.search("your (lowest )?trump", words) or (
                    played.suit == view.public.trump
                )
    assert {Reason.KEEPS_HEAVY_CARDS, Reason.KEEPS_TRUMPS, Reason.LOWEST_TRUMP} <= given


def test_a_hint_is_hards_move_with_its_reason():
    for view in random_views(VARIANTS[0], hands=1)[::4]:
        advice = hint(view, seed=3)
        assert advice.move == choose(view, Level.HARD, seed=3)
        assert advice.reason == explain(view, advice.move)


def test_an_illegal_move_has_no_reason():
    with pytest.raises(IllegalMoveError):
        explain(view_after("", holding="2o 4c 5e"), SWAP)
