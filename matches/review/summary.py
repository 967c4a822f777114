"""The review's front page: the result, and what the analysis made of it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.analysis.turning_points import Decider, Haul, deciding_trick, haul_of
from games.analysis.verdicts import LEAST_LOSS, Estimate, Split, outcome
from games.rules import AnyPublic, Score
from matches.fair_deal import check_url
from matches.models import StoredHand
from matches.review.analysing import is_passed_out, match_accuracy
from matches.review.charts import ChanceChart
from matches.review.notes import GRADE_NAMES, Note, notes_on
from matches.review.retrying import original_url
from matches.review.reviews import Review

COSTLIEST = 3
BAR_REACH = 100  # Either side of the middle of its viewBox.


class Share(NamedTuple):
    """A row of the split into luck and play."""

    name: str
    amount: int
    figure: str
    margin: str
    bar_start: int
    bar_width: int


@dataclass(frozen=True)
class HandSummary:
    review: Review
    stored: StoredHand
    last_number: int  # Further on, where it stands for several passed deals in a row.

    @property
    def is_passed_out(self) -> bool:
        return is_passed_out(self.review.match, self.stored)

    @property
    def points(self) -> tuple[int, ...]:
        """The result, the seat's own first."""
        return self.review.seating.ours_first(self.review.match.points[self.stored.number - 1])

    @property
    def figures(self) -> str:
        return self.review.presenter.figures(self.points)

    @property
    def contract_line(self) -> str:
        return self.review.presenter.contract_line(self.publics[-1])

    @property
    def tie_line(self) -> str:
        return self.review.presenter.tie_line(self.publics[-1])

    @cached_property
    def publics(self) -> list[AnyPublic]:
        return [position.public for position in self.stored.replay(self.review.match.variant)]

    @cached_property
    def notes(self) -> list[Note]:
        analysed = self.review.analysed(self.stored)
        if not (analysed and analysed.verdicts):
            return []
        return [note for note in notes_on(self.review, self.stored, self.publics) if note.verdict]

    @cached_property
    def decider(self) -> Decider | None:
        return deciding_trick(self.publics[-1])

    @property
    def decider_url(self) -> str:
        number = self.decider.number if self.decider else 0
        step = next(n for n, public in enumerate(self.publics) if len(public.tricks) == number)
        return self.review.position_url(self.stored.number, step)

    @property
    def decider_name(self) -> str:
        return self.review.seating.names[self.decider.trick.winner] if self.decider else ""

    @property
    def hauls(self) -> list[tuple[str, Haul]]:
        seating = self.review.seating
        return [(seating.side_names[s], haul_of(self.publics[-1], s)) for s in seating.sides]

    @cached_property
    def chart(self) -> ChanceChart | None:
        return ChanceChart.of(self.notes, outcome(self.review.match.variant, self.points, 0))

    @property
    def url(self) -> str:
        return self.review.position_url(self.stored.number, 0)

    @property
    def check_url(self) -> str:
        return check_url(self.stored)


