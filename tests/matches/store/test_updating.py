from matches import store
from matches.models import Assist, Leaving, Match, StoredHand
from matches.moves import take_hint
from tests.support.play import finish_hand, start, step


def values(row):
    return [getattr(row, field.attname) for field in row._meta.concrete_fields]


def assert_stored(state):
    for row in (state.match, state.stored, *state.seats):
        assert values(type(row).objects.get(pk=row.pk)) == values(row)


def test_everything_that_play_changes_is_written(guest):
    state = store.load(start(guest).pk)
    assert_stored(state := take_hint(state, 0, state.match.ply))
    assert_stored(state := step(state))
    assert_stored(state := finish_hand(state.match))
    assert_stored(state := step(state))
    assert_stored(store.update(state, lambda state: state.leave(0, Leaving.RESIGNED)))


def test_a_column_that_play_does_not_change_today_would_be_written_too(guest):
    def change(state):
        state.play(state.hand.held[0][0])
        state.match.help_allowed, state.stored.salt = False, "another"

    assert_stored(store.update(store.load(start(guest).pk), change))


def test_no_other_match_or_hand_is_touched(guest):
    match, other = start(guest, length=3), start(guest)
    state = step(finish_hand(match))
    rest = [other, other.hands.get(), match.hands.get(number=1)]
    step(state)
    for row in rest:
        assert values(row) == values(type(row).objects.get(pk=row.pk))


def test_the_second_of_two_writers_starts_again_from_what_the_first_wrote(guest):
    match, plies = start(guest), []
    first, second = store.load(match.pk), store.load(match.pk)

    def play(state):
        plies.append(state.match.ply)
        state.play(state.hand.held[0][0], Assist.AUTO)

    written = store.update(first, play).match.ply
    assert_stored(store.update(second, play))
    assert plies == [match.ply, match.ply, written]
    assert (Match.objects.get().version, len(StoredHand.objects.get().assists)) == (2, 2)
