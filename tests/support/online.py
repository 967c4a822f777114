"""Tournaments that are played on the site."""

from games.rules import Game, Variant
from tests.support.people import client_of, new_guest, new_member
from tests.support.tournaments import draw_next, new_tournament, state_of
from tournaments.competition import Format
from tournaments.online.advancing import catch_up
from tournaments.own import claiming

SINGLES = Variant(Game.BRISCOLA, 2, length=1)


def online(entries=2, kind=Format.KNOCKOUT, variant=SINGLES, *, is_drawn=True, **fields):
    """A guest has claimed each link."""
    fields = {"online": True} | fields
    tournament = new_tournament(new_member("Organiser"), entries, kind, variant, **fields)
    for entry in state_of(tournament).entries.values():
        for entrant in entry.lineup:
            claiming.claim(entrant, new_guest())
    return draw_next(tournament).tournament if is_drawn else tournament


def sides_at(tournament, number=1):
    """The entrants of each of a fixture's entries."""
    state = state_of(tournament)
    return [state.entries[entry].lineup for entry in state.fixtures[number].entries]


def players_at(tournament, number=1):
    return [entrant for lineup in sides_at(tournament, number) for entrant in lineup]


def come(*entrants):
    """Each opens their private page. Returns what the last was answered."""
    return [client_of(each.player).get(each.get_absolute_url()) for each in entrants][-1]


def fixture_of(tournament, number=1):
    return tournament.fixtures.get(number=number)


def begin(tournament, number=1):
    come(*players_at(tournament, number))
    match = fixture_of(tournament, number).match
    assert match
    return match


def caught_up(tournament):
    return state_of(catch_up(state_of(tournament).tournament))
