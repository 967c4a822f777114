"""A puzzle in words: what is asked, what has gone, and afterwards why the answer is right."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.names import the_card
from games.puzzles.themes import Theme, theme_of
from games.rules import Card
from learning.puzzles.comparing import Comparison
from learning.puzzles.playing import Line

THEME_NAMES = {
    Theme.FACE_UP: gettext_lazy("Lose the trick, take the face-up card"),
    Theme.LOAD: gettext_lazy("Load your partner"),
    Theme.LAST_TRUMP: gettext_lazy("Keep the last trump"),
    Theme.DUCK: gettext_lazy("Let the trick go"),
    Theme.BANK: gettext_lazy("Bank the points"),
    Theme.SPEND_TRUMP: gettext_lazy("Spend a trump"),
    Theme.COUNT: gettext_lazy("Count the points"),
    Theme.LEAD: gettext_lazy("Choose the lead"),
    Theme.TAKE: gettext_lazy("Choose how to take"),
    Theme.DISCARD: gettext_lazy("Choose what to give"),
}


class Choice(NamedTuple):
    card: Card
    figure: int
    is_right: bool
    was_played: bool


def task_of(line: Line) -> str:
    if line.cards:
        return _("Now play it out: you need 61.")
    if line.position.exact:
        return _("Find the card that is sure to win the hand, then play it out.")
    return _("Find the card that gives the best chance of winning the hand.")


@dataclass(frozen=True)
class Answer:
    """Of a line that is over."""

    line: Line

    @property
    def headline(self) -> str:
        if self.line.is_solved:
            return _("Solved")
        return (
            _("The right card, but it slipped away")
            if self.line.began_right
            else _("Not that card")
        )

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison.of(self.line)

    @property
    def choices(self) -> list[Choice]:
        position, played = self.line.turning_point
        return [
            Choice(card, figure, card in position.right_cards, card == played)
            for card, figure in position.figures.items()
        ]

    @property
    def theme(self) -> str:
        position = self.comparison.position
        return str(THEME_NAMES[theme_of(position.view, self.comparison.right, position.exact)])

    @property
    def explanation(self) -> str:
        right = self.comparison.right
        why = self._figures if self.line.is_solved else self.comparison.gist(right)
        return " ".join([_("Play %(card)s.") % {"card": the_card(right)}, why])

    @property
    def fault(self) -> str:
        """What went wrong with the player's card, if anything did."""
        if self.line.is_solved:
            return ""
        wrong = self.comparison.wrong
        played = _("You played %(card)s.") % {"card": the_card(wrong)}
        return f"{played} {self.comparison.gist(wrong)}"

    @property
    def _figures(self) -> str:
        figures = self.line.position.figures
        if self.line.position.exact:
            words = _("It is sure of %(best)d points, and a wrong card of only %(rest)d.")
        else:
            words = _(
                "With a tie as half, it wins about %(best)d times in 100, "
                "and a wrong card %(rest)d at most."
            )
        return words % {
            "best": figures[self.comparison.right],
            "rest": figures[self.comparison.wrong],
        }
