"""What happened since the player last looked, for the page to animate and to read aloud."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.names import the_card
from games.rules import AnyView, Bid, Card, ChiamataPublic, Public, Swap, Trick
from games.rules.chiamata.auction import TRUMPS_NAMED
from matches import auction_words, talk
from matches.seating import Seating
from matches.table.auction import BidShown

# Further behind than this, a player is better served by the table as it is now.
MOST_MOVES_TOLD = 14


@dataclass(frozen=True)
class Event:
    kind: (
        str  # deal, play, gather, draw, take (the face-up card), swap or say; bid, call or unmask.
    )
    place: str
    cards: tuple[Card, ...] = ()  # Only cards that the viewer sees.
    sentence: str = ""
    caption: str = ""  # Shown while it is animated.
    pile: str = ""  # That a trick is gathered to.


def events_since(views: Sequence[AnyView], seen: int | None, seating: Seating) -> list[Event]:
    """`views` is the hand so far from one seat; `seen` the last shown, if any of them was."""
    if seen is not None:
        missed = sum(view.public.trump is not None for view in views[seen:])  # Bids are quick.
        return list(_steps(views[seen:], seating)) if missed <= MOST_MOVES_TOLD else []
    if any(view.public.turn == view.seat for view in views[:-1]):
        return []  # They have played since the deal.
    return [_deal(views[0], seating), *_steps(views, seating)]


def swap_sentence(swap: Swap, seating: Seating) -> str:
    words = {
        "name": seating.names[swap.seat],
        "gave": the_card(swap.gave),
        "took": the_card(swap.took),
    }
    if swap.seat == seating.you:
        return _("You swapped %(gave)s for %(took)s.") % words
    return _("%(name)s swapped %(gave)s for %(took)s.") % words


def trick_sentence(trick: Trick, seating: Seating) -> str:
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


def _deal(view: AnyView, seating: Seating) -> Event:
    if not isinstance(view.public, Public):
        sentence = _("Your cards: %(cards)s.") % {"cards": ", ".join(map(the_card, view.hand))}
        return Event(
            "deal", seating.places[view.public.leader], sentence=sentence * bool(view.hand)
        )
    turned = view.public.turned
    sentence = _("Turned up: %(turned)s. Your cards: %(cards)s.") % {
        "turned": the_card(turned),
        "cards": ", ".join(map(the_card, view.hand)),
    }
    if seating.you is None:
        sentence = _("Turned up: %(turned)s.") % {"turned": the_card(turned)}
    return Event("deal", seating.places[view.public.leader], (turned,), sentence=sentence)


def _steps(views: Sequence[AnyView], seating: Seating) -> Iterator[Event]:
    for before, after in pairwise(views):
        seat, move = before.public.turn, after.public.moves[-1]
        if isinstance(before.public, ChiamataPublic) and not isinstance(move, Card):
            yield _bid(before.public, Bid(move), seating)
            continue
        if not isinstance(move, Card):
            swap = after.public.swaps[-1]
            sentence = swap_sentence(swap, seating)
            yield Event("swap", seating.places[seat], (swap.gave, swap.took), sentence, sentence)
            continue
        yield Event("play", seating.places[seat], (move,), sentence=_played(seat, move, seating))
        for saying in talk.said_with_the_card(before.public, after.public, seating):
            yield Event("say", seating.places[seat], (), saying.sentence(seating), saying.words)
        if isinstance(after.public, ChiamataPublic) and move == after.public.auction.called:
            sentence = auction_words.unmasking_sentence(after.public, seating)
            yield Event("unmask", seating.places[seat], (), sentence, sentence)
        if not after.public.trick:
            trick = after.public.tricks[-1]
            sentence = trick_sentence(trick, seating)
            pile = seating.pile_of(after.public.variant.side_of(trick.winner))
            yield Event("gather", seating.places[trick.winner], (), sentence, sentence, pile)
            if before.public.stock_size:
                yield from _draws(after, seating)


def _bid(before: ChiamataPublic, bid: Bid, seating: Seating) -> Event:
    place, sentence = seating.places[before.turn], auction_words.bid_sentence(before, bid, seating)
    if bid in TRUMPS_NAMED:
        return Event("call", place, (), sentence, sentence)
    return Event("bid", place, (), sentence, BidShown.of(bid).label)


def _played(seat: int, card: Card, seating: Seating) -> str:
    if seat == seating.you:
        return _("You play %(card)s.") % {"card": the_card(card)}
    return _("%(name)s plays %(card)s.") % {"name": seating.names[seat], "card": the_card(card)}


def _draws(after: AnyView, seating: Seating) -> Iterator[Event]:
    public = after.public
    for steps in public.variant.seats:
        seat = public.variant.seat_after(public.turn, steps)
        kind = "take" if not public.stock_size and steps == public.variant.players - 1 else "draw"
        if seat == seating.you:
            drawn = after.hand[-1]
            sentence = _("You draw %(card)s.") % {"card": the_card(drawn)}
            yield Event(kind, "south", (drawn,), sentence=sentence)
        elif kind == "take":
            sentence = _("%(name)s draws the face-up card.") % {"name": seating.names[seat]}
            yield Event(kind, seating.places[seat], sentence=sentence)
        else:
            yield Event(kind, seating.places[seat])
