"""Every sentence about a puzzle is read back, and held against the rules of the game."""

import re
from functools import cache
from itertools import permutations
from statistics import fmean

import numpy as np
import pytest

from games.bots.learned.playouts import play_out
from games.bots.reasons import true_reasons
from games.names import REASONS, the_card
from games.puzzles.endings import is_ending
from games.puzzles.imagining import imagine
from games.puzzles.posing import Position, exact_position, offers_a_choice
from games.puzzles.selfplay import Kind
from games.rules import PACK, STOCK_GAMES, Game, Hand, beats
from games.rules.tricks import winning_position
from learning.puzzles import certainties
from learning.puzzles.comparing import Comparison, Counted, Judged
from learning.puzzles.playing import Line
from learning.puzzles.walkthrough import straits
from tests.support.puzzles import position_of
from tests.support.review import random_hand

HANDS = 12
CARDS = {the_card(card): card for card in PACK}
GAPS = {"CARD": r"(the \w+ of \w+)", "NUMBER": r"(\d+)", "POINTS": r"(\d+) points?", "SUM": "(.+)"}


def assert_true(sentence, claims):
    """`claims` has a test for each form of sentence. One of no known form fails too."""
    for form, holds in claims.items():
        pattern = re.sub("|".join(GAPS), lambda gap: GAPS[gap[0]], re.escape(form))
        if found := re.fullmatch(pattern, sentence):
            words = [int(w) if w.isdigit() else CARDS.get(w, w) for w in found.groups()]
            assert holds(*words), sentence
            return
    pytest.fail(f"nothing checks this sentence: {sentence}")


def trick_endings(hand):
    """Every way in which the open trick can finish, on this deal."""
    if not hand.public.trick:
        return [hand.public.tricks[-1]]
    moves = hand.view(hand.public.turn).legal
    return [trick for move in moves for trick in trick_endings(hand.play(move))]


def certain_claims(hand, card, other):
    view, after = hand.view(hand.public.turn), hand.play(card)
    public, trump, seat = view.public, view.public.trump, view.seat
    table = (*public.trick, card)
    pot, is_last = sum(each.points for each in table), not after.public.trick
    best = table[winning_position(table, trump)]
    holder = public.variant.seat_after(public.trick_leader, table.index(best))
    ours, tricks = view.is_with(holder), trick_endings(after)
    lost = [t for t in tricks if not view.is_with(t.winner)]
    needs_trump = all(t.cards[(t.winner - t.leader) % len(t.cards)].suit == trump for t in lost)
    out = {*view.unseen, public.face_up} - {None}
    is_higher_out = ours and any(c.suit == best.suit and c.strength > best.strength for c in out)
    trumps = [each for each in view.hand if each.suit == trump]
    drawer = next((n for n, held in enumerate(after.held) if public.face_up in held), None)
    theirs = [c for n, held in enumerate(hand.held) if not view.is_with(n) for c in held]
    return {str(REASONS[reason]): lambda: True for reason in true_reasons(view, card)} | {
        "It takes the trick, with POINTS.": lambda n: is_last and (holder, n) == (seat, pot),
        "It leaves the trick to your partner, with POINTS.": lambda n: (
            is_last and ours and holder != seat and n == pot
        ),
        "It gives the other side the trick, with POINTS.": lambda n: is_last and lost and n == pot,
        "It leaves the other side winning the trick so far, with POINTS in it.": lambda n: (
            not ours and n == pot
        ),
        "It makes sure of the trick and its POINTS: "
        "the other side cannot beat CARD.": lambda n, c: not lost and (n, c) == (pot, best),
        "It makes sure of the trick: the other side cannot beat CARD.": lambda c: (
            not lost and c == best
        ),
        "It leaves POINTS on the table, and a higher trump is still out.": lambda n: (
            n == pot and is_higher_out and best.suit == trump
        ),
        "It risks no points, and a higher trump is still out.": lambda: (
            not pot and is_higher_out and best.suit == trump
        ),
        "It leaves POINTS on the table, "
        "and the other side must spend a trump to take them.": lambda n: (
            n == pot and ours and needs_trump
        ),
        "It risks no points, and the other side must spend a trump to beat CARD.": lambda c: (
            not pot and c == best and needs_trump
        ),
        "It leaves POINTS on the table, "
        "and a higher card of the same suit is still out.": lambda n: n == pot and is_higher_out,
        "It risks no points, and a higher card of the same suit is still out.": lambda: (
            not pot and is_higher_out
        ),
        "You then draw the face-up card, CARD.": lambda c: (c, drawer) == (public.face_up, seat),
        "Your partner then draws the face-up card, CARD.": lambda c: (
            c == public.face_up and public.variant.are_partners(drawer, seat)
        ),
        "The other side then draws the face-up card, CARD.": lambda c: (
            c == public.face_up and not view.is_with(drawer)
        ),
        "You have to lead to the next trick.": lambda: is_last and after.public.turn == seat,
        "The other side has to lead next, and you play last.": lambda: (
            is_last and public.variant.seat_after(after.public.turn, -1) == seat
        ),
        "It spends the stronger trump.": lambda: other in trumps and beats(card, other, trump),
        "It spends your only trump.": lambda: trumps == [card],
        "It spends a trump.": lambda: card in trumps and other not in trumps,
        "It keeps CARD, a trump that the other side cannot beat.": lambda c: (
            c in trumps
            and c == other
            and not any(beats(each, c, trump) for each in (*theirs, *hand.stock))
        ),
        "It keeps your only trump, CARD.": lambda c: trumps == [c] == [other],
        "It keeps the stronger trump, CARD.": lambda c: card in trumps and beats(c, card, trump),
        "It spends no trump, and keeps CARD.": lambda c: card not in trumps and c == other,
        "It keeps CARD and its POINTS for a later trick.": lambda c, n: (
            (c, n) == (other, other.points)
        ),
        "It keeps CARD, which you can throw later without giving points.": lambda c: (
            c == other and not c.points
        ),
    }


