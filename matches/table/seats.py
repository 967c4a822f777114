"""The players as the viewer sees them: faces, plates, and the backs of their cards."""

from games.bots import Level
from games.names import LEVEL_NAMES
from games.rules import Card, View, hand_winner
from matches import talk
from matches.models import Seat
from matches.seating import Seating
from matches.table import company
from matches.table.parts import SeatShown

BIG_TRICK = {2: 14, 4: 21}  # In points, by the number of players. About one trick in seven.


def seats_shown(
    view: View, seating: Seating, is_in_play: bool, *, among_people: bool, is_muted: bool
) -> list[SeatShown]:
    public, glad_side = view.public, _glad_side(view)
    calls = talk.calls_heard(public, seating) if is_in_play else {}

    def shown(seat: Seat) -> SeatShown:
        number = seat.number
        position = public.variant.seat_after(number, -public.trick_leader)
        # The plate may cut a long name short, so "guest" has a tag of its own there.
        is_guest = number != seating.you and bool(
            seat.nickname and seat.player and not seat.player.user
        )
        is_partner = seating.you is not None and public.variant.are_partners(number, view.seat)
        phrase = "" if is_muted and number != seating.you else company.phrase_of(seat)
        return SeatShown(
            seating.places[number],
            seat.nickname if is_guest else seating.names[number],
            seating.portraits[number],
            mood="" if glad_side is None else "glad" if seat.side == glad_side else "sore",
            level=str(LEVEL_NAMES[Level(seat.level)]) if seat.level else "",
            is_guest=is_guest,
            is_partner=is_partner,
            cards=_cards_of(number, view),
            played=public.trick[position] if position < len(public.trick) else None,
            is_dealer=number == public.dealer,
            has_turn=is_in_play and number == public.turn,
            absence=company.absence(seat) if among_people else "",
            phrase=" · ".join(filter(None, [calls.get(number), phrase])),
            signs=(view.signs or ()) if is_partner and is_in_play else (),
        )

    return [shown(seat) for seat in seating.seats]


def _cards_of(seat: int, view: View) -> tuple[Card | None, ...]:
    if seat == view.seat:
        return ()  # They are in the hand.
    if view.partner is not None and view.public.variant.are_partners(seat, view.seat):
        return view.partner
    return (None,) * view.public.held_count(seat)


def _glad_side(view: View) -> int | None:
    """Who has won the hand; or a big trick, until the viewer plays to the next."""
    public, variant = view.public, view.public.variant
    if public.is_over:
        return hand_winner(public.points)
    has_played = public.has_played(view.seat)
    if not public.tricks or has_played or public.tricks[-1].points < BIG_TRICK[variant.players]:
        return None
    return variant.side_of(public.tricks[-1].winner)
