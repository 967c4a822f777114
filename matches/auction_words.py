"""Chiamata's auction and its outcome in words, for the table and the replay."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from games.names import bid_name, the_card
from games.rules import Bid, Card, ChiamataPublic, ChiamataView
from games.rules.chiamata.auction import BIDS, PASS
from matches.seating import Seating


@dataclass(frozen=True)
class Contract:
    """What stays on show. Of the partner it has only what the viewer knows."""

    caller: str = ""  # While the auction lasts, the highest bidder.
    bid: str = ""
    called: Card | None = None
    target: int = 0
    partner_line: str = ""

    @classmethod
    def seen_in(cls, view: ChiamataView, seating: Seating) -> Self:
        auction = view.public.auction
        if auction.caller is None:
            return cls()
        caller, bid = seating.names[auction.caller], bid_name(BIDS[auction.level])
        return cls(caller, bid, auction.called, auction.target, _partner_line(view, seating))


def _partner_line(view: ChiamataView, seating: Seating) -> str:
    public, holder = view.public, view.holder
    if holder is None:
        return _("Partner: a secret")
    if holder == public.auction.caller:
        return _("No partner")
    if public.partner is None and holder == seating.you:
        return _("You are the secret partner")
    return _("Partner: %(name)s") % {"name": seating.names[holder]}


def bid_sentence(before: ChiamataPublic, bid: Bid, seating: Seating) -> str:
    called, is_own = before.auction.after(bid).called, before.turn == seating.you
    words = {"name": seating.names[before.turn], "bid": bid_name(bid)}
    if called:
        sentence = _("You call %(card)s.") if is_own else _("%(name)s calls %(card)s.")
        return sentence % (words | {"card": the_card(called)})
    if bid == PASS:
        return (_("You pass.") if is_own else _("%(name)s passes.")) % words
    return (_("You bid: %(bid)s.") if is_own else _("%(name)s bids: %(bid)s.")) % words


def unmasking_sentence(public: ChiamataPublic, seating: Seating) -> str:
    """Empty until the called card has been played."""
    if public.partner is None:
        return ""
    is_own, words = public.partner == seating.you, {"name": seating.names[public.partner]}
    if public.partner == public.auction.caller:
        return (_("You are playing alone!") if is_own else _("%(name)s is playing alone!")) % words
    if is_own:
        return _("Now everybody knows that you are the partner!")
    return _("%(name)s is the partner!") % words


def outcome_sentence(public: ChiamataPublic, seating: Seating) -> str:
    """Of a hand that is over. Empty if nobody bid."""
    callers = sorted(public.callers, key=lambda seat: seat != public.auction.caller)
    if not callers:
        return ""
    return _("%(names)s: %(taken)d, with %(target)d points needed.") % {
        "names": " + ".join(seating.names[seat] for seat in callers),
        "taken": public.callers_points,
        "target": public.auction.target,
    }