def choices(game, players, hands=HANDS):
    positions = (hand for seed in range(hands) for hand in random_hand(seed, game, players))
    return [hand for hand in positions if offers_a_choice(hand.view(hand.public.turn))]


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("game", STOCK_GAMES)
def test_what_is_told_as_certain_is_true_of_the_real_deal(game, players):
    for hand in choices(game, players):
        view = hand.view(hand.public.turn)
        for right, wrong in permutations(view.hand[:2]):
            comparison = Judged(Position(view, False, {}), right, wrong)
            for card, other in ((right, wrong), (wrong, right)):
                claims = certain_claims(hand, card, other)
                for sentence in comparison.certain(card):
                    assert_true(sentence, claims)


@cache
def best_total(hand, seat):
    """By plain minimax, which shares nothing with the solver."""
    if hand.public.is_over:
        return hand.public.points[seat]
    totals = [best_total(hand.play(move), seat) for move in hand.view(hand.public.turn).legal]
    return max(totals) if hand.public.turn == seat else min(totals)


def redeals(hand, view):
    """Every exchange of one hidden card for another that the player could not have noticed."""
    places = [*hand.held, hand.stock]
    free = [card for card in view.unseen if card not in view.public.known_holders]
    for one, other in permutations(free, 2):
        swapped = [tuple({one: other, other: one}.get(c, c) for c in each) for each in places]
        yield Hand(hand.public, tuple(swapped[:-1]), swapped[-1])


