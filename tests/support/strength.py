"""Matches played in a known way, and made-up histories of such matches."""

from datetime import timedelta

from django.utils import timezone

from games import bots
from games.bots import Level
from learning.models import Performance, Record
from matches.models import Match, Seat
from tests.support.play import finish_match, start


def as_level(level):
    return lambda view: bots.choose(view, level, 0)


def dearest_card(view):
    """It leads aces, wastes trumps and feeds lost tricks."""
    return max(view.hand, key=lambda card: (card.suit == view.public.trump, card.points))


def play(player, choose=dearest_card, **options):
    """A match of one hand, unless it is told otherwise."""
    return finish_match(start(player, **{"length": 1, **options}), choose).match


def performance_in(match, seat=0):
    return Performance.objects.get(seat__match=match, seat__number=seat)


def repeat(match, times):
    """As if seat 0 had since played just like that so many times more. The copies have no hands."""
    model = performance_in(match)
    latest = Performance.objects.latest("ended_at").ended_at or timezone.now()
    terms = Match.objects.filter(pk=match.pk).values().get()
    del terms["id"]
    copies = Match.objects.bulk_create(Match(**terms) for _ in range(times))
    seats = Seat.objects.bulk_create(
        Seat(match=copy, number=0, player=model.player, won=model.won) for copy in copies
    )
    row = Performance.objects.filter(pk=model.pk).values().get()
    Performance.objects.bulk_create(
        Performance(**row | {"seat_id": seat.pk, "ended_at": latest + timedelta(seconds=later)})
        for later, seat in enumerate(seats, start=1)
    )


WELL = as_level(Level.MEDIUM)


def with_a_record(player, match):
    """The fullest line that its result can have."""
    match.refresh_from_db()
    record = {"ended_at": match.ended_at, "record": Record.BEST_HAND, "record_figure": 104}
    Performance.objects.filter(player=player, seat__match=match).update(**record)
    return player, match
