"""A step's cards, played by the rule book."""

from functools import reduce
from itertools import islice

from games.rules import Ask, Card, Game, Hand, Move, Public, Variant
from games.rules.shuffle import shuffled_deck
from learning.lesson.steps import Step

PUPIL, PARTNER = 0, 2
SEED = "a lesson"  # Of the cards that no step names. It leaves the last draw's hand undecided.


def stage(step: Step, game: Game) -> list[Hand]:
    """From the start of the trick up to the pupil's turn."""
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


def play_on(step: Step, position: Hand, move: Move) -> list[Hand]:
    """The positions after the pupil's move and the set replies."""
    return position.follow([move, *_cards(step.after)])[1:]


def _cards(codes: str) -> tuple[Card, ...]:
    return tuple(map(Card, codes.split()))
