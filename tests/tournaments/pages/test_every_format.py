import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.brisca_site.sweep.test_untranslated_names import unmarked
from tests.support.people import client_of
from tests.support.tournaments import draw_next, play_out
from tests.tournaments.pages.support import PAGES, page_of, tournament_of
from tournaments.competition import Format
from tournaments.models import Entrant, StoredEntry, Tournament

HOSTILE = '"><img id=hostile src=x>{{ 7 }}%(a)s Ross'
SHORT = {"planned_rounds": 1, "third_place": True, "final_table": True}


@pytest.mark.parametrize("kind", Format)
def test_names_stay_text_from_before_the_draw_to_the_end(client, member, kind):
    tournament = tournament_of(member, kind, 5 if kind == Format.TABLES else 4, **SHORT)
    Tournament.objects.update(name=HOSTILE)
    Entrant.objects.update(name=HOSTILE[:40])
    for entry in StoredEntry.objects.all():
        entry.club = f"{HOSTILE[:24]} {entry.number % 2}"
        entry.save()
    for step in (lambda tournament: None, draw_next, play_out):
        step(tournament)
        for path in [*PAGES, f"?name={HOSTILE}"]:
            page = page_of(client, tournament, path)
            assert "<img id=hostile" in page.main.text
            assert page.select("#hostile") == []
            assert unmarked(str(page), "hostile") == []


@pytest.mark.parametrize("kind", Format)
def test_no_page_asks_more_of_the_database_for_more_entries(member, kind):
    client = client_of(member)

    def queries(entries):
        tournament = tournament_of(member, kind, entries, online=True)
        Entrant.objects.filter(entry__number=1, position=0).update(player=member)
        draw_next(tournament)
        page_of(client, tournament)  # The first request of a session writes to it.
        with CaptureQueriesContext(connection) as asked:
            for path in PAGES:
                page_of(client, tournament, path)
        return len(asked)

    assert queries(6) == queries(24)


@pytest.mark.parametrize(("is_listed", "hidden"), [(False, PAGES), (True, ["projector/"])])
def test_search_engines_are_let_in_only_if_it_is_listed(client, member, is_listed, hidden):
    tournament = tournament_of(member, Format.LEAGUE, 2, is_listed=is_listed)
    paths = [*PAGES, f"join/{tournament.entry_key}/"]
    kept_out = [p for p in paths if page_of(client, tournament, p).select("[content=noindex]")]
    assert kept_out == [*hidden, paths[-1]]


def test_the_version_takes_one_query_and_is_silent_until_it_changes(
    client, member, django_assert_num_queries
):
    tournament = tournament_of(member, Format.LEAGUE, 2)
    freshness = page_of(client, tournament).select_one("#freshness")
    address = f"{freshness['data-poll']}?seen={freshness['data-version']}"
    with django_assert_num_queries(1):
        assert client.get(address).status_code == 204
    drawn = draw_next(tournament).tournament
    assert client.get(address).text == str(drawn.version)


def test_a_larger_hall_spreads_its_requests_further_but_the_desk_waits_for_nobody(client, member):
    def spread(client, tournament, path=""):
        return int(page_of(client, tournament, path).select_one("#freshness")["data-spread-ms"])

    small, large = (tournament_of(member, Format.SWISS, entries) for entries in (4, 100))
    assert (spread(client, small), spread(client, large)) == (800, 20_000)
    assert spread(client_of(member), large) == spread(client, large, "projector/") == 0
