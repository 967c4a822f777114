"""A player's own blunders, from their analysed matches, as private puzzles."""

from collections.abc import Iterator
from itertools import islice
from typing import cast

import numpy as np
from django.db import transaction
from django.utils import timezone

from accounts.costly_work import claim
from accounts.models import Player
from accounts.players import hold
from games.analysis.verdicts import Grade
from games.puzzles.posing import after_a_blunder
from games.rules import Card, Game, Hand
from games.rules.shuffle import bot_seed
from learning.models import Puzzle
from matches.models import StoredHand
from matches.records import played_out
from matches.review.analysing import own_verdicts
from matches.review.models import Accuracy

TABLE_SIZES = (2, 4)  # Those that puzzles are set at.
MATCHES = 10  # The latest that were analysed.
LOOKED_AT = 2  # For one page, since each takes up to half a second. None is looked at twice.


def next_blunder(player: Player, game: Game) -> Puzzle | None:
    waiting = player.puzzles.exclude(figures={}).filter(game=game, solvings=None).order_by("pk")
    if puzzle := waiting.first():
        return puzzle
    blunders = islice(_new_blunders(player, game), LOOKED_AT)
    posed = (_pose_once(player, *blunder) for blunder in blunders)
    return next((puzzle for puzzle in posed if puzzle.figures), None)


def _new_blunders(player: Player, game: Game) -> Iterator[tuple[StoredHand, int, Card]]:
    own = Accuracy.objects.filter(
        seat__player=player, seat__match__game=game, seat__match__players__in=TABLE_SIZES
    )
    # The answer would be Hard's move in a challenge that others have yet to play.
    public = own.exclude(seat__match__private_until__gt=timezone.now())
    analysed = public.select_related("seat__match__analysis")
    seats = [
        each.seat
        for each in analysed.prefetch_related("seat__match__hands").order_by("-pk")[:MATCHES]
    ]
    posed = Puzzle.objects.filter(match__in=[seat.match_id for seat in seats])
    known = set(posed.values_list("match", "hand", "step"))
    for seat in seats:
        for stored, hand in zip(played_out(seat.match), seat.match.analysis.hands, strict=True):
            for verdict in own_verdicts(stored, hand, seat.number):
                is_new = (seat.match_id, stored.number, verdict.index) not in known
                if is_new and verdict.grade == Grade.BLUNDER and isinstance(verdict.played, Card):
                    yield stored, verdict.index, verdict.played


def _pose_once(player: Player, stored: StoredHand, step: int, played: Card) -> Puzzle:
    with claim(f"blunder:{stored.pk}:{step}"):
        posed = Puzzle.objects.filter(match=stored.match, hand=stored.number, step=step).first()
        return posed or _pose(player, stored, step, played)


def _pose(player: Player, stored: StoredHand, step: int, played: Card) -> Puzzle:
    match = stored.match
    hand = cast(Hand, stored.replay(match.variant)[step])
    rng = np.random.default_rng(bot_seed(match.seed, stored.number))
    position = after_a_blunder(hand.view(hand.public.turn), played, rng)
    fields = Puzzle.fields_of(position) if position else {"game": match.game}
    with transaction.atomic():
        hold(player)
        return Puzzle.objects.get_or_create(
            match=match, hand=stored.number, step=step, defaults={"owner": player, **fields}
        )[0]
