"""One position of a puzzle's line, with every card open and a remark on each move."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from games.names import card_name, the_card
from games.rules import Card, Hand, beats
from games.rules.tricks import winning_position
from learning.models import Puzzle
from learning.puzzles import certainties
from learning.puzzles.comparing import Case, Comparison
from matches.cards_gone import SuitGone, cards_gone
from matches.presenters import AnyPresenter
from matches.review.felt import Felt, Link, step_links, trick_ends


class Remark(NamedTuple):
    mover: str
    move: str
    sentence: str


@dataclass(frozen=True)
class Walkthrough:
    puzzle: Puzzle
    comparison: Comparison
    presenter: AnyPresenter
    is_right: bool  # Which of the two lines it is.
    step: int

    @property
    def card(self) -> Card:
        return self.comparison.right if self.is_right else self.comparison.wrong

    @cached_property
    def hands(self) -> list[Hand]:
        return self.comparison.line(self.card)

    @property
    def is_at_end(self) -> bool:
        return self.step == len(self.hands) - 1

    @cached_property
    def felt(self) -> Felt:
        better = [] if self.step else [self.comparison.right]
        return Felt(self.presenter, self.hands, self.step, all_open=True, better=better)

    @property
    def gone(self) -> list[SuitGone]:
        return cards_gone(self.felt.public)

    @property
    def title(self) -> str:
        return _("If you play %(card)s") % {"card": the_card(self.card)}

    @property
    def steps(self) -> list[Link]:
        last = len(self.hands) - 1
        return step_links(
            self.step,
            self._stops,
            lambda step: self._url(self.is_right, step) if 0 <= step <= last else None,
        )

    @property
    def cases(self) -> list[tuple[Case, str]]:
        """Each with the address of the start of its line."""
        right, wrong = self.comparison.cases
        return [(right, self._url(True, 0)), (wrong, self._url(False, 0))]

    @property
    def other_line(self) -> Link:
        other = self.comparison.wrong if self.is_right else self.comparison.right
        label = _("Now see %(card)s") % {"card": the_card(other)}
        return Link("other-line", label, self._url(not self.is_right, 0))

    @property
    def remarks(self) -> list[Remark]:
        """On the moves of the trick that is on the table."""
        start = max((stop for stop in self._stops if stop < self.step), default=0)
        return [self._remark(index) for index in range(start, self.step)]

    @property
    def outcome(self) -> Iterator[str]:
        """Of the trick that has just been taken."""
        if not self.felt.finished_trick:
            return
        before, public = self.hands[self.step - 1].public, self.hands[self.step].public
        yield self.presenter.points_line(public)
        if before.stock_size and (taker := public.bottom_taker) is not None:
            words = {"name": self.presenter.seating.names[taker], "card": the_card(public.bottom)}
            if taker == self.comparison.view.seat:
                yield _("You draw %(card)s.") % words
            else:
                yield _("%(name)s draws the face-up card.") % words
        if self.is_at_end and not public.winners:
            yield _("The hand is a tie.")
        elif self.is_at_end and self.comparison.view.side in public.winners:
            yield _("Your side wins the hand.")
        elif self.is_at_end:
            yield _("The other side wins the hand.")

    @cached_property
    def _stops(self) -> list[int]:
        return [0, *trick_ends(self.hands)]

    def _remark(self, index: int) -> Remark:
        hand, move = self.hands[index], self.hands[index + 1].public.moves[-1]
        seat, view = hand.public.turn, self.comparison.view
        name = self.presenter.seating.names[seat]
        if not isinstance(move, Card):
            return Remark(name, self.presenter.move_without_a_card(hand.public, move).name, "")
        if not index:
            sentence = certainties.this_trick(view, move)
        elif seat == view.seat:
            sentence = certainties.reason_for(hand.view(seat), move)
        else:
            sentence = "" if view.is_with(seat) else straits(hand, move, name)
        return Remark(name, card_name(move), sentence)

    def _url(self, is_right: bool, step: int) -> str:
        url = reverse("learning:why", args=[self.puzzle.pk, step])
        # On a phone the words fit under the table only with the site's header scrolled away.
        return f"{url}#replay" if is_right else f"{url}?card=wrong#replay"


def straits(hand: Hand, card: Card, name: str) -> str:
    """What an opponent's cards left them to choose from."""
    public, trump, seat = hand.public, hand.public.trump, hand.public.turn
    held, next_held = hand.held[seat], hand.held[public.variant.seat_after(seat)]
    if not public.trick:
        is_cornered = all(any(beats(ours, led, trump) for ours in next_held) for led in held)
        if is_cornered and len(held) > 1 and not public.variant.has_partners:
            return _("Whatever %(name)s leads, you can beat it.") % {"name": name}
        return ""
    place = winning_position(public.trick, trump)
    if public.variant.same_side(seat, public.variant.seat_after(public.trick_leader, place)):
        return ""
    best = public.trick[place]
    takers = [each for each in held if beats(each, best, trump)]
    words = ""
    if not takers and all(each.points for each in held):
        words = _("%(name)s cannot beat %(card)s, and has to add points.")
    elif not takers:
        words = _("%(name)s holds nothing that beats %(card)s.")
    elif card not in takers:
        words = _("%(name)s could beat %(card)s, but lets it go.")
    elif best.suit != trump and all(each.suit == trump for each in takers):
        words = _("%(name)s has to spend a trump to beat %(card)s.")
    return words % {"name": name, "card": the_card(best)}
