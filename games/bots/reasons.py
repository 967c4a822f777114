"""Why a move makes sense, in a sentence that is true whatever the hidden cards are."""

from collections import Counter
from enum import StrEnum
from typing import cast

from games.bots.bitboards import HEAVY
from games.bots.exact_ending import can_count, exact_points
from games.bots.talking import has_partner
from games.rules import SWAP, AnyMove, AnyView, Bid, Card, IllegalMoveError, Suit, View, beats
from games.rules.chiamata.auction import PASS, THROW_IN, TRUMPS_NAMED
from games.rules.swap import card_to_give
from games.rules.tricks import winning_position


class Reason(StrEnum):
    """Each comment is the exact sentence that the site shows."""

    # Swapping gives you a stronger trump.
    SWAP = "swap"
    # It is your last card.
    LAST_CARD = "last_card"
    # It is what your partner called for.
    ASKED_FOR = "asked_for"
    # This trick gives your side enough points to win the hand.
    WINS_HAND = "wins_hand"
    # With the stock gone the cards can be counted, and no other card ends with more points.
    COUNTED = "counted"
    # Your partner's trick is safe, so this adds points to it.
    LOADS_PARTNER = "loads_partner"
    # Your partner is winning the trick so far, and this adds points to it.
    BACKS_PARTNER = "backs_partner"
    # Your partner is winning the trick, so you can keep your trumps.
    LEAVES_TO_PARTNER = "leaves_to_partner"
    # Losing this trick gets you the face-up trump.
    DUCKS_FOR_FACE_UP = "ducks_for_face_up"
    # It takes the trick and its points without spending a trump.
    TAKES_WITHOUT_TRUMP = "takes_without_trump"
    # It trumps a trick that holds an ace or a three.
    TRUMPS_RICH_TRICK = "trumps_rich_trick"
    # It is sure to take the trick, and the points in it.
    TAKES_POINTS = "takes_points"
    # No card that your opponents could hold beats it.
    UNBEATABLE = "unbeatable"
    # It beats the cards played so far, so your opponents must beat it or lose the trick.
    TAKES_THE_LEAD = "takes_the_lead"
    # It leads no points and spends no trump.
    SAFE_LEAD = "safe_lead"
    # It risks the fewest points without spending a trump.
    CHEAPEST_LEAD = "cheapest_lead"
    # It keeps your aces and threes for a safer moment.
    KEEPS_HEAVY_CARDS = "keeps_heavy_cards"
    # There are no points in this trick yet, so it saves your trumps for a better one.
    SAVES_TRUMPS = "saves_trumps"
    # It adds no points to a trick that your opponents are winning.
    GIVES_NOTHING = "gives_nothing"
    # None of your cards can take this trick, and this one gives away the fewest points.
    GIVES_LEAST = "gives_least"
    # It keeps your trumps for later.
    KEEPS_TRUMPS = "keeps_trumps"
    # It is your lowest trump, so you keep the stronger ones.
    LOWEST_TRUMP = "lowest_trump"
    # Your cards look strong enough to call.
    WORTH_A_BID = "worth_a_bid"
    # Your cards look worth more if somebody else calls.
    NOT_WORTH_A_BID = "not_worth_a_bid"
    # Your cards are poor enough to ask for a new deal.
    POOR_HAND = "poor_hand"
    # None of your suits is longer.
    LONGEST_SUIT = "longest_suit"
    # No simple rule decides here: this is the computer's judgement.
    JUDGEMENT = "judgement"


ABOUT_KEEPING_TRUMPS = frozenset(
    {Reason.LEAVES_TO_PARTNER, Reason.SAVES_TRUMPS, Reason.KEEPS_TRUMPS, Reason.LOWEST_TRUMP}
)


def explain(view: AnyView, move: AnyMove) -> Reason:
    """The most telling reason that is true of this legal move."""
    if move not in view.legal:
        raise IllegalMoveError(f"seat {view.seat} cannot play {move}")
    if not isinstance(move, Card):
        return Reason.SWAP if move == SWAP else _reason_to_bid(view, Bid(move))
    if len(view.hand) == 1:
        return Reason.LAST_CARD
    return true_reasons(view, move)[0]


def true_reasons(view: AnyView, card: Card) -> list[Reason]:
    """The most telling first."""
    return [reason for reason, holds in _claims(view, card).items() if holds]


def explain_instead(view: AnyView, better: AnyMove, played: AnyMove) -> Reason | None:
    """The most telling reason that is true of the better move, and not of the one played."""
    if not (isinstance(better, Card) and isinstance(played, Card)):
        reason = explain(view, better)
        return None if reason in (Reason.JUDGEMENT, explain(view, played)) else reason
    of_played = _claims(view, played)
    reasons = (r for r, holds in _claims(view, better).items() if holds and not of_played[r])
    return next((r for r in reasons if not keeps_as_much(played, r, view.public.trump)), None)