def counted_claims(comparison, card):
    view, line = comparison.view, comparison.line(card)
    deal, end, seat = line[0], line[-1].public, view.seat
    total = best_total(deal.play(card), seat)
    deals = {each.stock: each for each in (deal, *redeals(deal, view))}.values()
    totals = [best_total(each.play(card), seat) for each in deals]
    wins = [each > 60 for each in totals]

    def fell(prize, taker, points, *, to_us):
        trick = next(
            trick for trick in end.tricks[len(view.public.tricks) :] if prize in trick.cards
        )
        won_with = trick.cards[(trick.winner - trick.leader) % 2]
        return prize.points and (won_with, trick.points, trick.winner == seat) == (
            taker,
            points,
            to_us,
        )

    def adds_up(words):
        terms, _equals, result = str(words).rpartition(" = ")
        terms = [int(term) for term in (terms or result).split(" + ")]
        is_from_now = terms[0] == view.public.points[seat]
        return is_from_now and sum(terms) == int(result) == total == end.points[seat]

    best = "With best play,"
    return {
        f"{best} you bring home CARD, in a trick worth NUMBER.": lambda c, n: fell(
            c, c, n, to_us=True
        ),
        f"{best} you capture CARD with CARD, in a trick worth NUMBER.": lambda c, by, n: (
            c != by and fell(c, by, n, to_us=True)
        ),
        f"{best} your opponent brings home CARD, in a trick worth NUMBER.": lambda c, n: fell(
            c, c, n, to_us=False
        ),
        f"{best} you lose CARD to CARD, in a trick worth NUMBER.": lambda c, by, n: (
            c != by and fell(c, by, n, to_us=False)
        ),
        "Against the best defence you end with SUM, and win.": lambda s: adds_up(s) and total > 60,
        "The best defence holds you to SUM, which only ties.": lambda s: adds_up(s) and total == 60,
        "The best defence holds you to SUM, and you lose.": lambda s: adds_up(s) and total < 60,
        "Whichever card lies face down, you are sure of at least NUMBER.": lambda n: (
            n == min(totals)
        ),
        "Whichever card lies face down, the best defence stops you winning.": lambda: not any(wins),
        "It is a gamble: of the NUMBER cards that could lie face down, "
        "it is sure to win with only NUMBER.": lambda possible, lucky: (
            (possible, lucky) == (len(wins), sum(wins))
        ),
    }


def endings(game, hands):
    views = (hand.view(hand.public.turn) for hand in choices(game, 2, hands))
    positions = filter(None, (exact_position(view) for view in views if is_ending(view)))
    return [each for each in positions if len(each.right_cards) < len(each.figures)]


@pytest.mark.proof
@pytest.mark.parametrize("game", STOCK_GAMES)
def test_the_case_for_each_card_of_an_ending_is_true(game):
    positions = endings(game, 8 * HANDS)
    assert len(positions) > HANDS
    for position in positions:
        right = position.solution
        for wrong in set(position.figures) - set(position.right_cards):
            comparison = Counted(position, right, wrong)
            deal = comparison.line(right)[0]
            assert deal == comparison.line(wrong)[0] == Line(position, [wrong]).hands[0]
            for case, other in zip(comparison.cases, (wrong, right), strict=True):
                claims = certain_claims(deal, case.card, other)
                claims |= counted_claims(comparison, case.card)
                assert comparison.gist(case.card) in case.sentences
                for sentence in case.sentences:
                    assert_true(sentence, claims)


@pytest.mark.parametrize("players", [2, 4])
def test_the_cards_are_called_countable_only_if_they_can_lie_in_one_way(players):
    late = [
        hand for hand in choices(Game.BRISCA, players, 3 * HANDS) if hand.public.tricks_left < 5
    ]
    for hand in late:
        view = hand.view(hand.public.turn)
        ways = {tuple(map(frozenset, each.held)) for each in (hand, *redeals(hand, view))}
        assert certainties.is_all_known(view) == (len(ways) == 1)


@pytest.mark.parametrize("players", [2, 4])
def test_what_is_said_of_an_opponents_choice_is_true(players):
    for hand in choices(Game.BRISCA, players):
        for card in hand.held[hand.public.turn]:
            if sentence := straits(hand, card, "Ana"):
                assert_true(sentence, opponents_claims(hand, card))


