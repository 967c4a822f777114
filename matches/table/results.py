"""The result of a hand, or of the match, from one side's point of view."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import AnyPublic, Score, Standing
from games.rules.cards import PACK_POINTS
from games.rules.score import PER_HAND_DENIED, PER_HAND_WON
from games.rules.standing import lead_of
from matches import endings
from matches.fair_deal import Deal
from matches.models import Ending
from matches.presenters import AnyPresenter
from matches.seating import Seating
from matches.state import MOST_PASSED_DEALS, MatchState
from matches.table.parts import Moment

PASSES_WARNED_OF = 3
MOST_HANDS_LISTED = 7  # More would push the buttons off a phone. The review has them all.
CLOSE_MARGIN = 8  # In points: a king in the other pile would make up this much.


@dataclass(frozen=True)
class ResultShown:
    headline: str
    outcome: str  # won, lost or tied.
    moment: Moment
    hands: list[tuple[str, bool]]  # The card points of each hand, ours first, and if we won it.
    score: Score | None
    reveal: Deal | None  # The salt and deck of a hand that has been played out.
    details: list[str]  # Who won among several sides, and how a caller fared.
    sentence: str

    @property
    def lists_hands(self) -> bool:
        return len(self.hands) <= MOST_HANDS_LISTED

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


def result_for(state: MatchState, presenter: AnyPresenter) -> ResultShown | None:
    seating = presenter.seating
    match, side, stored = state.match, seating.sides[0], state.stored
    played_out = state.hand.public.is_over
    if not (played_out or match.is_over):
        return None
    public, hands = state.hand.public, [seating.ours_first(points) for points in match.points]
    if match.is_over:
        is_won = state.seats[seating.viewer].won
        outcome = "tied" if match.is_aborted else "won" if is_won else "lost"
        headline = _match_headline(state, seating.viewer)
    elif not public.winners:
        outcome, headline = "tied", presenter.tie_line(public)
    else:
        outcome = "won" if side in public.winners else "lost"
        headline = hand_headline(public, side)
    details, points = [], ""
    if len(seating.sides) > 2 and outcome == "lost":
        winners = winners_line(match.standing, seating)
        if not match.is_over and presenter.has_open_sides:
            winners = hand_winner_line(public, seating)
        details.append(winners and f"{winners}.")
    if match.is_aborted:
        details.append(endings.explain_calling_off(state, state.seats[seating.viewer]))
    if played_out:
        details += [presenter.contract_line(public), _passes_warning(state.passes_left)]
        details.append(_level_line(state))
        points = presenter.points_line(public)
    moment = _moment(state, presenter)
    return ResultShown(
        headline,
        outcome,
        moment,
        [("–".join(map(str, hand)), lead_of(hand, 0) > 0) for hand in hands],
        match.score_of(side),
        Deal(stored.salt, stored.cards) if played_out else None,
        list(filter(None, details)),
        " ".join(filter(None, [f"{headline}.", moment.close_line, *details, points])),
    )


def _moment(state: MatchState, presenter: AnyPresenter) -> Moment:
    match, public, seating = state.match, state.hand.public, presenter.seating
    in_the_hand = public.winners if public.is_over else ()
    winners = match.standing.winners if match.is_over else in_the_hand
    faces = tuple(seating.portraits[seat.number] for seat in seating.seats if seat.side in winners)
    # After a resignation, or when every hand is played, the last one did not decide the match.
    is_by_totals = match.plays_all or not presenter.has_open_sides
    if not winners or winners != in_the_hand or (match.is_over and is_by_totals):
        return Moment(faces, "", ())
    margin, close_line = presenter.margin(public), ""
    if margin <= CLOSE_MARGIN:
        words = ngettext("By just %(points)d point!", "By just %(points)d points!", margin)
        close_line = words % {"points": margin}
    return Moment(faces, close_line, presenter.final_points(public))


def hand_winner_line(public: AnyPublic, seating: Seating) -> str:
    return _("The hand goes to %(name)s") % {"name": seating.side_names[public.winners[0]]}


def winners_line(standing: Standing, seating: Seating) -> str:
    """Empty until the match is decided."""
    names = [seating.side_names[side] for side in standing.winners]
    if len(names) > 1:
        return _("The match is shared by %(names)s") % {"names": ", ".join(names)}
    return _("The match goes to %(name)s") % {"name": names[0]} if names else ""


def _level_line(state: MatchState) -> str:
    """Why a match goes on when all its hands have been played."""
    match = state.match
    if match.is_over or not match.plays_all or match.standing.hands_played < match.length:
        return ""
    return _("The match is level, so another hand is played.")


def _passes_warning(left: int | None) -> str:
    if not left or left > PASSES_WARNED_OF:
        return ""
    return ngettext(
        "%(deals)d more passed deal calls the match off.",
        "%(deals)d more passed deals call the match off.",
        left,
    ) % {"deals": left}


def hand_headline(public: AnyPublic, side: int) -> str:
    """For one that somebody has won."""
    if side not in public.winners:
        return _("You lose the hand")
    if public.points[side] == PACK_POINTS:
        return _("You win the hand with all 120 points")
    return _("You win the hand")


def _match_headline(state: MatchState, viewer: int) -> str:
    match, seat = state.match, state.seats[viewer]
    side, winners = seat.side, match.standing.winners
    if match.is_aborted:
        return _why_called_off(state, viewer)
    if seat.has_forfeited:
        return _("Your time ran out: you lose")
    if seat.has_resigned and seat.stand_in:  # The others played on.
        return _("You resigned")
    if match.ending == Ending.OUT_OF_TIME and (match.is_live or match.is_in_days):
        is_won = side in winners
        return _("Their time ran out: you win") if is_won else _("You lose the match")
    if match.ending == Ending.PLAYED_OUT:
        if side not in winners:
            return _("You lose the match")
        return _("You share the win") if len(winners) > 1 else _("You win the match")
    if match.ending == Ending.OUT_OF_TIME:
        return _("Time ran out for this match")
    if match.resigned != side and len(match.variant.sides) > 2:
        return _("The others resigned: you win")
    if match.resigned != side:
        return _("The other side resigned: you win")
    return _("Your side resigned") if match.variant.has_partners else _("You resigned")


def _why_called_off(state: MatchState, viewer: int) -> str:
    if state.passes_left == 0:
        return _("Called off: %(deals)d deals were passed") % {"deals": MOST_PASSED_DEALS}
    if state.is_called_off_by_organiser:
        return _("Called off by the organiser")
    if state.seats[viewer].has_forfeited:
        return _("Called off: you made no first move")
    if state.match.is_in_days and any(seat.has_resigned for seat in state.people):
        return _("The match was declined")
    if state.seats[viewer].has_resigned:
        return _("Called off: you resigned before it began")
    if any(seat.left and not seat.has_forfeited for seat in state.people):
        return _("Called off: somebody left before it began")
    return _("Called off: somebody made no first move")