def keeps_as_much(played: AnyMove, reason: Reason, trump: Suit | None) -> bool:
    """Whether the reason is about keeping cards that this move did not spend either."""
    if reason is Reason.KEEPS_HEAVY_CARDS:
        return not (isinstance(played, Card) and played.points >= HEAVY)
    return reason in ABOUT_KEEPING_TRUMPS and not (
        isinstance(played, Card) and played.suit == trump
    )


def _reason_to_bid(view: AnyView, bid: Bid) -> Reason:
    if bid == THROW_IN:
        return Reason.POOR_HAND
    if bid not in TRUMPS_NAMED:
        return Reason.NOT_WORTH_A_BID if bid == PASS else Reason.WORTH_A_BID
    lengths = Counter(card.suit for card in view.hand)
    is_longest = lengths[TRUMPS_NAMED[bid]] == max(lengths.values())
    return Reason.LONGEST_SUIT if is_longest else Reason.JUDGEMENT


def _claims(view: AnyView, card: Card) -> dict[Reason, bool]:
    """Whether each reason holds, the most telling first."""
    public, variant, trump = view.public, view.public.variant, view.public.trump
    seats, position, trick = variant.players, len(public.trick), (*public.trick, card)
    winner = winning_position(trick, trump)
    takes, follows = winner == position, position > 0
    is_ours = view.is_with(variant.seat_after(public.trick_leader, winner))
    partners, opponents = not takes and is_ours is True, is_ours is False
    is_last = position == seats - 1
    yet_to_play = [variant.seat_after(view.seat, n) for n in range(1, seats - position)]
    safe = is_last or not any(beats(other, trick[winner], trump) for other in threats(view))
    pot = sum(played.points for played in public.trick)
    stake = pot + card.points
    kept = [other for other in view.hand if other != card]
    is_plain, kept_trumps = card.suit != trump, [other for other in kept if other.suit == trump]
    keeps_trumps = is_plain and bool(kept_trumps)
    could_take = any(winning_position((*public.trick, other), trump) == position for other in kept)
    # The last card of the stock goes to the seat before the winner.
    gets_face_up = is_last and public.tricks_left == variant.cards_held + 1 and winner == 0
    # Before the last seat has played, a partner who follows might still overtake.
    sure = takes and safe and not variant.partner_plays_later(position)
    return {
        Reason.WINS_HAND: bool(is_ours)
        and safe
        and view.is_won_with(stake)
        and not view.is_won_with(0),
        Reason.ASKED_FOR: has_partner(view) and _is_asked_for(view, card),
        Reason.COUNTED: can_count(view) and _is_best_by_counting(view, card),
        Reason.LOADS_PARTNER: partners and safe and card.points > 0,
        Reason.LEAVES_TO_PARTNER: partners and keeps_trumps and not card.points,
        Reason.BACKS_PARTNER: partners and card.points > 0,
        Reason.DUCKS_FOR_FACE_UP: gets_face_up and could_take,
        Reason.TAKES_WITHOUT_TRUMP: sure and follows and is_plain and stake > 0,
        Reason.TRUMPS_RICH_TRICK: (
            takes
            and not is_plain
            and all(played.suit != trump for played in public.trick)
            and any(played.points >= HEAVY for played in public.trick)
        ),
        Reason.TAKES_POINTS: sure and follows and stake > 0,
        Reason.UNBEATABLE: takes and safe and not is_last,
        Reason.TAKES_THE_LEAD: takes and follows and not all(map(view.is_with, yet_to_play)),
        Reason.SAFE_LEAD: not follows and is_plain and not card.points,
        Reason.CHEAPEST_LEAD: (
            not follows
            and is_plain
            and card.points < HEAVY
            and all(other.suit == trump or other.points >= card.points for other in kept)
        ),
        Reason.SAVES_TRUMPS: opponents and not stake and keeps_trumps and could_take,
        Reason.GIVES_NOTHING: opponents and not card.points,
        Reason.GIVES_LEAST: (
            opponents and not could_take and all(other.points >= card.points for other in kept)
        ),
        Reason.KEEPS_HEAVY_CARDS: (
            card.points < HEAVY and any(other.points >= HEAVY for other in kept)
        ),
        Reason.KEEPS_TRUMPS: keeps_trumps,
        Reason.LOWEST_TRUMP: (
            not is_plain
            and bool(kept_trumps)
            and all(other.strength > card.strength for other in kept_trumps)
        ),
        Reason.JUDGEMENT: True,
    }


def _is_asked_for(view: View, card: Card) -> bool:
    public = view.public
    return view.call is not None and view.call.is_met_by(card, public.trick, public.trump)


def threats(view: AnyView) -> tuple[Card, ...]:
    """The cards that another seat might play to this trick, if need be after a swap."""
    unseen = view.unplaced if has_partner(view) else view.unseen
    face_up = cast(View, view).public.face_up if view.public.variant.has_swap else None
    return (*unseen, face_up) if face_up and card_to_give(face_up) in unseen else unseen


def _is_best_by_counting(view: View, card: Card) -> bool:
    points = exact_points(view)
    return points[card] == max(points.values())