@dataclass(frozen=True)
class Summary:
    review: Review

    @cached_property
    def hands(self) -> list[HandSummary]:
        return [HandSummary(self.review, run[0], run[-1].number) for run in self.review.runs]

    @property
    def sides(self) -> list[tuple[str, str]]:
        """Each side's name and its hands won or game points, the seat's own first."""
        match, seating = self.review.match, self.review.seating
        totals, shown = match.standing.totals, self.review.presenter.total
        return [(seating.side_names[side], shown(totals[side])) for side in seating.sides]

    @property
    def score(self) -> Score | None:
        return self.review.match.score_of(self.review.seat.side)

    @property
    def original_url(self) -> str | None:
        return original_url(self.review.match)

    @property
    def began_part_way(self) -> bool:
        return any(stored.given for stored in self.review.hands)

    @property
    def replay_url(self) -> str | None:
        return self.review.position_url(1, 0) if self.review.replayable else None

    @property
    def resigned_url(self) -> str | None:
        stored = self.review.resigned_hand
        return self.review.position_url(stored.number, 0) if stored else None

    @property
    def people(self) -> list[tuple[int, str]]:
        people = [seat for seat in self.review.seats if seat.is_person]
        return [(seat.number, self.review.seating.names[seat.number]) for seat in people]

    @cached_property
    def accuracy(self) -> float | None:
        review = self.review
        if review.analysis is None:
            return None
        return match_accuracy(review.hands, review.analysis, review.seat.number)

    @property
    def errors(self) -> list[tuple[str, int]]:
        counts = Counter(
            note.verdict.grade for note in self._notes if note.verdict and note.is_error
        )
        return [(str(GRADE_NAMES[grade]), counts[grade]) for grade in reversed(LEAST_LOSS)]

    @property
    def assisted(self) -> int:
        return sum(bool(note.assist) for note in self._notes)

    @cached_property
    def costliest(self) -> list[Note]:
        """Errors first. A loss that may be only noise is listed after them, as a close call."""
        losses = {
            note: note.verdict.loss.mean for note in self._notes if note.verdict and note.is_costly
        }
        return sorted(losses, key=lambda note: (not note.is_error, -losses[note]))[:COSTLIEST]

    @cached_property
    def split(self) -> Split:
        analysed = filter(None, map(self.review.analysed, self.review.hands))
        variant, seat = self.review.match.variant, self.review.seat.number
        return sum((hand.split(variant, seat) for hand in analysed), Split())

    @property
    def luck_in_words(self) -> str:
        luck = self.split.luck
        if len(self.review.seating.sides) > 2:
            return ""  # It cannot be told apart from how the others played.
        if abs(luck.mean) <= luck.margin:
            return _("The luck of the cards was about even.")
        ours, theirs = self.review.seating.sides
        winner = ours if luck.mean > 0 else theirs
        if self.review.visitor is None:
            return _("The cards favoured one side: %(side)s.") % {
                "side": self.review.seating.side_names[winner]
            }
        if winner == self.review.visitor.side:
            return _("The cards were with you.")
        return _("The cards were against you.")

    @cached_property
    def shares(self) -> list[Share]:
        """Luck, each part of the play, and last the result, which is their sum to the unit."""
        split, review = self.split, self.review
        own = _("Your play") if review.is_own else _("%(name)s’s play") % {"name": review.seat.name}
        plays: list[tuple[str, Estimate]] = [(own, split.own)]
        if review.match.variant.has_partners:
            plays += [(_("Partner’s play"), split.partner), (_("Opponents’ play"), split.opponents)]
        elif len(review.seating.sides) == 2:
            plays += [(_("Opponent’s play"), split.opponents)]
        luck = round(split.result) - sum(round(play.mean) for _name, play in plays)
        rest = _("Luck, and the moves given") if self.began_part_way else _("Luck of the cards")
        if len(plays) == 1:
            rest = _("Luck, and the others’ play")
        rows = [
            (rest, luck, round(split.luck.margin)),
            *((name, round(play.mean), round(play.margin)) for name, play in plays),
            (_("Result"), round(split.result), None),
        ]
        scale = BAR_REACH / max(50, *(abs(row[1]) for row in rows))
        in_units = review.presenter.amount
        return [
            Share(
                name,
                amount,
                "+" * (amount > 0) + in_units(amount),
                in_units(margin) if margin else "",
                round(min(amount, 0) * scale),
                round(abs(amount) * scale),
            )
            for name, amount, margin in rows
        ]

    @cached_property
    def _notes(self) -> list[Note]:
        """Of every hand, since earlier releases judged passed deals too."""
        listed = {hand.stored: hand for hand in self.hands}
        hands = (listed.get(s) or HandSummary(self.review, s, s.number) for s in self.review.hands)
        return [note for hand in hands for note in hand.notes]
