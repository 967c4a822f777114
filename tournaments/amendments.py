"""What an organiser may change. Each gives a new competition, or raises `CannotError`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from games.rules.variant import CHIAMATA_SEATS
from tournaments.competition import MOST_ENTRIES, Competition, Entry, Fixture, Stage
from tournaments.draws.schedule import ending_of, stages_to_come
from tournaments.errors import CannotError, Obstacle, TieError
from tournaments.scores import check_scores, forfeited_by
from tournaments.standings.groups import members_by_group, orders_by_group
from tournaments.standings.tables import order_before_the_final
from tournaments.standings.tiers import places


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
    if len(fixture.present) < 2:
        fixture = fixture.unplayed()
    return decide(competition, number, replace(fixture, scores=tuple(scores)))


def forfeit(competition: Competition, number: int, entries: Collection[int]) -> Competition:
    """In place of whatever result it had, unless a table of chiamata plays on without them."""
    fixture = fixture_at(competition, number)
    if not entries or not set(entries) <= set(fixture.entries):
        raise CannotError(Obstacle.NOT_IN_THE_DRAW)
    if fixture.is_decided and not fixture.was_played:
        fixture = fixture.unplayed()
    return decide(competition, number, forfeited_by(competition.plan.variant, fixture, entries))


def take_back_result(competition: Competition, number: int) -> Competition:
    return decide(competition, number, fixture_at(competition, number).unplayed())


def decide(competition: Competition, number: int, fixture: Fixture) -> Competition:
    """If that changes who went through, the rounds that followed from it are mended."""
    earlier, drawn_in = competition.fixtures[number], competition.round_of(number)
    amended = competition.with_fixture(number, fixture)
    stage = competition.rounds[drawn_in - 1].stage
    if drawn_in == len(competition.rounds):
        return amended
    if stage == Stage.KNOCKOUT:
        if fixture.is_decided and earlier.winner == fixture.winner:
            return amended
        if earlier.winner and fixture.winner and drawn_in + 1 == len(competition.rounds):
            return _exchange_in_last_round(amended, earlier.winner, fixture.winner)
        return _cut_to(amended, drawn_in)
    if stage == competition.rounds[-1].stage:
        return amended
    first_stage = len(competition.rounds_of(stage))
    through = set(competition.rounds[first_stage].entries)
    if fixture.is_decided and _claims(amended, through) <= _claims(competition, through):
        return amended
    return _cut_to(amended, first_stage)


def take_back_draw(competition: Competition) -> Competition:
    """The last round's."""
    return _cut_to(competition, max(len(competition.rounds) - 1, 0))


def swap(competition: Competition, one: int, other: int) -> Competition:
    """Two entries change places in the last round. In the first, that may change their groups."""
    here, there = _last_fixture_of(competition, one), _last_fixture_of(competition, other)
    if here is there:
        raise CannotError(Obstacle.SAME_FIXTURE)
    if any(each.scores is not None or each.forfeited for each in (here, there)):
        raise CannotError(Obstacle.ALREADY_DECIDED)
    is_across = here.group != there.group and len(competition.rounds) > 1
    if is_across or here.is_for_third != there.is_for_third:
        raise CannotError(Obstacle.OTHER_GROUP)
    swapped = _exchange_in_last_round(competition, one, other)
    if competition.rounds[-1].stage in (Stage.LEAGUE, Stage.GROUPS):
        new_pairs = swapped.meetings - competition.meetings
        if any(swapped.meetings[pair] > competition.plan.legs for pair in new_pairs):
            raise CannotError(Obstacle.ALREADY_MET)
    return swapped


def add_entries(competition: Competition, entries: Sequence[Entry]) -> Competition:
    """A late one takes up a bye or a free seat if there is one, and else joins the next round."""
    _check_not_over(competition)
    if len(competition.entries) + len(entries) > MOST_ENTRIES:
        raise CannotError(Obstacle.TOO_MANY_ENTRIES, most=MOST_ENTRIES)
    competition = replace(competition, entries=(*competition.entries, *entries))
    for entry in entries if competition.rounds else ():
        competition = _seat_late(competition, entry.number)
    return competition


def withdraw(competition: Competition, entry: int) -> Competition:
    """Its results stand, and it forfeits whatever it has yet to play."""
    _check_not_over(competition)
    marked = _marked(competition, entry, is_withdrawn=True)
    return marked.with_fixtures(
        {
            number: forfeited_by(marked.plan.variant, fixture, marked.withdrawn)
            for number, fixture in marked.fixtures.items()
            if entry in fixture.entries and not fixture.is_decided
        }
    )


def reinstate(competition: Competition, entry: int) -> Competition:
    """Its forfeits stand until they are taken back. If it was never drawn, it is a late entry."""
    marked = _marked(competition, entry, is_withdrawn=False)
    if not competition.rounds or entry in competition.field:
        return marked
    _check_not_over(competition)
    return _seat_late(marked, entry)


