"""Positions that belong to no stored match, laid on the real table."""

from collections.abc import Sequence
from dataclasses import dataclass

from accounts.models import Player
from games.bots import Level
from games.rules import AnyHand, Game
from matches.models import Match, Seat, StoredHand
from matches.presenters import AnyPresenter, presenter_of
from matches.seating import seating_at_table
from matches.state import MatchState
from matches.table.events import events_since
from matches.table.parts import Masthead
from matches.table.scene import Scene


@dataclass(frozen=True)
class Setting:
    game: Game  # Whose pack and faces are shown.
    level: Level
    cast: str  # Any text, which picks the faces.
    title: str
    subtitle: str
    address: str
    links: tuple[tuple[str, str], ...] = ()


def guided_state(
    setting: Setting, player: Player | None, viewer: int, positions: Sequence[AnyHand]
) -> MatchState:
    variant = positions[0].public.variant
    match = Match(game=setting.game, players=variant.players, seed=setting.cast)
    match.length, match.trick_before_swap, match.help_allowed = 1, False, False
    seats = [Seat(match=match, number=number, level=setting.level) for number in variant.seats]
    seats[viewer] = Seat(match=match, number=viewer, player=player)
    return MatchState(match, seats, StoredHand(), list(positions))


def guided_presenter(state: MatchState, viewer: int) -> AnyPresenter:
    return presenter_of(state.hand.public.variant.game)(seating_at_table(state, viewer))


class GuidedScene(Scene):
    def __init__(
        self,
        setting: Setting,
        player: Player | None,
        viewer: int,
        positions: Sequence[AnyHand],
        *,
        seen: int | None,
        is_in_play: bool,
    ) -> None:
        """What followed position `seen` is acted out; with None, the deal is too."""
        state = guided_state(setting, player, viewer, positions)
        presenter = guided_presenter(state, viewer)
        views = [hand.view(viewer) for hand in positions]
        super().__init__(state, presenter, views, is_in_play=is_in_play)
        self.events = events_since(views, seen, presenter)
        self.masthead = Masthead(
            setting.title,
            setting.subtitle,
            setting.address,
            setting.game,
            views[-1].public.trump,
            links=setting.links,
        )
        self.seen_line = presenter.seen_line(views)
        self.announcement = ""
