"""What was played since a player's last choice, for somebody who comes back after hours."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.rules import AnyPublic, AnyView
from matches.cards_gone import cards_gone
from matches.presenters import AnyPresenter
from matches.presenters.presenter import Event
from matches.state import MatchState
from matches.table.events import events_between, events_since
from matches.table.parts import TrickShown
from matches.table.results import hand_headline
from matches.table.tricks import cards_played, trick_shown
from matches.turns import last_choice

TOLD_BY_THE_CARDS = ("play", "draw", "gather")


class Line(NamedTuple):
    """A finished trick, or else a sentence."""

    trick: TrickShown | None = None
    sentence: str = ""
    is_result: bool = False


class Recap:
    """`seen_ply` is what the player's screen shows, or None if they have only just come."""

    def __init__(
        self,
        state: MatchState,
        views: Sequence[AnyView],
        presenter: AnyPresenter,
        seen_ply: int | None,
    ) -> None:
        public, seating = views[-1].public, presenter.seating
        chose_at = last_choice(state.positions, state.stored, seating.viewer)
        earlier, left_at = _hand_before(state, seating.viewer) if chose_at is None else ([], 0)
        self.lines: list[Line] = []
        self.ending: list[Event] = []  # Of that hand, to be acted out before the new deal.
        if earlier:
            self.lines += _lines(earlier[left_at:], presenter)
            self.lines.append(_result(earlier[-1].public, presenter))
        self.lines += _lines(views[chose_at or 0 :], presenter)
        self.on_the_table = cards_played(public, public.trick_leader, public.trick, seating)
        self.gone = cards_gone(public)

        if seen_ply is None:
            last_moved = chose_at == len(views) - 2
            self.is_open = bool(self.lines) and not last_moved
        else:
            self.is_open = bool(earlier) and seen_ply < state.dealt_at
            if self.is_open and (seen := len(earlier) - (state.dealt_at - seen_ply)) >= 0:
                self.ending = events_since(earlier, seen, presenter)

    @property
    def ending_told(self) -> str:
        """For a screen reader."""
        results = [line.sentence for line in self.lines if line.is_result and self.is_open]
        return " ".join([*(event.sentence for event in self.ending), *results])


def _hand_before(state: MatchState, viewer: int) -> tuple[list[AnyView], int]:
    """Its views, and the one in which the viewer last chose."""
    stored = state.match.hands.filter(number=state.stored.number - 1).first()
    if stored is None:
        return [], 0
    positions = stored.replay(state.match.variant)
    return [each.view(viewer) for each in positions], last_choice(positions, stored, viewer) or 0


def _result(public: AnyPublic, presenter: AnyPresenter) -> Line:
    sentence = presenter.ending_line(public)
    if public.winners:
        sentence += f" {hand_headline(public, presenter.seating.sides[0])}."
    return Line(sentence=sentence, is_result=True)


def _lines(views: Sequence[AnyView], presenter: AnyPresenter) -> Iterator[Line]:
    number = len(views[0].public.tricks)
    for event in events_between(views, presenter):
        if event.kind == "gather":
            number += 1
            words = _("Trick %(number)s") % {"number": number}
            yield Line(trick_shown(views[-1].public, number, presenter.seating, words))
        elif event.sentence and event.kind not in TOLD_BY_THE_CARDS:
            yield Line(sentence=event.sentence)
