"""The words on the table: whose turn it is, and anything else worth a line."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.bots import Hint
from games.names import REASONS, SUIT_NAMES, bid_name, the_card
from games.rules import SWAP, AnyPublic, AnyView, Bid, Card
from games.rules.chiamata.auction import PASS
from matches.seating import Seating

# One for each of the first tricks of a first match.
POINTERS = (
    gettext_lazy("Tap any card to play it. You may always play whichever you like."),
    gettext_lazy("Trumps are %(suit)s. Any trump beats any card of another suit."),
    gettext_lazy("An ace is worth 11 points and a three 10. More than 60 wins the hand."),
    gettext_lazy("Missed a card? The last trick stays in the corner."),
)
ABOUT_SIXTY = 2  # The pointer that is true only of two sides.


def turn_line(view: AnyView, seating: Seating) -> str:
    if view.legal and not view.public.trump:
        return _("Your bid") if PASS in view.legal else _("Name trumps")
    if view.legal:
        return _("Your turn")
    return _("Waiting for %(name)s") % {"name": seating.short_names[view.public.turn]}


def hint_line(hint: Hint) -> str:
    reason = REASONS[hint.reason]
    if isinstance(hint.move, Card):
        return _("Hint: %(card)s. %(reason)s") % {"card": the_card(hint.move), "reason": reason}
    if hint.move != SWAP:
        return _("Hint: %(card)s. %(reason)s") % {
            "card": bid_name(Bid(hint.move)),
            "reason": reason,
        }
    return _("Hint: swap. %(reason)s") % {"reason": reason}


def coach_line(public: AnyPublic) -> str:
    """Why the last trick's card beat the best of the other side's."""
    if not public.tricks:
        return ""
    trick, variant, trump = public.tricks[-1], public.variant, public.trump
    played = {variant.seat_after(trick.leader, n): card for n, card in enumerate(trick.cards)}
    best, led = played[trick.winner], trick.cards[0].suit
    beaten = max(
        (card for seat, card in played.items() if not variant.same_side(seat, trick.winner)),
        key=lambda card: (card.suit == trump, card.suit == led, card.strength),
    )
    if best.suit == beaten.suit:
        why = _("Last trick: %(best)s ranks above %(beaten)s.")
    elif best.suit == trump:
        why = _("Last trick: %(best)s is a trump, so it beats %(beaten)s.")
    else:
        why = _("Last trick: %(suit)s were led, and %(beaten)s is neither that suit nor a trump.")
    return why % {"best": the_card(best), "beaten": the_card(beaten), "suit": SUIT_NAMES[led]}


def decider_line(number: int) -> str:
    return _("Trick %(number)s decided it.") % {"number": number}


def pointer_line(view: AnyView) -> str:
    tricks, trump = len(view.public.tricks), view.public.trump
    if tricks >= len(POINTERS) or not view.legal or trump is None:
        return ""
    is_about_sixty = tricks == ABOUT_SIXTY and len(view.public.variant.sides) > 2
    return "" if is_about_sixty else str(POINTERS[tricks]) % {"suit": SUIT_NAMES[trump]}
