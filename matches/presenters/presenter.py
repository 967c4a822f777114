"""What a page may ask of either kind of hand. It is given views, and so shows no hidden card."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar

from games.analysis.verdicts import Verdict
from games.rules import AnyMove, AnyPublic, AnyView, Card, Sign, Standing
from matches.seating import Seating

if TYPE_CHECKING:
    from django.utils.functional import Promise

ViewT = TypeVar("ViewT", bound=AnyView)
PublicT = TypeVar("PublicT", bound=AnyPublic)


class Event(NamedTuple):
    """Something for the page to animate and to read aloud."""

    kind: str  # deal, play, gather; draw, take (the face-up card), swap, say; bid, call, unmask.
    place: str
    cards: tuple[Card, ...] = ()  # Only cards that the viewer sees.
    sentence: str = ""
    caption: str = ""  # Shown while it is animated.
    pile: str = ""  # That a trick is gathered to.


class Marks(NamedTuple):
    """What a seat shows the viewer beyond its face and its name."""

    cards: tuple[Card, ...] = ()
    signs: tuple[Sign, ...] = ()
    call: str = ""
    role: str = ""  # Caller or partner, once everybody knows it.


class ShownMove(NamedTuple):
    move: AnyMove
    card: Card | None  # That pictures it.
    name: str


@dataclass(frozen=True)
class Presenter(ABC, Generic[ViewT, PublicT]):
    """A method with a body has nothing to say, unless a kind overrides it."""

    seating: Seating

    templates: ClassVar[str]  # A folder, with the same names in it for both kinds.
    stylesheets: ClassVar[tuple[str, ...]] = ()
    middle_part: ClassVar[str]  # The part that shows `middle`.
    has_open_sides: ClassVar[bool]  # If not, no face may be long before the hand is over.
    has_room_for_decider: ClassVar[bool]
    keys_line: ClassVar["Promise"]
    totals_label: ClassVar["Promise"]
    chance_label: ClassVar["Promise"]
    chance_heading: ClassVar["Promise"]
    chance_legend: ClassVar["Promise"]
    chart_title: ClassVar["Promise | None"] = None  # Else a chart describes itself.
    chance_axis: ClassVar[tuple[str, str, str]]  # From the top.

    # The match.

    @staticmethod
    @abstractmethod
    def total(total: int) -> str: ...

    @staticmethod
    @abstractmethod
    def figures(ours_first: Sequence[int]) -> str:
        """Of a hand's result, or of a match's totals."""

    @abstractmethod
    def hand_line(self, standing: Standing, deals: int, public: PublicT) -> str: ...

    @abstractmethod
    def scores(self, standing: Standing, points: Sequence[int | None]) -> Hashable:
        """For its `scores.html` and `points.html`. The points are this hand's, unless hidden."""

    # A position.

    @abstractmethod
    def middle(self, view: ViewT) -> Hashable:
        """What lies beside the trick."""

    @abstractmethod
    def marks(self, view: ViewT, is_in_play: bool) -> dict[int, Marks]:
        """By seat, of those that have any."""

    @abstractmethod
    def news(self, views: Sequence[ViewT]) -> str:
        """What has happened since the viewer's last card, and should not go unseen."""

    def in_order(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return cards

    def bidders(self, public: PublicT) -> Hashable:
        return ()

    def bids_offered(self, view: ViewT, hinted: AnyMove | None) -> Hashable:
        return ()

    def calls_said(self, public: PublicT, since: int = 0) -> list[str]:
        """Those in the open trick, after so many moves, that went with no card."""
        return []

    def signs_line(self, view: ViewT) -> str:
        return ""

    def seen_line(self, views: Sequence[ViewT]) -> str:
        """What a player who is put into this position would have seen others take."""
        return ""

    # A move.

    @abstractmethod
    def deal_event(self, view: ViewT) -> Event: ...

    @abstractmethod
    def event_without_a_card(self, before: PublicT, move: AnyMove) -> Event: ...

    @abstractmethod
    def move_without_a_card(self, before: PublicT, move: AnyMove) -> ShownMove: ...

    @abstractmethod
    def events_with_the_card(self, before: PublicT, after: PublicT) -> Iterable[Event]: ...

    def events_after_the_trick(self, before: PublicT, after: ViewT) -> Iterable[Event]:
        return ()

    # A hand that is over.

    @abstractmethod
    def tie_line(self, public: PublicT) -> str:
        """For a hand that counts for nobody."""

    @abstractmethod
    def ending_line(self, public: PublicT) -> str: ...

    @abstractmethod
    def final_points(self, public: PublicT) -> tuple[int, ...]:
        """The card points of each real side, the viewer's first."""

    @abstractmethod
    def margin(self, public: PublicT) -> int:
        """By how many card points the viewer won or lost it."""

    def contract_line(self, public: PublicT) -> str:
        return ""

    def points_line(self, public: PublicT) -> str:
        return ""

    # The analysis, from its own scale of 0 to 100.

    @abstractmethod
    def amount(self, amount: float) -> str: ...

    @abstractmethod
    def chance(self, chance: float) -> str: ...

    @abstractmethod
    def chance_line(self, chance: float) -> str: ...

    @abstractmethod
    def loss_line(self, verdict: Verdict) -> str: ...
