"""A move of a finished hand, with what the review has to say about it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from games import names
from games.analysis.verdicts import Grade, Verdict
from games.bots.reasons import keeps_as_much
from games.rules import AnyMove, AnyPublic, Card
from matches.models import Assist, StoredHand
from matches.presenters.presenter import ShownMove
from matches.review.chances import chances_of
from matches.review.reviews import Review

GRADE_NAMES = {
    Grade.SOUND: pgettext_lazy("grade of a move", "No error"),
    Grade.INACCURACY: pgettext_lazy("grade of a move", "Inaccuracy"),
    Grade.MISTAKE: pgettext_lazy("grade of a move", "Mistake"),
    Grade.BLUNDER: pgettext_lazy("grade of a move", "Blunder"),
}
LEAST_LOSS_LISTED = 1


class ChanceShown(NamedTuple):
    move: ShownMove
    chance: str
    margin: str
    was_played: bool


@dataclass(frozen=True, eq=False)
class Note:
    review: Review
    stored: StoredHand
    before: AnyPublic
    after: AnyPublic
    verdict: Verdict | None

    @property
    def move(self) -> AnyMove:
        return self.after.moves[-1]

    @property
    def said(self) -> list[str]:
        """What was heard since the move before this one, and then with it."""
        presenter = self.review.presenter
        events = presenter.events_with_the_card(self.before, self.after)
        return [*presenter.calls_said(self.before, self.index), *(e.sentence for e in events)]

    @property
    def index(self) -> int:
        return len(self.before.moves)

    @property
    def trick_number(self) -> int:
        return len(self.before.tricks) + 1

    @property
    def mover(self) -> str:
        return self.review.seating.names[self.before.turn]

    @property
    def played(self) -> ShownMove:
        return self._shown(self.move)

    @property
    def better(self) -> ShownMove | None:
        """Not while others have yet to play these cards: it is mostly Hard's own move."""
        better = self.verdict and not self.review.match.is_private and self.verdict.better
        return self._shown(better) if better else None

    @property
    def assist(self) -> str:
        assist = self.stored.assists.get(str(self.index))
        return str(Assist(assist).label) if assist else ""

    @property
    def is_error(self) -> bool:
        """A move that the person did not choose unaided is not held against them."""
        return self.verdict is not None and self.verdict.grade != Grade.SOUND and not self.assist

    @property
    def is_costly(self) -> bool:
        """An error, or a close call: a loss that is small, or may be only noise."""
        verdict = self._own_verdict
        return verdict is not None and verdict.loss.mean >= LEAST_LOSS_LISTED

    @property
    def grade(self) -> str:
        if self._own_verdict is None:
            return ""
        is_close_call = self.is_costly and not self.is_error
        return _("Close call") if is_close_call else str(GRADE_NAMES[self._own_verdict.grade])

    @property
    def _own_verdict(self) -> Verdict | None:
        """Unless the move was forced, or not the person's unaided choice."""
        return self.verdict if self.verdict and self.verdict.mattered and not self.assist else None

    @property
    def reason(self) -> str:
        reason = self.verdict and self.better and self.verdict.reason
        # An analysis by an earlier version may hold a reason that fits both moves.
        if not reason or keeps_as_much(self.move, reason, self.before.trump):
            return ""
        return str(names.REASONS[reason])

    @property
    def chance(self) -> str:
        return self.review.presenter.chance(self.verdict.chance) if self.verdict else ""

    @property
    def chance_line(self) -> str:
        return self.review.presenter.chance_line(self.verdict.chance) if self.verdict else ""

    @property
    def loss_line(self) -> str:
        return self.review.presenter.loss_line(self.verdict) if self.verdict else ""

    @cached_property
    def chances(self) -> list[ChanceShown]:
        """Of every move, if the choice mattered. Like `better`, not while a challenge is open."""
        verdict = self.verdict
        if not (verdict and verdict.mattered) or self.review.match.is_private:
            return []
        presenter = self.review.presenter
        shown = [
            ChanceShown(
                self._shown(move),
                presenter.chance(chance),
                presenter.amount(margin) if margin else "",
                was_played=move == self.move,
            )
            for move, chance, margin in chances_of(verdict, self.before.variant)
        ]
        return shown if len(shown) > 1 else []

    @property
    def chances_legend(self) -> str:
        if self.verdict and self.verdict.exact:
            legend = _("These figures are exact, with best play by both.")
        else:
            legend = _("Estimates. A gap from the move played that is within the ± may be noise.")
        if self.before.trump and len(self.chances) < self.before.held_count(self.before.turn):
            return " ".join([legend, _("This older analysis kept no figure for the other cards.")])
        return legend

    @property
    def url(self) -> str:
        return self.review.position_url(self.stored.number, self.index + 1)

    @property
    def retry_url(self) -> str | None:
        is_ours = self.before.turn == self.review.seat.number
        had_choice = self.before.held_count(self.before.turn) > 1
        return self.review.retry_url(self.stored, self.index) if is_ours and had_choice else None

    def _shown(self, move: AnyMove) -> ShownMove:
        if isinstance(move, Card):
            return ShownMove(move, move, names.card_name(move))
        return self.review.presenter.move_without_a_card(self.before, move)


def notes_on(review: Review, stored: StoredHand, publics: list[AnyPublic]) -> list[Note]:
    """One for each move of the hand. Only the review's own seat gets verdicts."""
    analysed = review.analysed(stored)
    verdicts = analysed.verdicts_of(review.seat.number) if analysed else []
    by_index = {verdict.index: verdict for verdict in verdicts if verdict.index >= stored.given}
    return [
        Note(review, stored, before, after, by_index.get(index))
        for index, (before, after) in enumerate(pairwise(publics))
    ]
