"""Starting a match, on the terms of whoever starts it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from accounts.models import Player
from games.bots import Level
from games.rules import AnyMove, Call, Card, Variant, parse_any_move
from games.rules.shuffle import first_leader, new_seed, shuffled_deck
from matches import store
from matches.models import Assist, Match, Occasion, Seat, TimeControl
from matches.state import MatchState


@dataclass(frozen=True, kw_only=True)
class Terms:
    occasion: Occasion = Occasion.CASUAL
    seed: str = field(default_factory=new_seed)  # Decides every deck and the first lead.
    book: str = ""  # Matches that name one book get the same replies to the same moves.
    help_allowed: bool = True  # Hints and auto-play.
    counts: bool = True  # In its players' results, as cards that could be known beforehand do not.
    scored: bool = False  # It earns a score, as otherwise only Briscola does.
    rated: bool = False  # Its result moves its players' ratings.
    among_strangers: bool = False  # Leaving it is remembered, and delays a search.
    on_profiles: bool = True  # A challenge has its own board, and its own rules on who may look.
    time_control: TimeControl = TimeControl.NONE
    days: int | None = None  # To a move, if that is its time control.
    panel: str = ""  # Names what tells its result, for `brisca_site.steps`.
    original: UUID | None = None  # The match whose position it takes up.
    series: UUID | None = None  # Of a rematch that all have come to: their first match.
    deadline: datetime | None = None  # For a match that must be finished by a date.
    private_until: datetime | None = None  # Until then only those seated may see it.


@dataclass(frozen=True)
class Opening:
    """A first hand on given cards. If it starts part-way, seat 0 is to play."""

    deck: Sequence[Card]
    leader: int
    moves: Sequence[AnyMove]
    calls: Sequence[Call] = ()
    characters: Mapping[int, str] = field(default_factory=dict)  # The computers' names, by seat.


def start_against_computer(
    player: Player,
    variant: Variant,
    level: Level,
    terms: Terms | None = None,
    opening: Opening | None = None,
    on_created: Callable[[Match], object] | None = None,
) -> Match:
    people = [Seat(number=0, player=player)]
    return start_match(variant, people, level, terms or Terms(), opening, on_created)


def choices_of(variant: Variant) -> dict[str, Any]:
    """Under the names that the forms have for them."""
    choices = asdict(variant)
    choices["hands_to_win"] = choices.pop("length")
    return choices


def remember_choices(player: Player, variant: Variant, level: Level) -> None:
    """For the next Start. Each game's are kept apart, so that they never reach the other."""
    choices = choices_of(variant) | {"level": level}
    if not variant.is_in_pairs:
        del choices["signs"]  # So that they are still on for the next match in pairs.
    del choices["game"]
    _remember(player, variant.game, choices)


def remember_signs(player: Player, variant: Variant) -> None:
    """The one choice that a table for friends shares with Start."""
    if variant.is_in_pairs:
        _remember(player, variant.game, {"signs": variant.signs})


def _remember(player: Player, game: str, choices: dict[str, object]) -> None:
    remembered = player.last_choices | {game: player.last_choices.get(game, {}) | choices}
    Player.objects.filter(pk=player.pk).update(last_choices=remembered)


def play_again(player: Player, match: Match) -> Match:
    """New cards on the same choices; or, if they were known beforehand anyway, the same cards."""
    level = Level(match.level)
    if match.counts:
        return start_against_computer(player, match.variant, level)
    terms = Terms(
        occasion=Occasion(match.occasion),
        seed=match.seed,
        book=match.book,
        counts=False,
        on_profiles=False,
        scored=match.scored,
        panel=match.panel,
        original=match.original,
    )
    first = match.hands.filter(number=1).first()
    if first is None:
        raise store.MatchGoneError
    given = [parse_any_move(code) for code in first.moves.split()[: first.given]]
    characters = dict(match.seats.exclude(level="").values_list("number", "nickname"))
    opening = Opening(first.cards, first.leader, given, first.calls_made, characters)
    return start_against_computer(player, match.variant, level, terms, opening)


def start_match(
    variant: Variant,
    people: Sequence[Seat],
    level: Level,
    terms: Terms,
    opening: Opening | None = None,
    on_created: Callable[[Match], object] | None = None,
) -> Match:
    """Deal, let a computer lead, and store the match.

    `on_created` runs in the transaction that stores it, once the thinking is done.
    """
    state = deal_match(variant, people, level, terms, opening)
    store.create(state, on_created)
    return state.match


def deal_match(
    variant: Variant,
    people: Sequence[Seat],
    level: Level,
    terms: Terms,
    opening: Opening | None = None,
) -> MatchState:
    """Seat these people, give the other seats to computers, and deal. Nothing is stored."""
    has_computers = len(people) < variant.players
    match = Match(level=level if has_computers else "", **asdict(variant), **asdict(terms))
    taken = {seat.number: seat for seat in people}
    their_sides = {variant.side_of(number) for number in taken}
    seats = [
        taken.get(number) or _computer(number, level, variant.side_of(number) in their_sides)
        for number in variant.seats
    ]
    for seat in seats:
        seat.match = match
    if opening is None:
        opening = Opening(
            shuffled_deck(match.seed, 1, variant.pack), first_leader(match.seed, len(seats)), ()
        )
    state = MatchState.dealt(match, seats, opening.deck, opening.leader)
    for number, name in opening.characters.items():
        seats[number].nickname = name
    for move in opening.moves:
        state.play(move, Assist.GIVEN)
        for call in opening.calls:
            if call.after == len(state.hand.public.moves):
                state.call(call.seat, call.ask)
    return state


def _computer(number: int, level: Level, partners_a_person: bool) -> Seat:
    """The level sets the opponents; nobody is given a beginner for a partner."""
    too_weak = partners_a_person and level == Level.EASY
    return Seat(number=number, level=Level.MEDIUM if too_weak else level)
