"""The table's parts as values. Each is all that its template sees, so its HTML can be kept."""

from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.names import RANK_NAMES, SIGN_MEANINGS
from games.rules import Card, Sign, Suit, Variant
from games.rules.cards import POINTS
from matches.table.phrases import Phrase


class Masthead(NamedTuple):
    title: str
    subtitle: str
    address: str  # Of this table.
    game: str  # As addresses name it.
    trump: Suit | None
    variant: Variant | None = None  # Whose unusual rules the menu tells.
    can_resign: bool = False
    has_many_sides: bool = False
    is_yet_to_begin: bool = False
    is_in_days: bool = False
    put_off_in: UUID | None = None  # The match, if the others can be asked to finish another day.
    can_be_watched: bool = False
    fingerprint: str = ""
    links: tuple[tuple[str, str], ...] = ()  # More for the menu: words and an address.

    @property
    def card_values(self) -> tuple[tuple[str, int], ...]:
        return tuple((str(RANK_NAMES[rank]), points) for rank, points in POINTS.items())


class SeatShown(NamedTuple):
    place: str
    name: str
    portrait: str
    mood: str  # Glad or sore, if it has just been given cause.
    is_computer: bool  # Said only among people. The masthead has its level.
    is_guest: bool
    is_partner: bool
    cards: tuple[Card | None, ...]  # None lies face down.
    played: Card | None  # To the open trick.
    is_dealer: bool
    has_turn: bool
    absence: str
    phrase: str
    signs: tuple[Sign, ...]  # Only the viewer's partner has any.
    role: str  # In chiamata, once everybody knows it: caller or partner.
    taken: str  # Its points, where each seat keeps its own tricks.
    question_in: UUID | None = None  # The match in which it can be asked whether it has a trump.

    @property
    def labels(self) -> str:
        """All that its plate says beside the name."""
        labels = (
            (self.role == "caller", pgettext("a tag on a seat", "caller")),
            (self.role == "partner", pgettext("a tag on a seat, in chiamata", "partner")),
            (self.is_partner, pgettext("a tag on a seat", "partner")),
            (self.is_computer, pgettext("a tag on a seat", "computer")),
            (self.is_guest, _("guest")),
            (self.is_dealer and not self.absence, _("dealer")),
            (bool(self.absence), self.absence),
        )
        return ", ".join(words for applies, words in labels if applies)

    @property
    def meanings(self) -> list[str]:
        return [str(SIGN_MEANINGS[sign]) for sign in self.signs]


class TricksWon(NamedTuple):
    key: str
    name: str
    number: int

    @property
    def tricks(self) -> range:
        return range(self.number)


class Controls(NamedTuple):
    help_in: UUID | None  # The match in which a hint may be asked for now.
    can_swap: bool
    can_throw_in: bool


class PhrasesOffered(NamedTuple):
    match_id: UUID
    phrases: tuple[Phrase, ...]
    is_muted: bool


class SlotShown(NamedTuple):
    card: Card | None
    is_offered: bool
    is_hinted: bool
    is_trump: bool
    is_face_down: bool = False  # To a watcher.


class Moment(NamedTuple):
    """What a result says before any sum."""

    faces: tuple[str, ...]  # The winners' portraits.
    close_line: str  # Empty unless a card or two made the difference.
    figures: tuple[int, ...]  # The points of a hand that was played out, ours first.


class CardPlayed(NamedTuple):
    card: Card
    name: str
    won: bool


class TrickCaption(NamedTuple):
    words: str
    winner: str
    points: int


class TrickShown(NamedTuple):
    cards: list[CardPlayed]
    caption: TrickCaption
