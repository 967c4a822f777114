"""What happens when a table's wait is up."""

from django.utils import timezone

from matches.table.presence import AWAY_AFTER
from tournaments import amendments, running
from tournaments.competition import Competition
from tournaments.confirming import GIVEN
from tournaments.draws.schedule import ending_of
from tournaments.models import StoredFixture
from tournaments.online import waits
from tournaments.state import TournamentState

MOST_MISSED = 2  # Rounds running, after which a tournament that runs itself withdraws an entry.


def enforce(state: TournamentState) -> None:
    tournament, now, absent = state.tournament, timezone.now(), []
    about_to_begin = waits.needing_nobody(state)
    for fixture in waits.timed(state):
        if waits.deadline_of(fixture, tournament) > now or fixture in about_to_begin:
            continue
        if owed := waits.time_owed(fixture, tournament):
            fixture.owed_until = now + owed
            fixture.save(update_fields=["owed_until"])
        else:
            absent += _forfeit(state, fixture)
    for entry in absent if tournament.draws_itself else ():
        if _keeps_missing(state.competition, entry) and not ending_of(state.competition):
            running.withdraw(state, entry, GIVEN)


def _forfeit(state: TournamentState, fixture: StoredFixture) -> list[int]:
    staying = _last_to_come(state, fixture)
    absent = [entry for entry in fixture.expected if entry not in staying]
    after = amendments.forfeit(state.competition, fixture.number, absent)
    running.record(state, fixture.number, after)
    if len(staying) > 1:  # They play on with the computer.
        waits.give_grace(fixture, state.tournament)
    return absent


def _last_to_come(state: TournamentState, fixture: StoredFixture) -> list[int]:
    """The entry that was last there whole, and any that were there with it, but never all."""
    if state.tournament.days:
        absent = waits.absent_in_days(state.tournament)
        return [entry for entry in fixture.expected if entry not in absent]
    seen = {}
    for entry in fixture.expected:
        lineup = state.entries[entry].lineup
        if all(waits.has_come(each, fixture) for each in lineup):
            seen[entry] = min(each.seen_at for each in lineup if each.seen_at)
    latest_first = sorted(seen, key=seen.__getitem__, reverse=True)
    together = [each for each in latest_first if seen[latest_first[0]] - seen[each] <= AWAY_AFTER]
    return together[: len(fixture.expected) - 1]


def _keeps_missing(competition: Competition, entry: int) -> bool:
    fixtures = competition.fixtures.values()
    own = [each for each in fixtures if entry in each.entries and not each.is_bye]
    return sum(entry in each.forfeited for each in own[-MOST_MISSED:]) == MOST_MISSED
