"""Leaving a note with a card, and who may read it."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Block, Player
from games.rules import Card
from matches.family.models import NOTE_LENGTH, Note
from matches.models import Match, Occasion
from matches.moves import NotAllowedError
from matches.state import MatchState

LISTED = 12  # Two tricks at the largest table.
# Control characters, and those that turn the text around them backwards.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffd]")


def has_notes(state: MatchState) -> bool:
    """Whether it is a private table. A rematch keeps these terms, so strangers stay strangers."""
    match = state.match
    is_private = match.occasion == Occasion.FRIENDS and not (match.among_strangers or match.rated)
    return is_private and state.has_company and not match.no_talk


def tidy(typed: str) -> str:
    return " ".join(UNPRINTABLE.sub(" ", typed).split())


def enclose(
    state: MatchState, seat: int, ply: int, move: object, typed: str
) -> Callable[[MatchState], None] | None:
    """What stores the note once its card is written. With any other move it goes on waiting."""
    if not (typed and isinstance(move, Card) and (text := tidy(typed))):
        return None
    if not has_notes(state):
        raise NotAllowedError(_("Notes are only for private tables that allow talk."), state)
    if len(text) > NOTE_LENGTH:
        cause = _("A note can have at most %(most)d characters. Shorten it, and play again.")
        raise NotAllowedError(cause % {"most": NOTE_LENGTH}, state)
    return partial(_store, seat=seat, ply=ply, card=move, text=text)


def _store(state: MatchState, *, seat: int, ply: int, card: Card, text: str) -> None:
    author = state.seats[seat].player
    assert author
    Note.objects.create(match=state.match, ply=ply, seat=seat, author=author, card=card, text=text)


def read_by(state: MatchState, seat: int, *, is_muted: bool) -> list[Note]:
    """The latest first.

    A block hides both its people's notes from the whole table. If it hid them only from each
    other, a player could block an opponent and then tell a partner their cards.
    """
    seated = [each.player_id for each in state.people if each.player_id]
    blocks = Block.objects.filter(
        Q(blocker=OuterRef("author")) | Q(blocked=OuterRef("author")),
        blocker__in=seated,
        blocked__in=seated,
    )
    readable = Q(seat=seat) if is_muted else Q(seat=seat) | ~Exists(blocks)
    return list(state.match.notes.filter(readable, is_taken_down=False).order_by("-ply")[:LISTED])


def left_by(author: Player, match: Match) -> QuerySet[Note]:
    """Those that stand, the earliest first."""
    return match.notes.filter(author=author, is_taken_down=False).order_by("ply")


def take_down(author: Player, match: Match) -> list[int]:
    """Returns what `put_back` needs."""
    ids = list(left_by(author, match).values_list("pk", flat=True))
    Note.objects.filter(pk__in=ids).update(is_taken_down=True)
    return ids


def put_back(ids: Iterable[int]) -> None:
    Note.objects.filter(pk__in=ids).update(is_taken_down=False)


def hand_over(guest: Player, player: Player) -> None:
    guest.notes.update(author=player)
