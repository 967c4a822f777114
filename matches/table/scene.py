"""Everything the table template prints. Its cards all come from the viewer's own views."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from accounts.models import Player
from games import house_rules
from games.analysis.turning_points import deciding_trick
from games.bots import Hint, Level
from games.bots.reasons import explain
from games.looks import Look
from games.names import CALL_WORDS, LEVEL_NAMES
from games.rules import SWAP, AnyMove, AnyPublic, AnyView, Card
from games.rules.chiamata.auction import THROW_IN
from matches import computer, more_time
from matches.models import Assist, Occasion, days_in_words
from matches.presenters import AnyPresenter, presenter_of
from matches.presenters.presenter import Event
from matches.seating import Seating, seating_at_table
from matches.state import MatchState
from matches.table import company, notes
from matches.table.days import days_asked, days_shown
from matches.table.events import events_since
from matches.table.feed import feed_for
from matches.table.parts import (
    Controls,
    Masthead,
    SlotShown,
    TrickShown,
    TricksWon,
)
from matches.table.phrases import Phrase, phrases_for
from matches.table.recap import Recap
from matches.table.results import result_for
from matches.table.seats import seats_shown
from matches.table.tricks import trick_shown


class Scene:
    """A position on the table, whether of a match, a lesson or a puzzle.

    Ready values only. Positions kept here would linger in the cycles of a template context.
    """

    def __init__(
        self,
        state: MatchState,
        presenter: AnyPresenter,
        views: Sequence[AnyView],
        *,
        is_in_play: bool,
        hinted: AnyMove | None = None,
        may_hide_score: bool = False,
        watcher: Player | None = None,
        is_muted: bool = False,
    ) -> None:
        match, view, public = state.match, views[-1], views[-1].public
        self.presenter, seating = presenter, presenter.seating
        self.player = player = watcher or state.seats[view.seat].player or Player()
        self.look = Look.of(match.game)
        self.my_turn = my_turn = is_in_play and bool(view.legal)
        names = [*enumerate(seating.names), *enumerate(seating.short_names)]
        self.other_names = {name for seat, name in names if seat != seating.you}
        hides_points = may_hide_score and player.hide_score and not public.is_over
        points = [None for _side in seating.sides] if hides_points else public.points
        self.scores = presenter.scores(match.standing, points)
        self.seats = seats_shown(
            view,
            presenter,
            is_in_play,
            among_people=state.has_company,
            is_muted=is_muted,
            hides_points=hides_points,
        )
        self.middle = presenter.middle(view)
        self.tricks_won = _tricks_won(public, seating) if len(seating.sides) == 2 else []
        self.bidders = presenter.bidders(public)
        self.bids = presenter.bids_offered(view, hinted) if my_turn else None
        last = len(public.tricks)
        self.last_trick = trick_shown(public, last, seating, _("Last trick")) if last else None
        self.decider: TrickShown | None = None
        self.slots = [
            SlotShown(
                card,
                is_offered=my_turn and card in view.legal,
                is_hinted=card is not None and card == hinted,
                is_trump=card is not None and card.suit == public.trump,
            )
            for card in held_in_place(views, presenter)
        ]
        help_in = match.pk if match.help_allowed and my_turn else None
        legal = view.legal if my_turn else ()
        self.controls = Controls(help_in, SWAP in legal, THROW_IN in legal)
        self.turn_line = notes.turn_line(view, seating) if is_in_play else ""
        self.events: list[Event] = []
        # A screen reader is told those that the last table did not have.
        self.remarks = _remarks(state, view, presenter, is_in_play, is_muted)

    def announce(self, *ending: str) -> str:
        """What a screen reader is told."""
        return " ".join(filter(None, [*(event.sentence for event in self.events), *ending]))


class MatchScene(Scene):
    def __init__(
        self,
        state: MatchState,
        viewer: int,
        seen_ply: int | None,
        is_muted: bool,
        ticked_call: str,
    ) -> None:
        match, seating = state.match, seating_at_table(state, viewer)
        presenter = presenter_of(match.game)(seating)
        views = [position.view(viewer) for position in state.positions]
        view, self.result = views[-1], result_for(state, presenter)
        hint = _hint(state, viewer) if view.legal and not self.result else None
        hinted = hint.move if hint else None
        super().__init__(
            state,
            presenter,
            views,
            is_in_play=not self.result,
            hinted=hinted,
            may_hide_score=True,
            is_muted=is_muted,
        )

        self.masthead = masthead_of(state, presenter, can_resign=not state.seats[viewer].left)
        self.feed = feed_for(state, state.seats[viewer]) if state.has_company else None
        self.company = company.company_for(state, seating, is_muted)
        self.days = days_shown(state, viewer)
        self.days_asked = days_asked(state, seating)
        is_recapped = self.days and not self.result
        self.recap = Recap(state, views, presenter, seen_ply) if is_recapped else None
        if self.days_asked:
            self.remarks.append(self.days_asked.sentence)
        elif more_time.may_ask_for_days(state, state.seats[viewer]):
            self.masthead = self.masthead._replace(put_off_in=match.pk)
        if self.company:
            self.remarks += self.company.remarks
        elif Phrase.ANY_TRUMP in phrases_for(state, viewer):
            # With no menu of phrases, the question stands where the signs would.
            self.seats = [
                seat._replace(question_in=match.pk)
                if seat.is_partner and not (seat.phrase or seat.signs or any(seat.cards))
                else seat
                for seat in self.seats
            ]
        # An offer of a stand-in needs their room, and among people the phrases have them too.
        has_room = not (self.company and self.company.offers)
        calls = CALL_WORDS if self.my_turn and state.may_call(viewer) and has_room else {}
        self.calls = tuple((ask, words, ask == ticked_call) for ask, words in calls.items())
        self.is_waiting = self.company is not None and self.company.is_waiting
        self.events = match_events(state, views, seen_ply, presenter)
        self.is_beginning = state.stored.number == 1 and not (view.public.tricks or self.result)
        decider = deciding_trick(view.public) if view.public.is_over else None
        self.decider_line = notes.decider_line(decider.number) if decider else ""
        if decider and presenter.has_room_for_decider:
            self._show_decider(view.public, decider.number)

        self.news_line = "" if self.result else presenter.news(views)
        self.hint_line = notes.hint_line(hint) if hint else ""
        is_coached = self.player.coach and match.resigned is None
        self.coach_line = notes.coach_line(view.public) if is_coached else ""
        wants_pointers = self.player.pointers and state.stored.number == 1 and self.my_turn
        self.pointer_line = notes.pointer_line(view) if wants_pointers else ""

    def _show_decider(self, public: AnyPublic, number: int) -> None:
        """Beside the last trick, or as it: no trick is shown twice."""
        seating = self.presenter.seating
        if number == len(public.tricks):
            self.last_trick = trick_shown(public, number, seating, _("The last trick decided it"))
        else:
            words = _("Trick %(number)s decided it") % {"number": number}
            self.decider = trick_shown(public, number, seating, words)

    @property
    def announcement(self) -> str:
        if self.result:
            return self.announce(self.coach_line, self.result.sentence, self.decider_line)
        if self.hint_line:
            return self.announce(self.hint_line)
        now = self.announce(self.coach_line, f"{self.turn_line}.")
        return f"{self.recap.ending_told} {now}" if self.recap and self.recap.ending_told else now


def _remarks(
    state: MatchState, view: AnyView, presenter: AnyPresenter, is_in_play: bool, is_muted: bool
) -> list[str]:
    seating = presenter.seating
    others = [] if is_muted else [seat for seat in state.seats if seat.number != seating.you]
    remarks = [
        f"{seating.names[seat.number]}: {phrase}"
        for seat in others
        if (phrase := company.phrase_of(seat))
    ]
    if is_in_play:
        remarks += filter(None, [*presenter.calls_said(view.public), presenter.signs_line(view)])
    return remarks


def _hint(state: MatchState, viewer: int) -> Hint | None:
    is_asked_for = state.stored.assists.get(state.next_move_key) == Assist.HINT
    if not is_asked_for:
        return None
    move = computer.advise(state, viewer)
    return Hint(move, explain(state.hand.view(viewer), move))


def masthead_of(state: MatchState, presenter: AnyPresenter, can_resign: bool) -> Masthead:
    match, stored = state.match, state.stored
    occasion = "" if match.occasion == Occasion.CASUAL else str(Occasion(match.occasion).label)
    if match.days:
        occasion = _("%(time)s a move") % {"time": days_in_words(match.days)}
    subtitle = (
        _("Rated") if match.rated else occasion,
        str(LEVEL_NAMES[Level(match.level)]) if match.level else "",
        house_rules.label_of(match.variant),
        presenter.hand_line(match.standing, stored.number, state.hand.public),
    )
    return Masthead(
        match.game_name,
        " · ".join(filter(None, subtitle)),
        match.get_absolute_url(),
        match.game,
        state.hand.public.trump,
        match.variant,
        can_resign=can_resign and not match.is_over,
        has_many_sides=len(match.variant.sides) > 2,
        is_yet_to_begin=state.is_yet_to_begin and not match.is_in_tournament,
        is_in_days=match.is_in_days,
        can_be_watched=state.has_company and not match.is_over,
        fingerprint=stored.fingerprint,
    )


def _tricks_won(public: AnyPublic, seating: Seating) -> list[TricksWon]:
    winners = [public.variant.side_of(trick.winner) for trick in public.tricks]
    return [
        TricksWon(seating.pile_of(side), seating.side_names[side], winners.count(side))
        for side in seating.sides
    ]


def match_events(
    state: MatchState, views: Sequence[AnyView], seen_ply: int | None, presenter: AnyPresenter
) -> list[Event]:
    match, dealt_at = state.match, state.dealt_at
    if match.resigned is not None or match.is_aborted:
        return []
    seen = None if seen_ply is None or seen_ply < dealt_at else seen_ply - dealt_at
    return events_since(views, seen, presenter)


def held_in_place(views: Sequence[AnyView], presenter: AnyPresenter) -> list[Card | None]:
    """The viewer's cards, each where it first lay, so that none moves under a finger."""
    slots: list[Card | None] = list(presenter.in_order(views[0].hand))
    for hand, _views in groupby(view.hand for view in views):
        slots = [card if card in hand else None for card in slots]
        for card in hand:
            if card not in slots:
                slots[slots.index(None)] = card
    return slots
