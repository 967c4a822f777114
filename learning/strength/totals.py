"""The arithmetic of the everyday figures."""

from itertools import groupby

from games.rules.cards import PACK_POINTS
from learning.models import Performance, Record, Totals
from matches.models import Seat
from matches.seating import characters_at
from matches.state import MatchState

MATCHES_BEFORE_A_BEST_HAND = 3  # Until then most hands would be a record.
SHORTEST_RECORD_RUN = 3


def of_player(player_id: int) -> Totals:
    return Totals.objects.filter(pk=player_id).first() or Totals(player_id=player_id)


def of_match(state: MatchState, seat: Seat) -> Totals:
    match, won = state.match, int(bool(seat.won))
    # Once a person has left for good, the points are their stand-in's.
    has_points = len(match.variant.sides) == 2 and not (seat.left and seat.stand_in)
    points = [hand[seat.side] for hand in match.points] if has_points else []
    return Totals(
        matches=1,
        run=won,
        longest_run=won,
        characters={
            name: [won, 1 - won]
            for number, name in characters_at(state).items()
            if state.seats[number].side != seat.side
        },
        hands=len(points),
        points=sum(points),
        best_hand=max(points, default=0),
        capotes=points.count(PACK_POINTS),
    )


def add(totals: Totals, later: Totals) -> None:
    """Its runs are right only if all of `later` came afterwards. Otherwise, `recount_runs`."""
    totals.run = totals.run + later.run if later.run == later.matches else later.run
    totals.longest_run = max(totals.longest_run, later.longest_run, totals.run)
    totals.matches += later.matches
    totals.hands += later.hands
    totals.points += later.points
    totals.best_hand = max(totals.best_hand, later.best_hand)
    totals.capotes += later.capotes
    for name, (won, lost) in later.characters.items():
        won_before, lost_before = totals.characters.get(name, (0, 0))
        totals.characters[name] = [won_before + won, lost_before + lost]


def recount_runs(totals: Totals) -> None:
    counted = Performance.objects.filter(player=totals.pk, counts=True).order_by("ended_at", "pk")
    results = counted.values_list("won", flat=True)
    runs = [sum(alike) for _, alike in groupby(results)] or [0]
    totals.run, totals.longest_run = runs[-1], max(runs)


def record_set(before: Totals, match: Totals) -> tuple[Record, int] | None:
    """The rarest, if the match sets several."""
    if match.capotes and not before.capotes:
        return Record.FIRST_CAPOTE, PACK_POINTS
    if match.run and before.run == before.longest_run >= SHORTEST_RECORD_RUN - 1:
        return Record.LONGEST_RUN, before.run + 1
    if before.matches >= MATCHES_BEFORE_A_BEST_HAND and match.best_hand > before.best_hand > 0:
        return Record.BEST_HAND, match.best_hand
    return None
