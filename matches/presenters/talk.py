"""Calls to a partner, as the table and the replay put them into words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from django.utils.translation import gettext as _

from games.names import APOLOGIES, CALL_WORDS, PROMISE
from games.rules import Ask, Call, Card, Public, View
from matches.seating import Seating


@dataclass(frozen=True)
class Saying:
    seat: int
    words: str

    def sentence(self, seating: Seating) -> str:
        return _("%(name)s: “%(words)s”") % {"name": seating.names[self.seat], "words": self.words}


def said_with_the_card(before: Public, after: Public, seating: Seating) -> Iterator[Saying]:
    """The mover's call, or a computer's apology for a card that was not what it was asked for."""
    seat, card = before.turn, after.moves[-1]
    if not isinstance(card, Card):
        return
    ask = before.asked_of(seat)
    if ask and _is_computer(seat, seating) and not ask.is_met_by(card, before.trick, before.trump):
        yield Saying(seat, str(APOLOGIES[ask]))
    for call in after.calls[len(before.calls) :]:
        if _came_with_a_card(call, after):
            yield _saying(call, seating)


def said_out_of_turn(public: Public, seating: Seating, since: int) -> list[Saying]:
    """The calls in the open trick, after so many moves, that went with no card."""
    calls = (call for call in public.open_calls if call.after >= since)
    return [_saying(call, seating) for call in calls if not _came_with_a_card(call, public)]


def calls_heard(public: Public, seating: Seating) -> dict[int, str]:
    """In the open trick, by the caller's seat."""
    return {call.seat: _saying(call, seating).words for call in public.open_calls}


def apology_line(views: Sequence[View], seating: Seating) -> str:
    """The answer to the viewer's call, from when it is given until they play their next card."""
    viewer, line = views[-1].seat, ""
    if not views[-1].public.calls:
        return line
    for before, after in pairwise(view.public for view in views):
        if before.turn == viewer:
            line = ""
        elif before.variant.are_partners(before.turn, viewer) and before.asked_of(before.turn):
            sayings = said_with_the_card(before, after, seating)
            line = " ".join(saying.sentence(seating) for saying in sayings)
    return line


def _came_with_a_card(call: Call, public: Public) -> bool:
    place = public.variant.seat_after(call.seat, -public.trick_leader)
    return public.has_played(call.seat) and public.trick[place] == public.moves[call.after - 1]


def _saying(call: Call, seating: Seating) -> Saying:
    """A computer asks for a load only when it is sure of the trick, and says so."""
    is_sure = call.ask == Ask.LOAD and _is_computer(call.seat, seating)
    return Saying(call.seat, str(PROMISE if is_sure else CALL_WORDS[call.ask]))


def _is_computer(number: int, seating: Seating) -> bool:
    return any(seat.number == number and seat.is_played_by_computer for seat in seating.seats)
