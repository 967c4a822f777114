"""What an organiser may change. Each gives a new competition, or raises `CannotError`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from games.rules.variant import CHIAMATA_SEATS
from tournaments.competition import MOST_ENTRIES, Competition, Entry, Fixture, Stage
from tournaments.draws.schedule import ending_of
from tournaments.errors import CannotError, Obstacle, TieError
from tournaments.scores import check_scores, forfeited_by
from tournaments.standings.groups import orders_by_group
from tournaments.standings.tables import order_before_the_final
from tournaments.standings.tiers import is_overtaken


def fixture_at(competition: Competition, number: int) -> Fixture:
    """One that can have a result."""
    if number not in competition.fixtures:
        raise CannotError(Obstacle.NO_SUCH_FIXTURE)
    if competition.fixtures[number].is_bye:
        raise CannotError(Obstacle.IS_A_BYE)
    return competition.fixtures[number]


def enter_result(competition: Competition, number: int, scores: Sequence[int]) -> Competition:
    """A first one or a correction. In chiamata, a stand-in's points leave the forfeit standing."""
    fixture = fixture_at(competition, number)
    check_scores(competition.plan.variant, fixture, scores)
    if len(fixture.entries) - len(fixture.forfeited) < 2:
        fixture = fixture.unplayed()
    return decide(competition, number, replace(fixture, scores=tuple(scores)))


def forfeit(competition: Competition, number: int, entries: Collection[int]) -> Competition:
    """In place of whatever result it had."""
    fixture = fixture_at(competition, number)
    if not entries or not set(entries) <= set(fixture.entries):
        raise CannotError(Obstacle.NOT_IN_THE_DRAW)
    afresh = fixture.unplayed() if fixture.is_decided else fixture
    return decide(competition, number, forfeited_by(competition.plan.variant, afresh, entries))


def take_back_result(competition: Competition, number: int) -> Competition:
    return decide(competition, number, fixture_at(competition, number).unplayed())


def decide(competition: Competition, number: int, fixture: Fixture) -> Competition:
    """If that changes who went through, the rounds that followed from it are mended."""
    earlier, drawn_in = competition.fixtures[number], competition.round_of(number)
    amended = competition.with_fixture(number, fixture)
    stage = competition.rounds[drawn_in - 1].stage
    if stage == Stage.KNOCKOUT:
        if earlier.winner == fixture.winner or drawn_in == len(competition.rounds):
            return amended
        if earlier.winner and fixture.winner and drawn_in + 1 == len(competition.rounds):
            return _exchange_in_last_round(amended, earlier.winner, fixture.winner)
        return _cut_to(amended, drawn_in)
    first_stage = len(competition.rounds_of(stage))
    is_followed = stage in (Stage.GROUPS, Stage.TABLES) and first_stage < len(competition.rounds)
    if is_followed and _has_wrong_qualifiers(amended, first_stage):
        return _cut_to(amended, first_stage)
    return amended


def take_back_draw(competition: Competition) -> Competition:
    """The last round's."""
    return _cut_to(competition, max(len(competition.rounds) - 1, 0))


def swap(competition: Competition, one: int, other: int) -> Competition:
    """Two entries change places in the last round. In the first, that may change their groups."""
    here, there = (competition.fixtures[_last_fixture_of(competition, e)] for e in (one, other))
    if here is there:
        raise CannotError(Obstacle.SAME_FIXTURE)
    if any(each.scores is not None or each.forfeited for each in (here, there)):
        raise CannotError(Obstacle.ALREADY_DECIDED)
    is_across = here.group != there.group and len(competition.rounds) > 1
    if is_across or here.is_for_third != there.is_for_third:
        raise CannotError(Obstacle.OTHER_GROUP)
    return _exchange_in_last_round(competition, one, other)


def add_entries(competition: Competition, entries: Sequence[Entry]) -> Competition:
    """A late one takes up a bye or a free seat if there is one, and else joins the next round."""
    if ending_of(competition):
        raise CannotError(Obstacle.IS_OVER)
    if len(competition.entries) + len(entries) > MOST_ENTRIES:
        raise CannotError(Obstacle.TOO_MANY_ENTRIES, most=MOST_ENTRIES)
    competition = replace(competition, entries=(*competition.entries, *entries))
    for entry in entries if competition.rounds else ():
        competition = _seat_late(competition, entry.number)
    return competition


