"""Holding the ratings to the matches that were finished."""

from collections import Counter
from itertools import pairwise

from benchmarks.drill.audit import require
from matches.models import Ending, Occasion, Seat
from ratings.models import Rating, RatingChange


def check_results() -> None:
    seats = Seat.objects.filter(match__rated=True, match__ended_at__isnull=False)
    seats = seats.filter(player__isnull=False).exclude(match__ending=Ending.ABORTED)
    occasions = set(seats.values_list("match__occasion", flat=True))
    require(occasions == {Occasion.CASUAL, Occasion.STRANGERS}, f"only {occasions} were rated")
    due = Counter(seats.values_list("player", "match"))
    applied = Counter(RatingChange.objects.values_list("rating__player", "match"))
    require(applied == due, f"never applied: {due - applied}; applied in excess: {applied - due}")
    for rating in Rating.objects.all():
        own = seats.filter(player=rating.player_id)  # Each member keeps to one kind of table.
        counts = own.count(), own.filter(won=True).count()
        require((rating.played, rating.won) == counts, f"{rating} does not count {counts}")
        _check_chain(rating)
    print(f"Each of {due.total()} rated results is applied once, from where the last one left off")


def _check_chain(rating: Rating) -> None:
    changes = list(RatingChange.objects.filter(rating=rating).order_by("pk"))
    is_unbroken = all(earlier.after == later.before for earlier, later in pairwise(changes))
    require(is_unbroken, f"a change to {rating} does not start where the last one ended")
    if changes:
        require(abs(changes[-1].after - rating.points) < 1, f"{rating} is not at its last change")
