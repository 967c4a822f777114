"""Tournaments, made and run through the store."""

from dataclasses import asdict

from games.rules import Game, Variant
from tournaments import running, store
from tournaments.competition import Format
from tournaments.confirming import GIVEN
from tournaments.entries import entering
from tournaments.entries.entry_list import Names
from tournaments.models import Tournament
from tournaments.scores import possible_scores
from tournaments.state import TournamentState

SURNAMES = "Rossi Bianchi Núñez Gómez Verdi Neri Pérez Gialli D’Angelo Ortiz Russo Vidal".split()  # noqa: SIM905
PAIRS = Variant(Game.BRISCOLA, 4)


def new_tournament(organiser, entries=4, kind=Format.KNOCKOUT, variant=PAIRS, **fields):
    tournament = Tournament.objects.create(
        **{"name": "Festa di San Rocco", "format": kind, **asdict(variant), **fields}
    )
    tournament.officials.create(player=organiser, is_organiser=True)
    size = tournament.entry_size
    names = [Names(tuple(_person(n * size + i) for i in range(size))) for n in range(entries)]
    with as_organiser(tournament) as state:
        entering.add(state, names, organiser)
    return state.tournament


def as_organiser(tournament):
    return store.changing(tournament.pk, tournament.officials.get(is_organiser=True))


def state_of(tournament):
    return TournamentState.of(Tournament.objects.get(pk=tournament.pk))


def draw_next(tournament):
    """A tie for a place goes to the entries that came first."""
    with as_organiser(tournament) as state:
        running.draw(
            state, len(state.rounds) + 1, GIVEN, settle=lambda tie: tie.entries[: tie.places]
        )
    return state


def enter_results(tournament):
    """Of every fixture that lacks one. The entry with the lower number does better."""
    for number in state_of(tournament).competition.outstanding:
        with as_organiser(tournament) as state:
            entries, variant = state.fixtures[number].entries, state.tournament.variant
            if variant.is_chiamata:
                scores = [len(entries) - 1 - 2 * sorted(entries).index(each) for each in entries]
            else:
                scores = possible_scores(variant)[0][:: 1 if entries[0] < entries[1] else -1]
            running.enter_result(state, number, scores, GIVEN)
    return state_of(tournament)


def play_out(tournament):
    state = enter_results(tournament)
    while not state.tournament.is_over:
        draw_next(tournament)
        state = enter_results(tournament)
    return state


def _person(index):
    turn, surname = divmod(index, len(SURNAMES))
    return f"{SURNAMES[surname]} {turn + 1}" if turn else SURNAMES[surname]
