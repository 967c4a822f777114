"""Which game is being played, by how many, under which house rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Final, NamedTuple, Self

from games.rules.any_table import AnyHand
from games.rules.cards import PACK, Card, Rank, Suit
from games.rules.chiamata import auction
from games.rules.chiamata.hand import ChiamataHand
from games.rules.chiamata.score_sheet import ScoreSheet
from games.rules.errors import MalformedError, quoted
from games.rules.hand import Hand
from games.rules.standing import Standing


class _Table(NamedTuple):
    sides: range
    pack: tuple[Card, ...]
    cards_held: int = 3


def _without_the_twos_of(*suits: Suit) -> tuple[Card, ...]:
    """A pack that goes round evenly, and still holds all 120 points."""
    return tuple(card for card in PACK if not (card.rank == Rank.TWO and card.suit in suits))


_TABLES: Final = {
    2: _Table(range(2), PACK),
    3: _Table(range(3), _without_the_twos_of(Suit.CUPS)),
    4: _Table(range(2), PACK),
    5: _Table(range(5), PACK, cards_held=8),  # Sides are secret, so points are kept by seat.
    6: _Table(range(2), _without_the_twos_of(*Suit)),
}
CHIAMATA_SEATS: Final = auction.SEATS
ALL_TABLE_SIZES: Final = tuple(_TABLES)
TABLE_SIZES: Final = tuple(size for size in _TABLES if size != CHIAMATA_SEATS)
PAIRS: Final = 4  # The one table at which partners sign, call, and show their last cards.
MATCH_LENGTHS: Final = tuple(range(1, 8))  # In hands to win.
LENGTHS_PLAYED_OUT: Final = tuple(range(1, 12))  # In hands to play, when all are played.
RATED_LENGTHS: Final = MATCH_LENGTHS[:3]
USUAL_LENGTH: Final = 2
# The fields of a `Variant` that are on or off. Rated play has none of the house rules.
HOUSE_RULES: Final = ("plays_all", "no_swap", "no_talk", "doubling", "throwing_in")
OPTIONS: Final = ("trick_before_swap", "signs", *HOUSE_RULES)


class Kind(NamedTuple):
    """What follows from having a stock or an auction."""

    hand: type[AnyHand]
    standing: type[Standing]
    table_sizes: tuple[int, ...]
    lengths: tuple[int, ...]
    usual_length: int


_WITH_A_STOCK: Final = Kind(Hand, Standing, TABLE_SIZES, MATCH_LENGTHS, USUAL_LENGTH)
_WITH_AN_AUCTION: Final = Kind(ChiamataHand, ScoreSheet, (CHIAMATA_SEATS,), (1, 5, 10), 5)


class Game(StrEnum):
    BRISCA = "brisca"
    BRISCOLA = "briscola"
    CHIAMATA = "chiamata"

    @property
    def family(self) -> "Game":
        """Chiamata has Briscola's pack and faces, and its players are offered Briscola's daily."""
        return Game.BRISCOLA if self is Game.CHIAMATA else self

    @property
    def kind(self) -> Kind:
        return _WITH_AN_AUCTION if self is Game.CHIAMATA else _WITH_A_STOCK


# Only these have dailies, ladders and puzzles.
STOCK_GAMES: Final = (Game.BRISCA, Game.BRISCOLA)


def games_of(families: Collection[Game]) -> list[Game]:
    return [game for game in Game if game.family in families]


@dataclass(frozen=True)
class Variant:
    game: Game
    players: int = 2
    length: int = USUAL_LENGTH  # Hands to win, or in chiamata hands to play.
    trick_before_swap: bool = False
    signs: bool = False
    plays_all: bool = False  # Then `length` is the hands to play, and the most won takes the match.
    no_swap: bool = False
    no_talk: bool = False
    doubling: bool = False
    throwing_in: bool = False

    def __post_init__(self) -> None:
        players, length, kind = self.players, self.length, Game(self.game).kind
        if self.is_chiamata:
            if players not in kind.table_sizes:
                raise MalformedError(f"chiamata is for 5 players, not {quoted(players)}")
            if length not in kind.lengths:
                raise MalformedError(f"chiamata has 1, 5 or 10 hands, not {quoted(length)}")
        elif players == CHIAMATA_SEATS:
            raise MalformedError("players must be 2, 3, 4 or 6: five play chiamata")
        elif players not in kind.table_sizes:
            raise MalformedError(f"players must be 2, 3, 4 or 6, not {quoted(players)}")
        elif length not in (lengths := LENGTHS_PLAYED_OUT if self.plays_all else kind.lengths):
            raise MalformedError(f"hands_to_win must be 1 to {lengths[-1]}, not {quoted(length)}")
        self._check_house_rules()

    def _check_house_rules(self) -> None:
        if self.signs and not self.is_in_pairs:
            raise MalformedError("signs need a partner, and so a table of four")
        if self.signs and self.no_talk:
            raise MalformedError("no_talk allows no signs")
        if self.no_swap and self.game != Game.BRISCA:
            raise MalformedError("no_swap is for brisca, which alone has a swap")
        if self.no_swap and self.trick_before_swap:
            raise MalformedError("trick_before_swap needs a swap, which no_swap forbids")
        if self.plays_all and self.is_chiamata:
            raise MalformedError("plays_all is not for chiamata, whose hands are always all played")
        if (self.doubling or self.throwing_in) and not self.is_chiamata:
            raise MalformedError("doubling and throwing_in are for chiamata")

    @classmethod
    def wished(cls, game: Game, players: int, length: int, wishes: Collection[str]) -> Self:
        """With those of the wished `OPTIONS` that can apply. A ban overrules what it bans."""
        is_chiamata, is_brisca = game == Game.CHIAMATA, game == Game.BRISCA
        applies = {
            "trick_before_swap": is_brisca and "no_swap" not in wishes,
            "signs": players == PAIRS and "no_talk" not in wishes,
            "plays_all": not is_chiamata,
            "no_swap": is_brisca,
            "no_talk": True,
            "doubling": is_chiamata,
            "throwing_in": is_chiamata,
        }
        return cls(game, players, length, **{name: applies[name] for name in wishes})

    @classmethod
    def usual(cls, game: Game, players: int | None = None) -> Self:
        """At its usual length, and by default at its smallest table."""
        kind = game.kind
        return cls(game, kind.table_sizes[0] if players is None else players, kind.usual_length)

    @classmethod
    def chiamata(cls, hands: int = _WITH_AN_AUCTION.usual_length) -> Self:
        return cls(Game.CHIAMATA, CHIAMATA_SEATS, hands)

    def deal(self, deck: Sequence[Card], leader: int = 0, *, doubled: bool = False) -> AnyHand:
        """It is `doubled` if the deal before it `doubles_next`."""
        if doubled:
            return ChiamataHand.deal(self, deck, leader).doubled()
        return Game(self.game).kind.hand.deal(self, deck, leader)

    def standing(
        self,
        results: Sequence[Sequence[int]],
        resigned: int | None = None,
        withdrawn: Sequence[int] = (),
    ) -> Standing:
        return Game(self.game).kind.standing(self, results, resigned, withdrawn)

    @property
    def is_chiamata(self) -> bool:
        return self.game == Game.CHIAMATA

    @cached_property
    def cards_held(self) -> int:
        return _TABLES[self.players].cards_held

    @cached_property
    def pack(self) -> tuple[Card, ...]:
        return _TABLES[self.players].pack

    @cached_property
    def sides(self) -> range:
        return _TABLES[self.players].sides

    @property
    def has_swap(self) -> bool:
        return self.game == Game.BRISCA and not self.no_swap

    @property
    def is_usual_length(self) -> bool:
        return self.length == Game(self.game).kind.usual_length and not self.plays_all

    @property
    def house_rules(self) -> list[str]:
        return [name for name in HOUSE_RULES if getattr(self, name)]

    @property
    def is_scored(self) -> bool:
        """Whether the Briscola score applies to a match."""
        return self.game == Game.BRISCOLA and self.players == 2 and self.is_usual_length

    @cached_property
    def tricks_in_hand(self) -> int:
        return len(self.pack) // self.players

    @cached_property
    def seats(self) -> range:
        return range(self.players)

    @property
    def has_partners(self) -> bool:
        return self.players > len(self.sides)

    @property
    def is_in_pairs(self) -> bool:
        return self.players == PAIRS

    def seat_after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def side_of(self, seat: int) -> int:
        """The sides take turns round the table, so partners never sit together."""
        return seat % len(self.sides)

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.side_of(seat) == side)

    def sides_from(self, side: int) -> tuple[int, ...]:
        """This side, then the others in the order of play."""
        return tuple(self.side_of(side + steps) for steps in self.sides)

    def same_side(self, seat: int, other: int) -> bool:
        return self.side_of(seat) == self.side_of(other)

    def are_partners(self, seat: int, other: int) -> bool:
        return seat != other and self.same_side(seat, other)

    def partner_of(self, seat: int) -> int | None:
        """In pairs. A team of three has no one partner to talk to."""
        return self.seat_after(seat, len(self.sides)) if self.is_in_pairs else None

    def partner_plays_later(self, position: int) -> bool:
        """Whether the seat that follows so many cards of a trick has a partner still to play."""
        return position + len(self.sides) < self.players
