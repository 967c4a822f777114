"""A step's cards, played by the rule book."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, islice

from games.rules import (
    AnyHand,
    AnyMove,
    Ask,
    Card,
    ChiamataHand,
    ChiamataPublic,
    Game,
    Hand,
    Public,
    Variant,
    parse_any_move,
)
from games.rules.shuffle import shuffled_deck
from learning.lesson import chiamata_steps
from learning.lesson.steps import STEPS, Step

PUPIL, PARTNER = 0, 2
SEED = "a lesson"  # Of the cards that no step names. It leaves the last draw's hand undecided.


def steps_of(game: Game) -> list[Step]:
    if game == Game.CHIAMATA:
        return chiamata_steps.STEPS
    return [step for step in STEPS if step.only_in in (None, game)]


def stage(step: Step, game: Game) -> list[AnyHand]:
    """The positions that lead up to the pupil's turn."""
    return [*(_stage_chiamata(step) if game == Game.CHIAMATA else _stage_a_trick(step, game))]


def _stage_chiamata(step: Step) -> list[ChiamataHand]:
    """From the deal. The leader is whoever makes it come round to the pupil."""
    variant, moves = Variant.chiamata(), _moves(step.before)
    openings = (ChiamataPublic.opening(variant, seat) for seat in variant.seats)
    lines = (list(accumulate(moves, ChiamataPublic.after, initial=each)) for each in openings)
    line = next(each for each in lines if each[-1].turn == PUPIL)
    held = [[] if seat != PUPIL else list(_cards(step.hand)) for seat in variant.seats]
    for public, move in zip(line, moves, strict=False):
        held[public.turn] += [move] if isinstance(move, Card) else []
    rest = (card for card in shuffled_deck(SEED, 1) if card not in (*held[PUPIL], *moves))
    dealt = tuple((*cards, *islice(rest, variant.cards_held - len(cards))) for cards in held)
    return ChiamataHand(line[0], dealt).follow(moves)


def _stage_a_trick(step: Step, game: Game) -> list[Hand]:
    """From the start of the trick."""
    hand, before, after = (_cards(codes) for codes in (step.hand, step.before, step.after))
    variant = Variant(game, max(2, len((*before, *after)) + 1), signs=step.partner_talks)
    face_up = Card(step.face_up)
    rest = (c for c in shuffled_deck(SEED, 1) if c not in (*hand, *before, *after, face_up))
    gone = list(islice(rest, variant.players * step.tricks_played))
    leader = variant.seat_after(PUPIL, -len(before))
    openings = (Public.opening(variant, seat, face_up) for seat in variant.seats)
    played = (reduce(Public.after, gone, opening) for opening in openings)
    public = next(each for each in played if each.turn == leader)
    others = [(card, *islice(rest, 2)) for card in (*after, *before)] or [tuple(islice(rest, 3))]
    *earlier, last = Hand(public, (hand, *others), (*rest, face_up)).follow(before)
    return [*earlier, last.call(PARTNER, Ask.LOAD) if step.partner_talks else last]


def play_on(step: Step, position: AnyHand, move: AnyMove) -> Sequence[AnyHand]:
    """The positions after the pupil's move and the set replies."""
    return position.follow([move, *_moves(step.after)])[1:]


def _cards(codes: str) -> tuple[Card, ...]:
    return tuple(map(Card, codes.split()))


def _moves(codes: str) -> list[AnyMove]:
    return [parse_any_move(code) for code in codes.split()]
