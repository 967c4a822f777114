"""The players as the viewer sees them: faces, plates, and the backs of their cards."""

from games.bots import Level
from games.names import LEVEL_NAMES
from games.rules import AnyPublic, AnyView, Card, Public, hand_winner
from matches import talk
from matches.models import Seat
from matches.seating import Seating
from matches.table import company
from matches.table.parts import SeatShown

# In points, by the number of players. About one trick in seven.
BIG_TRICK = {2: 14, 3: 17, 4: 21, 5: 25, 6: 30}


def seats_shown(
    view: AnyView,
    seating: Seating,
    is_in_play: bool,
    *,
    among_people: bool,
    is_muted: bool,
    hides_points: bool,
) -> list[SeatShown]:
    public, moods = view.public, _moods(view)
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
            mood=moods.get(seat.side, ""),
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
            role=_role_of(number, public),
            taken=""
            if len(seating.sides) == 2
            else "?"
            if hides_points
            else str(public.points[number]),
        )

    return [shown(seat) for seat in seating.seats]


def _cards_of(seat: int, view: AnyView) -> tuple[Card | None, ...]:
    if seat == view.seat:
        return ()  # They are in the hand.
    if view.partner is not None and view.public.variant.are_partners(seat, view.seat):
        return view.partner
    return (None,) * view.public.held_count(seat)


def _role_of(seat: int, public: AnyPublic) -> str:
    if isinstance(public, Public) or not public.trump or seat not in public.callers:
        return ""
    return "caller" if seat == public.auction.caller else "partner"


def _moods(view: AnyView) -> dict[int, str]:
    """By side, after the hand; or after a big trick, until the viewer plays to the next."""
    public, variant = view.public, view.public.variant
    if variant.is_chiamata and public.is_over:
        return {seat: "glad" if n > 0 else "sore" for seat, n in enumerate(public.result) if n}
    if public.is_over:
        glad = hand_winner(public.points)
    elif public.tricks and public.tricks[-1].points >= BIG_TRICK[variant.players]:
        glad = None if public.has_played(view.seat) else variant.side_of(public.tricks[-1].winner)
    else:
        glad = None
    if glad is None:
        return {}
    # In chiamata a long face would tell whose side it is on.
    return dict.fromkeys(() if variant.is_chiamata else variant.sides, "sore") | {glad: "glad"}
