"""The players as the viewer sees them: faces, plates, and the backs of their cards."""

from games.rules import AnyView
from matches.models import Seat
from matches.presenters import AnyPresenter
from matches.presenters.presenter import Marks
from matches.seating import goes_by_a_nickname
from matches.table import company
from matches.table.parts import SeatShown

# In points, by the number of players. About one trick in seven.
BIG_TRICK = {2: 14, 3: 17, 4: 21, 5: 25, 6: 30}
UNMARKED = Marks()


def seats_shown(
    view: AnyView,
    presenter: AnyPresenter,
    is_in_play: bool,
    *,
    among_people: bool,
    is_muted: bool,
    hides_points: bool,
) -> list[SeatShown]:
    public, seating = view.public, presenter.seating
    moods, marked = _moods(view, presenter.has_open_sides), presenter.marks(view, is_in_play)

    def shown(seat: Seat) -> SeatShown:
        number, marks = seat.number, marked.get(seat.number, UNMARKED)
        backs = 0 if number == view.seat else public.held_count(number)  # Ours are in the hand.
        position = public.variant.seat_after(number, -public.trick_leader)
        is_partner = seating.you is not None and public.variant.are_partners(number, view.seat)
        phrase = "" if is_muted and number != seating.you else company.phrase_of(seat)
        taken = ""
        if len(seating.sides) > 2:
            taken = "?" if hides_points else str(public.points[number])
        is_company = among_people and number != seating.you
        return SeatShown(
            seating.places[number],
            seating.short_names[number],
            seating.portraits[number],
            mood=moods.get(seat.side, ""),
            is_computer=is_company and not seat.is_person,
            is_guest=is_company and goes_by_a_nickname(seat),
            is_partner=is_partner,
            cards=marks.cards or (None,) * backs,
            played=public.trick[position] if position < len(public.trick) else None,
            is_dealer=number == public.dealer,
            has_turn=is_in_play and number == public.turn,
            absence=company.absence(seat) if among_people else "",
            phrase=" · ".join(filter(None, [marks.call, phrase])),
            signs=marks.signs,
            role=marks.role,
            taken=taken,
        )

    return [shown(seat) for seat in seating.seats]


def _moods(view: AnyView, has_open_sides: bool) -> dict[int, str]:
    """By side, after the hand; or after a big trick, until the viewer plays to the next."""
    public, variant = view.public, view.public.variant
    if public.is_over:
        glad = public.winners
    elif public.tricks and public.tricks[-1].points >= BIG_TRICK[variant.players]:
        glad = () if public.has_played(view.seat) else (variant.side_of(public.tricks[-1].winner),)
    else:
        glad = ()
    sore = variant.sides if glad and (has_open_sides or public.is_over) else ()
    return dict.fromkeys(sore, "sore") | dict.fromkeys(glad, "glad")
