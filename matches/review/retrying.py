"""Playing a position of a finished match again."""

from dataclasses import replace

from django.urls import reverse

from accounts.models import Player
from games.bots import Level
from games.cast import character
from games.rules import AnyHand
from games.rules.shuffle import cast_seed
from matches import store
from matches.models import Match, Occasion, StoredHand
from matches.seating import characters_at
from matches.starting import Opening, Terms, start_against_computer


def try_again(player: Player, match: Match, stored: StoredHand, position: AnyHand) -> Match:
    """An unranked match of one hand, on the same cards, with the player in the seat to play."""
    public = position.public
    variant = replace(public.variant, length=1, plays_all=False)
    level = Level(match.level or Level.HARD)
    names = _names_of_the_others(match, public.turn, level)
    opening = Opening(
        deck=stored.cards,
        # A deck is dealt from the leader on, so turning the table moves nobody's cards.
        leader=variant.seat_after(stored.leader, -public.turn),
        moves=public.moves,
        calls=[
            replace(c, seat=variant.seat_after(c.seat, -public.turn)) for c in stored.calls_made
        ],
        characters={variant.seat_after(seat, -public.turn): name for seat, name in names.items()},
    )
    terms = Terms(occasion=Occasion.RETRY, counts=False, on_profiles=False, original=match.pk)
    return start_against_computer(player, variant, level, terms, opening)


def _names_of_the_others(match: Match, own_seat: int, level: Level) -> dict[int, str]:
    """The computers keep theirs, and one that takes a person's seat has the same at every try."""
    state = store.load(match.pk)
    names = characters_at(state)
    for seat in state.people:
        if seat.number != own_seat:
            taken = names.values()
            names[seat.number] = character(match.variant.game, level, cast_seed(match.seed), taken)
    names.pop(own_seat, None)
    return names


def original_url(second_try: Match) -> str | None:
    """The position that it took up, if that match is still there."""
    if second_try.original is None:
        return None
    own = second_try.hands.filter(number=1).first()
    same_cards = own and StoredHand.objects.filter(match=second_try.original, deck=own.deck).first()
    if not (own and same_cards):
        return None
    return reverse("review:position", args=[second_try.original, same_cards.number, own.given])