def choose(competition: Competition, tie: TieError, chosen: Collection[int]) -> Competition:
    if len(set(chosen)) != tie.places or not set(chosen) <= set(tie.entries):
        raise CannotError(Obstacle.WRONG_CHOICE, places=tie.places)
    return replace(competition, chosen=competition.chosen.difference(tie.entries).union(chosen))


def _check_not_over(competition: Competition) -> None:
    if ending_of(competition):
        raise CannotError(Obstacle.IS_OVER)


def _marked(competition: Competition, number: int, *, is_withdrawn: bool) -> Competition:
    if all(entry.number != number for entry in competition.entries):
        raise CannotError(Obstacle.NOT_IN_THE_DRAW)
    entries = (
        replace(entry, is_withdrawn=is_withdrawn) if entry.number == number else entry
        for entry in competition.entries
    )
    return replace(competition, entries=tuple(entries))


def _seat_late(competition: Competition, entry: int) -> Competition:
    last = competition.rounds[-1]
    if last.stage == Stage.KNOCKOUT:
        is_open = len(competition.rounds) == 1
    else:
        is_open = last.stage != Stage.FINAL_TABLE and not last.is_decided
    if is_open and (free := _with_room_for(competition, entry)):
        number = min(free, key=lambda each: _clubmates_in(competition, free[each], entry))
        joined = replace(free[number], entries=(*free[number].entries, entry))
        return competition.with_fixture(number, joined)
    if last.stage == Stage.KNOCKOUT:
        raise CannotError(Obstacle.NO_ROOM_LEFT)
    if last.stage not in stages_to_come(competition):
        raise CannotError(Obstacle.NO_ROUND_LEFT)
    return competition


def _with_room_for(competition: Competition, entry: int) -> dict[int, Fixture]:
    """Of the last round's fixtures. Among groups, only the smallest takes a late entry."""
    plan, groups = competition.plan, members_by_group(competition)
    group = next((index for index, members in enumerate(groups) if entry in members), None)

    def has_room(fixture: Fixture) -> bool:
        if plan.variant.is_chiamata:
            is_of_five = len(fixture.entries) == CHIAMATA_SEATS
            return is_of_five and not plan.online and not fixture.is_decided
        is_waiting = fixture.is_bye and fixture.entries[0] not in competition.withdrawn
        return is_waiting and fixture.group == group

    return {number: each for number, each in _last_round(competition).items() if has_room(each)}


def _clubmates_in(competition: Competition, fixture: Fixture, entry: int) -> int:
    return sum(competition.are_clubmates(entry, other) for other in fixture.entries)


def _last_round(competition: Competition) -> dict[int, Fixture]:
    numbers = competition.numbers_in(len(competition.rounds)) if competition.rounds else ()
    return {number: competition.fixtures[number] for number in numbers}


def _last_fixture_of(competition: Competition, entry: int) -> Fixture:
    for fixture in _last_round(competition).values():
        if entry in fixture.entries:
            return fixture
    raise CannotError(Obstacle.NOT_IN_THE_DRAW)


def _exchange_in_last_round(competition: Competition, one: int, other: int) -> Competition:
    exchanged = {one: other, other: one}
    touched = {
        number: fixture
        for number, fixture in _last_round(competition).items()
        if exchanged.keys() & fixture.entries
    }
    _check_unplayed(touched)

    def afresh(fixture: Fixture) -> Fixture:
        entries = tuple(exchanged.get(entry, entry) for entry in fixture.entries)
        fresh = replace(fixture.unplayed(), entries=entries)
        return forfeited_by(competition.plan.variant, fresh, competition.withdrawn)

    return competition.with_fixtures({number: afresh(each) for number, each in touched.items()})


def _claims(competition: Competition, through: Collection[int]) -> set[tuple[int, str]]:
    """Entries that were left out, yet stand level with or above the last that went through."""
    claims = set()
    for tiers in orders_by_group(competition) or [order_before_the_final(competition)]:
        placed = places(tiers)
        last = max((place for entry, place in placed.items() if entry in through), default=0)
        left_out = placed.keys() - through - competition.withdrawn
        claims |= {(entry, "level") for entry in left_out if placed[entry] <= last}
        claims |= {(entry, "above") for entry in left_out if placed[entry] < last}
    return claims


def _cut_to(competition: Competition, rounds: int) -> Competition:
    """Who goes through from a tie is asked again, once the round that they reached is gone."""
    cut = replace(competition, rounds=competition.rounds[:rounds])
    _check_unplayed({n: each for n, each in competition.fixtures.items() if n not in cut.fixtures})
    return cut if cut.rounds_of(Stage.KNOCKOUT) else replace(cut, chosen=frozenset())


def _check_unplayed(fixtures: Mapping[int, Fixture]) -> None:
    """A result that was played for is lost only when somebody takes that very one back."""
    if played := [number for number, fixture in fixtures.items() if fixture.was_played]:
        raise CannotError(Obstacle.LATER_RESULTS, fixtures=played)
