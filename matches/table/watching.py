"""A live table as somebody with its link sees it. Its views hold no card of anybody's."""

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Player
from matches.history import latest_in_series
from matches.presenters import AnyPresenter, presenter_of
from matches.seating import seating_for_watcher
from matches.state import MatchState
from matches.table.feed import feed_for
from matches.table.parts import SlotShown
from matches.table.results import hand_winner_line, winners_line
from matches.table.scene import Scene, masthead_of, match_events


class WatchedScene(Scene):
    is_waiting = True  # So that a page without JavaScript refreshes.

    def __init__(self, state: MatchState, watcher: Player | None, seen_ply: int | None) -> None:
        seating, public = seating_for_watcher(state), state.hand.public
        presenter = presenter_of(state.match.game)(seating)
        views = [position.onlookers_view(seating.viewer) for position in state.positions]
        self.is_played_out = public.is_over
        self.headline = _headline(state, presenter)
        super().__init__(
            state,
            presenter,
            views,
            is_in_play=not self.headline,
            watcher=watcher or Player(),
            is_muted=True,
        )
        self.slots = [
            SlotShown(None, False, False, False, is_face_down=n < public.held_count(seating.viewer))
            for n in range(public.variant.cards_held)
        ]
        self.masthead = masthead_of(state, presenter, can_resign=False)
        if watcher is None or watcher.user_id is None:
            sign_in = f"{reverse('account_login')}?next={self.masthead.address}"
            links = ((_("Sign in, if the match is yours"), sign_in),)
            self.masthead = self.masthead._replace(links=links)
        self.feed = feed_for(state, None)
        latest = latest_in_series(state.match) if state.match.is_over else state.match
        self.rematch = None if latest == state.match else latest
        self.events = match_events(state, views, seen_ply, presenter)
        self.announcement = self.announce(f"{self.headline or self.turn_line}.")


def _headline(state: MatchState, presenter: AnyPresenter) -> str:
    """Empty while cards are being played."""
    match = state.match
    if match.is_aborted:
        return _("The match was called off")
    if winners := winners_line(match.standing, presenter.seating):
        return winners
    if match.is_over:
        return _("Ended by resignation")
    if not (public := state.hand.public).is_over:
        return ""
    if not public.winners:
        return presenter.tie_line(public)
    return presenter.contract_line(public).rstrip(".") or hand_winner_line(
        public, presenter.seating
    )
