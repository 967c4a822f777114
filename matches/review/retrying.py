"""Playing a position of a finished match again."""

from accounts.models import Player
from games.bots import Level
from games.rules import Hand, Variant
from matches.models import Match, Occasion, StoredHand
from matches.starting import Opening, Terms, start_against_computer


def try_again(player: Player, match: Match, stored: StoredHand, position: Hand) -> Match:
    """An unranked match of one hand, on the same cards, with the player in the seat to play."""
    public = position.public
    variant = Variant(public.variant.game, match.players, 1, match.trick_before_swap)
    opening = Opening(
        deck=stored.cards,
        # A deck is dealt from the leader on, so turning the table moves nobody's cards.
        leader=variant.seat_after(stored.leader, -public.turn),
        moves=public.moves,
    )
    level, terms = Level(match.level or Level.HARD), Terms(occasion=Occasion.RETRY)
    return start_against_computer(player, variant, level, terms, opening)