def withdraw(competition: Competition, entry: int) -> Competition:
    """Its results stand, and it forfeits whatever it has yet to play."""
    if ending_of(competition):
        raise CannotError(Obstacle.IS_OVER)
    competition = _marked(competition, entry, is_withdrawn=True)
    for number in competition.outstanding:
        fixture = forfeited_by(competition.plan.variant, competition.fixtures[number], [entry])
        competition = competition.with_fixture(number, fixture)
    return competition


def reinstate(competition: Competition, entry: int) -> Competition:
    """Its forfeits stand until they are taken back. If it was never drawn, it is a late entry."""
    is_late = competition.rounds and entry not in competition.field
    competition = _marked(competition, entry, is_withdrawn=False)
    return _seat_late(competition, entry) if is_late else competition


def choose(competition: Competition, tie: TieError, chosen: Collection[int]) -> Competition:
    if len(set(chosen)) != tie.places or not set(chosen) <= set(tie.entries):
        raise CannotError(Obstacle.WRONG_CHOICE, places=tie.places)
    return replace(competition, chosen=competition.chosen.difference(tie.entries).union(chosen))


def _marked(competition: Competition, number: int, *, is_withdrawn: bool) -> Competition:
    entries = (
        replace(entry, is_withdrawn=is_withdrawn) if entry.number == number else entry
        for entry in competition.entries
    )
    return replace(competition, entries=tuple(entries))


def _seat_late(competition: Competition, entry: int) -> Competition:
    last, numbers = competition.rounds[-1], competition.numbers_in(len(competition.rounds))
    is_closed = last.stage in (Stage.KNOCKOUT, Stage.FINAL_TABLE)
    if is_closed and len(competition.rounds) > 1:
        raise CannotError(Obstacle.NO_ROOM_LEFT)
    for number in numbers if is_closed or not last.is_decided else ():
        fixture = competition.fixtures[number]
        if _has_room(competition, fixture):
            joined = replace(fixture, entries=(*fixture.entries, entry))
            return competition.with_fixture(number, joined)
    if is_closed:
        raise CannotError(Obstacle.NO_ROOM_LEFT)
    return competition


def _has_room(competition: Competition, fixture: Fixture) -> bool:
    plan = competition.plan
    if plan.variant.is_chiamata:
        return not (plan.online or fixture.is_decided) and len(fixture.entries) == CHIAMATA_SEATS
    return fixture.is_bye and fixture.entries[0] not in competition.withdrawn


def _last_fixture_of(competition: Competition, entry: int) -> int:
    for number in competition.numbers_in(len(competition.rounds)) if competition.rounds else ():
        if entry in competition.fixtures[number].entries:
            return number
    raise CannotError(Obstacle.NOT_IN_THE_DRAW)


def _exchange_in_last_round(competition: Competition, one: int, other: int) -> Competition:
    exchanged = {one: other, other: one}
    touched = {
        number: competition.fixtures[number]
        for number in competition.numbers_in(len(competition.rounds))
        if exchanged.keys() & competition.fixtures[number].entries
    }
    _check_unplayed(touched)
    for number, fixture in touched.items():
        entries = tuple(exchanged.get(entry, entry) for entry in fixture.entries)
        fresh = replace(fixture.unplayed(), entries=entries)
        fresh = forfeited_by(competition.plan.variant, fresh, competition.withdrawn)
        competition = competition.with_fixture(number, fresh)
    return competition


def _has_wrong_qualifiers(competition: Competition, first_stage: int) -> bool:
    if not all(drawn.is_decided for drawn in competition.rounds[:first_stage]):
        return True
    through = set(competition.rounds[first_stage].entries)
    orders = orders_by_group(competition) or [order_before_the_final(competition)]
    return any(is_overtaken(competition, tiers, through) for tiers in orders)


def _cut_to(competition: Competition, rounds: int) -> Competition:
    cut = replace(competition, rounds=competition.rounds[:rounds])
    _check_unplayed({n: each for n, each in competition.fixtures.items() if n not in cut.fixtures})
    return cut


def _check_unplayed(fixtures: Mapping[int, Fixture]) -> None:
    """A result that was played for is lost only when somebody takes that very one back."""
    if played := [number for number, fixture in fixtures.items() if fixture.was_played]:
        raise CannotError(Obstacle.LATER_RESULTS, fixtures=played)