def opponents_claims(hand, card):
    seat, trick, trump = hand.public.turn, hand.public.trick, hand.public.trump
    held = hand.held[seat]

    def takers(best):
        assert best == trick[winning_position(trick, trump)]
        return [each for each in held if beats(each, best, trump)]

    return {
        "Whatever Ana leads, you can beat it.": lambda: all(
            any(t.winner != seat for t in trick_endings(hand.play(led))) for led in held
        ),
        "Ana cannot beat CARD, and has to add points.": lambda c: (
            not takers(c) and all(each.points for each in held)
        ),
        "Ana holds nothing that beats CARD.": lambda c: not takers(c),
        "Ana could beat CARD, but lets it go.": lambda c: takers(c) and card not in takers(c),
        "Ana has to spend a trump to beat CARD.": lambda c: (
            card in takers(c) and {each.suit for each in takers(c)} == {trump}
        ),
    }


def judged_claims(position, card, fresh):
    """Against other deals than those that were told of. Shares may differ by their noise."""
    _results, [leads] = play_out(position.view, [card], 300, np.random.default_rng(1))

    def is_about(share, tenths):
        return abs(10 * share - tenths) < 2

    return {
        "Your side seldom or never takes this trick.": lambda: is_about(fresh.takes_trick, 0),
        "Your side nearly always takes this trick.": lambda: is_about(fresh.takes_trick, 10),
        "Your side takes this trick in about NUMBER of 10 deals.": lambda n: is_about(
            fresh.takes_trick, n
        ),
        "Your side seldom or never ends up with CARD.": lambda c: is_about(fresh.ends_with[c], 0),
        "Your side always or nearly always ends up with CARD.": lambda c: is_about(
            fresh.ends_with[c], 10
        ),
        "Your side ends up with CARD in about NUMBER of 10 deals.": lambda c, n: is_about(
            fresh.ends_with[c], n
        ),
        "On average your side ends with about POINTS.": lambda n: (
            abs(60 + fmean(leads) / 2 - n) < 5
        ),
        "With a tie as half, it wins the hand about NUMBER times in 100.": lambda n: (
            n == position.figures[card]
        ),
    }


def assert_judged_truly(position):
    view, right = position.view, position.solution
    wrong = min(position.figures, key=position.figures.get)
    comparison = Comparison.of(Line(position, [wrong]))
    _deal, *prospects = imagine(view, right, wrong, np.random.default_rng(2))
    for case, other, fresh in zip(comparison.cases, (wrong, right), prospects, strict=True):
        line = comparison.line(case.card)
        assert line[0].view(view.seat) == view
        assert line[1].public.moves[-1] == case.card
        claims = certain_claims(line[0], case.card, other)
        claims |= judged_claims(position, case.card, fresh)
        for sentence in case.sentences:
            assert_true(sentence, claims)
    return [view.side in comparison.line(card)[-1].public.winners for card in (right, wrong)]


@pytest.mark.django_db
@pytest.mark.parametrize("kind", [Kind.EARLIER, Kind.PAIRS])
def test_a_judged_example_shows_the_difference_and_its_figures_hold_on_fresh_deals(kind):
    assert assert_judged_truly(position_of(kind)) == [True, False]


def test_a_win_that_slipped_is_explained_where_it_slipped():
    def ends(line):
        if line.is_over:
            return [line]
        held = line.hands[-1].held[line.position.view.seat]
        return [end for card in held for end in ends(Line(line.position, [*line.cards, card]))]

    lines = [
        end for each in endings(Game.BRISCA, 4 * HANDS) for end in ends(Line(each, [each.solution]))
    ]
    slips = [line for line in lines if not line.is_solved]
    assert slips
    for line in slips:
        comparison = Comparison.of(line)
        deal, seat = comparison.line(comparison.right)[0], comparison.view.seat
        assert comparison.view in [hand.view(seat) for hand in line.hands[1:]]
        assert comparison.wrong in line.cards[1:]
        assert best_total(deal.play(comparison.right), seat) > 60
        assert best_total(deal.play(comparison.wrong), seat) <= 60
