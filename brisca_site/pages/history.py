"""A player's matches as lists show them, a page at a time."""

from dataclasses import dataclass

from accounts.models import Player
from matches.history import HistoryLine, lines_for, seats_of


@dataclass(frozen=True)
class HistoryPage:
    entries: list[HistoryLine]
    newer: int | None  # The `after` of the page before this one, if there is one.
    older: int | None  # The `before` of the page that follows.


def page_of(
    player: Player, size: int, before: int | None = None, after: int | None = None
) -> HistoryPage:
    """Cut by seat id, so that the last page of a long history costs what the first does."""
    everything = seats_of(player)
    if after is not None:
        seats = list(everything.filter(id__gt=after).reverse()[:size])[::-1]
    elif before is not None:
        seats = list(everything.filter(id__lt=before)[:size])
    else:
        seats = list(everything[:size])
    if not seats:
        return HistoryPage([], None, None)
    ids = everything.values_list("id", flat=True)
    first, last = seats[0].id, seats[-1].id
    return HistoryPage(
        lines_for(seats),
        newer=first if ids.filter(id__gt=first).last() else None,
        older=last if ids.filter(id__lt=last).first() else None,
    )
