"""What happened since the player last looked, for the page to animate and to read aloud."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.names import the_card
from games.rules import AnyView, Card, Trick
from matches.presenters import AnyPresenter
from matches.presenters.presenter import Event
from matches.seating import Seating

# Further behind than this, a player is better served by the table as it is now.
MOST_MOVES_TOLD = 14


def events_since(
    views: Sequence[AnyView], seen: int | None, presenter: AnyPresenter
) -> list[Event]:
    """`views` is the hand so far from one seat; `seen` the last shown, if any of them was."""
    if seen is not None:
        missed = sum(view.public.trump is not None for view in views[seen:])  # Bids are quick.
        return list(events_between(views[seen:], presenter)) if missed <= MOST_MOVES_TOLD else []
    if any(view.public.turn == view.seat for view in views[:-1]):
        return []  # They have played since the deal.
    return [presenter.deal_event(views[0]), *events_between(views, presenter)]


def _taken(trick: Trick, seating: Seating) -> str:
    points = trick.points
    if trick.winner == seating.you:
        pattern = ngettext(
            "You take the trick: %(points)d point.",
            "You take the trick: %(points)d points.",
            points,
        )
    else:
        pattern = ngettext(
            "%(name)s takes the trick: %(points)d point.",
            "%(name)s takes the trick: %(points)d points.",
            points,
        )
    return pattern % {"name": seating.names[trick.winner], "points": points}


def events_between(views: Sequence[AnyView], presenter: AnyPresenter) -> Iterator[Event]:
    seating = presenter.seating
    for earlier, view in pairwise(views):
        before, after = earlier.public, view.public
        seat, move = before.turn, after.moves[-1]
        if not isinstance(move, Card):
            yield presenter.event_without_a_card(before, move)
            continue
        yield Event("play", seating.places[seat], (move,), _played(seat, move, seating))
        yield from presenter.events_with_the_card(before, after)
        if not after.trick:
            trick = after.tricks[-1]
            sentence = _taken(trick, seating)
            pile = seating.pile_of(after.variant.side_of(trick.winner))
            yield Event("gather", seating.places[trick.winner], (), sentence, sentence, pile)
            yield from presenter.events_after_the_trick(before, view)


def _played(seat: int, card: Card, seating: Seating) -> str:
    if seat == seating.you:
        return _("You play %(card)s.") % {"card": the_card(card)}
    return _("%(name)s plays %(card)s.") % {"name": seating.names[seat], "card": the_card(card)}
