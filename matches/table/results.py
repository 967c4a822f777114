"""The result of a hand, or of the match, from one side's point of view."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import Score, hand_winner
from games.rules.cards import PACK_POINTS
from games.rules.score import PER_HAND_DENIED, PER_HAND_WON
from matches.fair_deal import Deal
from matches.models import Ending
from matches.seating import Seating
from matches.state import MatchState


@dataclass(frozen=True)
class ResultShown:
    headline: str
    outcome: str  # won, lost or tied.
    hands: list[tuple[int, int]]  # The card points of each hand, ours first.
    score: Score | None
    reveal: Deal | None  # The salt and deck of a hand that has been played out.
    sentence: str

    @property
    def earned(self) -> list[tuple[str, int]]:
        """What the score was given for. What earned nothing is left out."""
        if self.score is None:
            return []
        won, denied = self.score.hands_won // PER_HAND_WON, self.score.hands_denied
        for_hands = ngettext("You won %(hands)d hand", "You won %(hands)d hands", won)
        for_defence = _("You lost none")
        if denied == PER_HAND_DENIED:
            for_defence = _("You lost only one")
        parts = [
            (for_hands % {"hands": won}, self.score.hands_won),
            (for_defence, denied),
            (_("You won the match"), self.score.match_won),
            (_("Your points above 60"), self.score.margin),
        ]
        return [(words, points) for words, points in parts if points]


def result_for(state: MatchState, seating: Seating) -> ResultShown | None:
    match, side, stored = state.match, seating.sides[0], state.stored
    played_out = state.hand.public.is_over
    if not (played_out or match.is_over):
        return None
    hands = [seating.ours_first(points) for points in match.points]
    if match.is_over:
        winner, headline = match.standing.winner, _match_headline(state, seating.viewer)
    else:
        winner, headline = hand_winner(match.points[-1]), _hand_headline(*hands[-1])
    is_won = state.seats[seating.viewer].won if match.is_over else winner == side
    sentence = f"{headline}."
    if played_out:
        ours, theirs = hands[-1]
        sentence += " " + _("Points: %(ours)d to %(theirs)d.") % {"ours": ours, "theirs": theirs}
    return ResultShown(
        headline,
        "tied" if winner is None else "won" if is_won else "lost",
        hands,
        match.score_of(side),
        Deal(stored.salt, stored.cards) if played_out else None,
        sentence,
    )


def _hand_headline(ours: int, theirs: int) -> str:
    if ours == PACK_POINTS:
        return _("You win the hand with all 120 points")
    if ours == theirs:
        return _("A tie: this hand counts for nobody")
    return _("You win the hand") if ours > theirs else _("You lose the hand")


def _match_headline(state: MatchState, viewer: int) -> str:
    match, seat = state.match, state.seats[viewer]
    side = seat.side
    if match.is_aborted:
        if seat.has_forfeited:
            return _("Called off: you made no first move")
        return _("Called off: somebody made no first move")
    if seat.has_forfeited:
        return _("Your time ran out: you lose")
    if match.ending == Ending.OUT_OF_TIME and match.clocked:
        is_won = match.standing.winner == side
        return _("Their time ran out: you win") if is_won else _("You lose the match")
    if match.ending == Ending.PLAYED_OUT:
        return _("You win the match") if match.standing.winner == side else _("You lose the match")
    if match.ending == Ending.OUT_OF_TIME:
        return _("Time ran out for this match")
    if match.resigned != side:
        return _("The other side resigned: you win")
    return _("Your side resigned") if match.variant.has_partners else _("You resigned")
