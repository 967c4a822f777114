from games.rules import Variant
from tests.support.tables import soup_of
from tests.support.tournaments import PAIRS, as_organiser, new_tournament
from tournaments import running
from tournaments.competition import Format
from tournaments.confirming import GIVEN

PAGES = ["", "?name=ross", "standings/", "projector/"]


def tournament_of(organiser, kind, entries, **fields):
    variant = Variant.chiamata() if kind == Format.TABLES else PAIRS
    return new_tournament(organiser, entries, kind, variant, **fields)


def page_of(client, tournament, path=""):
    response = client.get(tournament.get_absolute_url() + path)
    assert response.status_code == 200
    return soup_of(response)


def texts(soup, selector):
    return [" ".join(each.get_text(" ").split()) for each in soup.select(selector)]


def enter(tournament, number, scores):
    with as_organiser(tournament) as state:
        running.enter_result(state, number, scores, GIVEN)


def withdraw(tournament, *entries):
    for entry in entries:
        with as_organiser(tournament) as state:
            running.withdraw(state, entry, GIVEN)


def stop(tournament):
    with as_organiser(tournament) as state:
        running.set_stopped(state, GIVEN, is_stopped=True)
