"""What a card does, in sentences that are true however the hidden cards lie."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.bots.reasons import Reason, keeps_as_much, threats, true_reasons
from games.names import REASONS, the_card
from games.rules import Card, View, beats
from games.rules.tricks import winning_position

# They are true, and teach nothing.
UNHELPFUL = frozenset({Reason.COUNTED, Reason.JUDGEMENT})
# The other sentences here do not say these already.
WORTH_ADDING = frozenset(
    {
        Reason.WINS_HAND,
        Reason.ASKED_FOR,
        Reason.LOADS_PARTNER,
        Reason.BACKS_PARTNER,
        Reason.LEAVES_TO_PARTNER,
        Reason.TRUMPS_RICH_TRICK,
        Reason.GIVES_NOTHING,
        Reason.GIVES_LEAST,
    }
)


def is_all_known(view: View) -> bool:
    """Whether counting places every card that the player cannot see."""
    public, known = view.public, view.public.known_holders
    holders = list(known.values())
    unsure = [
        seat
        for seat in public.variant.seats
        if not view.is_with(seat) and public.held_count(seat) > holders.count(seat)
    ]
    unknown = [card for card in view.unseen if card not in known]
    return len(unknown) <= 1 or (not public.stock_size and len(unsure) == 1)


def reason_for(view: View, card: Card) -> str:
    """Blank if there was no choice, or no simple reason."""
    reasons = (each for each in true_reasons(view, card) if each not in UNHELPFUL)
    return next((str(REASONS[each]) for each in reasons), "") if len(view.hand) > 1 else ""


def reason_instead(view: View, right: Card, wrong: Card) -> str:
    """One that is true of the right card, and not of the wrong one."""
    telling = WORTH_ADDING.difference(true_reasons(view, wrong))
    reasons = (each for each in true_reasons(view, right) if each in telling)
    trump = view.public.trump
    return next((str(REASONS[r]) for r in reasons if not keeps_as_much(wrong, r, trump)), "")


def this_trick(view: View, card: Card) -> str:
    public, trick = view.public, (*view.public.trick, card)
    place = winning_position(trick, public.trump)
    winner = public.variant.seat_after(public.trick_leader, place)
    points = sum(each.points for each in trick)
    if len(trick) == public.variant.players:
        return _finished(view, winner, points)
    if view.is_with(winner):
        return _contested(view, trick[place], points)
    words = ngettext(
        "It leaves the other side winning the trick so far, with %(points)d point in it.",
        "It leaves the other side winning the trick so far, with %(points)d points in it.",
        points,
    )
    return words % {"points": points}


def last_draw(view: View, card: Card, other: Card) -> str:
    """Who gets the face-up card, if the choice between the two cards settles that."""
    after, otherwise = view.public.after(card), view.public.after(other)
    if after.bottom_taker is None or after.bottom_taker == otherwise.bottom_taker:
        return ""
    if after.bottom_taker == view.seat:
        words = _("You then draw the face-up card, %(card)s.")
    elif view.is_with(after.bottom_taker):
        words = _("Your partner then draws the face-up card, %(card)s.")
    else:
        words = _("The other side then draws the face-up card, %(card)s.")
    return words % {"card": the_card(after.bottom)}


def next_lead(view: View, card: Card, other: Card) -> str:
    """Who leads to the next trick, if the choice between the two cards settles that."""
    after, otherwise = view.public.after(card), view.public.after(other)
    if after.turn == otherwise.turn:
        return ""
    if after.turn == view.seat:
        return _("You have to lead to the next trick.")
    if after.turn == after.variant.seat_after(view.seat):
        return _("The other side has to lead next, and you play last.")
    return ""


def what_it_spends(view: View, wrong: Card, right: Card) -> str:
    """Blank unless it is a trump that the right card would have saved."""
    trump = view.public.trump
    if wrong.suit != trump or beats(right, wrong, trump):
        return ""
    if right.suit == trump:
        return _("It spends the stronger trump.")
    is_only = sum(card.suit == trump for card in view.hand) == 1
    return _("It spends your only trump.") if is_only else _("It spends a trump.")


def what_it_keeps(view: View, right: Card, wrong: Card) -> str:
    """Playing one card keeps the other. Blank if that one is nothing special."""
    trump, words = view.public.trump, ""
    others = filter(None, [*view.unseen, view.public.face_up])
    if wrong.suit == trump and not beats(right, wrong, trump):
        if not any(beats(other, wrong, trump) for other in others):
            words = _("It keeps %(card)s, a trump that the other side cannot beat.")
        elif sum(card.suit == trump for card in view.hand) == 1:
            words = _("It keeps your only trump, %(card)s.")
        elif right.suit == trump:
            words = _("It keeps the stronger trump, %(card)s.")
        else:
            words = _("It spends no trump, and keeps %(card)s.")
    elif wrong.points > right.points:
        words = ngettext(
            "It keeps %(card)s and its %(points)d point for a later trick.",
            "It keeps %(card)s and its %(points)d points for a later trick.",
            wrong.points,
        )
    elif wrong.suit != trump and not wrong.points and (right.points or right.suit == trump):
        words = _("It keeps %(card)s, which you can throw later without giving points.")
    return words % {"card": the_card(wrong), "points": wrong.points}


def _finished(view: View, winner: int, points: int) -> str:
    if winner == view.seat:
        words = ngettext(
            "It takes the trick, with %(points)d point.",
            "It takes the trick, with %(points)d points.",
            points,
        )
    elif view.is_with(winner):
        words = ngettext(
            "It leaves the trick to your partner, with %(points)d point.",
            "It leaves the trick to your partner, with %(points)d points.",
            points,
        )
    else:
        words = ngettext(
            "It gives the other side the trick, with %(points)d point.",
            "It gives the other side the trick, with %(points)d points.",
            points,
        )
    return words % {"points": points}


def _contested(view: View, best: Card, points: int) -> str:
    """The player's side is winning so far, with `best`, and the other has yet to answer."""
    trump = view.public.trump
    dangers = [card for card in threats(view) if beats(card, best, trump)]
    if not dangers:
        words = ngettext(
            "It makes sure of the trick and its %(points)d point: the other side cannot beat "
            "%(card)s.",
            "It makes sure of the trick and its %(points)d points: the other side cannot beat "
            "%(card)s.",
            points,
        )
        if not points:
            words = _("It makes sure of the trick: the other side cannot beat %(card)s.")
    elif best.suit == trump:
        words = ngettext(
            "It leaves %(points)d point on the table, and a higher trump is still out.",
            "It leaves %(points)d points on the table, and a higher trump is still out.",
            points,
        )
        if not points:
            words = _("It risks no points, and a higher trump is still out.")
    elif all(card.suit == trump for card in dangers):
        words = ngettext(
            "It leaves %(points)d point on the table, and the other side must spend a trump to "
            "take it.",
            "It leaves %(points)d points on the table, and the other side must spend a trump to "
            "take them.",
            points,
        )
        if not points:
            words = _("It risks no points, and the other side must spend a trump to beat %(card)s.")
    else:
        words = ngettext(
            "It leaves %(points)d point on the table, and a higher card of the same suit is still "
            "out.",
            "It leaves %(points)d points on the table, and a higher card of the same suit is still "
            "out.",
            points,
        )
        if not points:
            words = _("It risks no points, and a higher card of the same suit is still out.")
    return words % {"card": the_card(best), "points": points}
