"""The table's parts as values. Each is all that its template sees, so its HTML can be kept."""

from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from games.bots import Level
from games.names import GAME_NAMES, LEVEL_NAMES, RANK_NAMES
from games.rules import Card, Game, Suit
from games.rules.cards import POINTS
from matches.models import Occasion


@dataclass(frozen=True)
class Masthead:
    match_id: UUID
    game: Game
    occasion: str
    level: str
    has_house_rule: bool
    is_over: bool
    hand_number: int
    fingerprint: str
    trump: Suit

    card_values = tuple((RANK_NAMES[rank], points) for rank, points in POINTS.items())

    @property
    def title(self) -> str:
        return GAME_NAMES[self.game]

    @property
    def subtitle(self) -> str:
        occasion = "" if self.occasion == Occasion.CASUAL else Occasion(self.occasion).label
        level = LEVEL_NAMES[Level(self.level)] if self.level else ""
        hand = _("Hand %(number)d") % {"number": self.hand_number}
        rule = _("House rule") if self.has_house_rule else ""
        return " · ".join(str(words) for words in (occasion, level, rule, hand) if words)


@dataclass(frozen=True)
class SideShown:
    key: str
    name: str
    points: int | None  # None for a player who prefers to count.
    hands_won: int
    hands_to_win: int


@dataclass(frozen=True)
class SeatShown:
    place: str
    name: str
    is_guest: bool
    cards: tuple[Card | None, ...]  # None lies face down.
    played: Card | None  # To the open trick.
    is_dealer: bool
    has_turn: bool
    absence: str
    phrase: str


@dataclass(frozen=True)
class StockShown:
    face_up: Card | None
    size: int


@dataclass(frozen=True)
class Controls:
    match_id: UUID
    can_swap: bool
    offers_help: bool


@dataclass(frozen=True)
class SlotShown:
    card: Card | None
    is_offered: bool
    is_hinted: bool


@dataclass(frozen=True)
class CardPlayed:
    card: Card
    name: str
    won: bool


@dataclass(frozen=True)
class TrickShown:
    cards: list[CardPlayed]
    winner: str
    points: int
