"""The words on the table: whose turn it is, and anything else worth a line."""

from collections.abc import Sequence
from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.bots import Hint
from games.names import REASONS, SUIT_NAMES, card_name
from games.rules import Card, View
from matches.seating import Seating
from matches.table.events import swap_sentence

# One for each of the first tricks of a first match.
POINTERS = (
    gettext_lazy("Tap a card to play it. Any card will do: you never have to follow suit."),
    gettext_lazy("Trumps are %(suit)s. Any trump beats any card of another suit."),
    gettext_lazy("An ace is worth 11 points and a three 10. More than 60 wins the hand."),
    gettext_lazy("Missed a card? The last trick stays in the corner."),
)


def turn_line(view: View, seating: Seating) -> str:
    if view.legal:
        return _("Your turn")
    return _("Waiting for %(name)s") % {"name": seating.names[view.public.turn]}


def hint_line(hint: Hint) -> str:
    reason = REASONS[hint.reason]
    if isinstance(hint.move, Card):
        return _("Hint: %(card)s. %(reason)s") % {"card": card_name(hint.move), "reason": reason}
    return _("Hint: swap. %(reason)s") % {"reason": reason}


def swap_line(views: Sequence[View], seating: Seating) -> str:
    """The swaps made since the viewer last played a card, so that none goes unseen."""
    swaps = views[-1].public.swaps
    if not swaps:
        return ""
    told = 0
    for before, after in pairwise(views):
        if before.legal and isinstance(after.public.moves[-1], Card):
            told = len(before.public.swaps)
    return " ".join(swap_sentence(swap, seating) for swap in swaps[told:])


def pointer_line(view: View) -> str:
    tricks = len(view.public.tricks)
    if tricks >= len(POINTERS) or not view.legal:
        return ""
    return str(POINTERS[tricks]) % {"suit": SUIT_NAMES[view.public.trump]}
