"""What a member's public profile shows. It lists nothing that anybody in it has kept private."""

from dataclasses import dataclass

from django.db.models import F, Sum, prefetch_related_objects

from accounts.models import Player
from matches.history import HistoryLine, lines_for, seats_of
from matches.models import Ending, Match, Seat
from ratings import ladder
from ratings.models import Profile, Rating, RatingChange
from ratings.people.chart import Chart, chart_of
from ratings.people.following import MATCHES_SEARCHED

MATCHES_LISTED = 10


@dataclass(frozen=True)
class RatingShown:
    rating: Rating
    place: ladder.Place | None
    chart: Chart | None


@dataclass(frozen=True)
class MatchListed:
    line: HistoryLine
    is_open: bool  # Otherwise it has no names and no link, for the sake of somebody else in it.
    change: RatingChange | None


@dataclass(frozen=True)
class Record:
    won: int
    lost: int


def ratings_of(member: Player) -> list[Rating]:
    """The table most played comes first."""
    return list(member.ratings.order_by("-played", "-played_at"))


def ratings_shown(member: Player) -> list[RatingShown]:
    return [RatingShown(each, ladder.place_of(each), chart_of(each)) for each in ratings_of(member)]


def has_old_matches(member: Player) -> bool:
    first = seats_of(member).last()
    return first is not None and not first.match.since_profiles


def results_of(member: Player) -> Record | None:
    """Of all their matches, unless some are old ones that they do not list."""
    if has_old_matches(member) and not Profile.of(member).lists_old_matches:
        return None
    totals = member.tallies.aggregate(wins=Sum("won", default=0), all=Sum("played", default=0))
    return Record(totals["wins"], totals["all"] - totals["wins"])


def recent_matches(member: Player) -> list[MatchListed]:
    seats = [
        seat
        for seat in seats_of(member)[:MATCHES_SEARCHED]
        if seat.match.is_public
        and not seat.match.is_aborted
        and seat.match.on_profiles
        and _may_list(member, seat.match)
    ]
    lines = lines_for(seats[:MATCHES_LISTED])
    prefetch_related_objects([s for line in lines for s in line.other_people], "player__profile")
    own = RatingChange.objects.filter(rating__player=member, match__in=[s.match for s in lines])
    changes = {change.match_id: change for change in own}
    return [MatchListed(line, _is_open(line), changes.get(line.match.pk)) for line in lines]


def record_against(visitor: Player, member: Player) -> Record:
    """The visitor's own wins and losses, which are no secret from them."""
    finished = Seat.objects.filter(player=visitor, won__isnull=False, match__seats__player=member)
    met = finished.annotate(theirs=F("match__seats__number")).exclude(match__ending=Ending.ABORTED)
    results = [
        seat.won
        for seat in met.select_related("match")
        if not seat.match.variant.same_side(seat.number, seat.theirs)
    ]
    return Record(results.count(True), results.count(False))


def _is_open(line: HistoryLine) -> bool:
    others = [seat.player for seat in line.other_people if seat.player]
    return all(_may_list(each, line.match) and not Profile.of(each).is_private for each in others)


def _may_list(player: Player, match: Match) -> bool:
    return match.since_profiles or Profile.of(player).lists_old_matches
