"""Finished hands and matches for the review to look at."""

import random
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from games.analysis.verdicts import Estimate, HandAnalysis, Verdict
from games.bots import Level
from games.rules import PACK, Card, Game, Hand, Variant
from games.rules.shuffle import shuffled_deck
from matches.models import Occasion, Seat
from matches.records import played_out
from matches.review import stored_format
from matches.review.models import Analysis
from matches.starting import Terms, start_against_computer, start_match
from tests.support.play import finish_match, start

LITTLE_WORK = 4000


def random_hand(seed, game=Game.BRISCOLA, players=2):
    """Every position of a hand of random moves."""
    rng, deck = random.Random(seed), shuffled_deck(str(seed), 1)
    positions = [Hand.deal(Variant(game, players), deck, seed % players)]
    while not (hand := positions[-1]).public.is_over:
        positions.append(hand.play(rng.choice(hand.view(hand.public.turn).legal)))
    return positions


def ace_to_lead():
    """Coins are trumps. Seat 0 is to lead and holds Ac; seat 1 holds 2o, 4e and Ab."""
    top = [Card(code) for code in ["Ac", "5e", "6b", "2o", "4e", "Ab", "5o"]]
    return Hand.deal(Variant(Game.BRISCOLA), [*top, *(card for card in PACK if card not in top)])


def finished(player, **options):
    return finish_match(start(player, **{"length": 1, **options})).match


def finished_between(*players):
    people = [Seat(number=number, player=player) for number, player in enumerate(players)]
    variant = Variant(Game.BRISCOLA, len(players), length=1)
    terms = Terms(occasion=Occasion.FRIENDS, seed="a seed")
    return finish_match(start_match(variant, people, Level.EASY, terms)).match


def start_daily(player, length=1):
    tomorrow = timezone.now() + timedelta(days=1)
    terms = Terms(occasion=Occasion.DAILY, seed="a seed", private_until=tomorrow)
    return start_against_computer(player, Variant(Game.BRISCOLA, 2, length), Level.EASY, terms)


def give_analysis(match, losses=(), edges=None):
    """Store an analysis of one hand in which seat 0's first moves have these (loss, noise)."""
    positions, losses = played_out(match)[0].replay(match.variant), list(losses)
    verdicts = []
    for index, move in enumerate(positions[-1].public.moves):
        if positions[index].public.turn == 0:
            others = [other for other in positions[index].view(0).legal if other != move]
            found = {"better": others[0], "loss": Estimate(*losses.pop(0))} if losses else {}
            verdicts.append(Verdict(index=index, seat=0, played=move, chance=40.0 + index, **found))
    edges = edges or (Estimate(),) * match.players
    hand = HandAnalysis(positions[-1].public.points, tuple(verdicts), edges)
    Analysis.objects.create(
        match=match, results=[stored_format.dump(hand)], finished_at=timezone.now()
    )
    return verdicts


def review_url(match):
    return reverse("review:match", args=[match.pk])


def position_url(match, step, hand=1):
    return reverse("review:position", args=[match.pk, hand, step])


def retry_url(match, step, hand=1):
    return reverse("review:retry", args=[match.pk, hand, step])
