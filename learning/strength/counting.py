"""Counting a match that has ended, with its players locked. It takes no thought."""

from django.utils import timezone

from games.skill import can_judge
from learning.models import Backlog, Performance
from learning.strength import totals
from matches.models import Seat
from matches.state import MatchState


def count_result(state: MatchState) -> None:
    if state.match.is_aborted:
        Performance.objects.filter(seat__in=state.people).delete()
        return
    for seat in state.people:
        if seat.player_id is not None:
            record = _add_to_totals(state, seat, seat.player_id) if state.match.counts else {}
            note_ending(seat, seat.player_id, **record)


def note_ending(seat: Seat, player_id: int, **record: object) -> None:
    """It leaves alone the columns of the judging, which takes no lock."""
    match = seat.match
    ending = {"ended_at": match.ended_at, "counts": match.counts, "won": bool(seat.won), **record}
    ending["judge_at"] = timezone.now() if match.points and can_judge(match.variant) else None
    Performance.objects.bulk_create(
        [Performance(seat=seat, player_id=player_id, players=match.players, **ending)],
        update_conflicts=True,
        unique_fields=["seat"],
        update_fields=ending,
    )


def _add_to_totals(state: MatchState, seat: Seat, player_id: int) -> dict[str, object]:
    """Returns the record that it sets. None is known while old matches are still to be added."""
    own, match = totals.of_player(player_id), totals.of_match(state, seat)
    record = totals.record_set(own, match)
    totals.add(own, match)
    own.save()
    if record is None or Backlog.objects.filter(pk=player_id).exists():
        return {}
    return {"record": record[0], "record_figure": record[1]}
