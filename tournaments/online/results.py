"""Entering the result of a match that was played on the site."""

import logging
from contextlib import suppress
from dataclasses import replace

from games.rules import Standing
from matches.models import Leaving, Seat
from matches.state import MatchState
from tournaments import amendments, running, store
from tournaments.competition import Fixture
from tournaments.models import LogLine, StoredFixture
from tournaments.online import waits
from tournaments.refusals import NoTournamentError
from tournaments.scores import possible_scores
from tournaments.state import TournamentState

logger = logging.getLogger(__name__)


def enter(played: MatchState) -> None:
    """Of a match that is over. A fault here loses no move, and the next check-up tries again."""
    if played.match.is_in_tournament:
        try:
            _enter(played)
        except Exception:
            logger.exception("Could not enter the result of match %s", played.match.pk)


def _enter(played: MatchState) -> None:
    match = played.match
    fixtures = StoredFixture.objects.filter(match=match)
    if (tournament_id := fixtures.values_list("tournament", flat=True).first()) is None:
        return
    with suppress(NoTournamentError), store.changing(tournament_id, LogLine.Source.SITE) as state:
        row = next((each for each in state.in_play() if each.match_id == match.pk), None)
        if row is None:  # Somebody else has decided it.
            return
        if match.is_aborted and played.passes_left != 0:
            _start_again(state, row, next((seat for seat in played.people if seat.left), None))
        else:
            decided = _decided(row.value, match.standing)
            running.record(
                state, row.number, amendments.decide(state.competition, row.number, decided)
            )


def _decided(fixture: Fixture, standing: Standing) -> Fixture:
    if standing.variant.is_chiamata:
        return _with_game_points(fixture, standing)
    # After a resignation too, it is a score that the match could have had.
    possible, loser = possible_scores(standing.variant), 1 - standing.winners[0]
    score = next((each for each in possible if each[1] == standing.totals[loser]), possible[-1])
    return replace(fixture, scores=score if loser else score[::-1])


def _with_game_points(fixture: Fixture, standing: Standing) -> Fixture:
    """Whoever left the table forfeits, and what their seat scored is the computer's."""
    gone = {*standing.conceded, *map(fixture.entries.index, fixture.forfeited)}
    stayed = set(range(len(fixture.entries))) - gone
    return replace(
        fixture,
        scores=standing.totals[: len(fixture.entries)],
        forfeited=tuple(entry for seat, entry in enumerate(fixture.entries) if seat in gone),
        computers=tuple(total for seat, total in enumerate(standing.totals) if seat not in stayed),
    )


def _start_again(state: TournamentState, row: StoredFixture, leaver: Seat | None) -> None:
    """One missed first move is forgiven. More, or resigning, would be a way to change bad cards."""
    row.match = None
    waits.give_grace(row, state.tournament)
    if leaver:
        entry = row.entries[leaver.side]
        position = state.tournament.variant.seats_of(leaver.side).index(leaver.number)
        state.entries[entry].entrants.filter(position=position).update(seen_at=None)
        if leaver.left == Leaving.RESIGNED or entry in row.false_starts:
            running.record(
                state, row.number, amendments.forfeit(state.competition, row.number, [entry])
            )
        row.false_starts.append(entry)
    row.save(update_fields=["match", "false_starts"])
