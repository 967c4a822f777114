"""A puzzle in words: what is asked, what has gone, and afterwards why the answer is right."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.names import the_card
from games.puzzles.themes import Theme, theme_of
from games.rules import Card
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
# Each is true wherever `theme_of` gives its theme.
WHAT_IT_DOES = {
    Theme.FACE_UP: gettext_lazy(
        "Play %(card)s: you lose this trick, so you draw the face-up card."
    ),
    Theme.LOAD: gettext_lazy(
        "Play %(card)s: it adds points to a trick that your partner is winning."
    ),
    Theme.LAST_TRUMP: gettext_lazy("Play %(card)s, and keep your only trump."),
    Theme.DUCK: gettext_lazy(
        "Play %(card)s, although another of your cards could beat what is there."
    ),
    Theme.BANK: gettext_lazy("Play %(card)s: it beats what is there, and adds its own points."),
    Theme.SPEND_TRUMP: gettext_lazy("Play %(card)s: this is the moment for a trump."),
    Theme.COUNT: gettext_lazy(
        "Play %(card)s. What has gone tells you the unseen cards, so you can work it out."
    ),
    Theme.LEAD: gettext_lazy("Lead %(card)s."),
    Theme.TAKE: gettext_lazy("Play %(card)s: it beats what is there."),
    Theme.DISCARD: gettext_lazy("Play %(card)s, and keep the rest."),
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

    @property
    def choices(self) -> list[Choice]:
        position = self.line.position
        return [
            Choice(card, figure, card in position.right_cards, card == self.line.cards[0])
            for card, figure in position.figures.items()
        ]

    @property
    def theme(self) -> str:
        return str(THEME_NAMES[self._theme])

    @property
    def explanation(self) -> str:
        position = self.line.position
        figures = {
            "best": position.figures[self._card],
            "rest": max(
                f for card, f in position.figures.items() if card not in position.right_cards
            ),
        }
        if position.exact:
            why = _("It is sure of %(best)d points, and a wrong card of only %(rest)d.")
        else:
            why = _(
                "With a tie as half, it wins about %(best)d times in 100, "
                "and a wrong card %(rest)d at most."
            )
        return f"{str(WHAT_IT_DOES[self._theme]) % {'card': the_card(self._card)}} {why % figures}"

    @property
    def _card(self) -> Card:
        return self.line.cards[0] if self.line.began_right else self.line.position.solution

    @property
    def _theme(self) -> Theme:
        return theme_of(self.line.position.view, self._card, self.line.position.exact)
