from accounts.templatetags.qr_codes import qr_code
from tests.support.people import client_of
from tests.support.tournaments import draw_next, new_tournament, play_out
from tests.tournaments.pages.support import page_of, texts
from tournaments.competition import Format
from tournaments.models import Entrant


def test_it_shows_nothing_private_though_the_organiser_opened_it(member):
    tournament = new_tournament(member, 4)
    Entrant.objects.filter(name="Rossi").update(player=member)
    page = page_of(client_of(member), tournament, "projector/")
    keys = [tournament.entry_key, tournament.helper_key]
    keys += Entrant.objects.values_list("key", flat=True)
    assert [key for key in keys if key in str(page)] == []
    link = f"http://testserver{tournament.get_absolute_url()}"
    assert [image["src"] for image in page.select("img")] == [qr_code(link)]


def test_without_scripts_it_reloads_itself_through_every_table(client, member):
    tournament = new_tournament(member, 26, Format.SWISS)
    draw_next(tournament)
    query, shown = "", []
    for _ in range(2):
        page = page_of(client, tournament, f"projector/{query}")
        shown += texts(page, ".slide:not([hidden]) .listing__table b")
        query = page.select_one("noscript meta")["content"].partition("url=")[2]
    assert shown == [str(table) for table in range(1, 14)]
    assert query == "?page=1"
    paused = page_of(client, tournament, f"projector/{page.select_one('#pause')['href']}")
    assert paused.select_one("noscript meta")["content"].endswith("?page=2&paused")


def test_long_names_get_the_whole_width_and_so_more_pages(client, member):
    tournament = new_tournament(member, 16, Format.SWISS)
    draw_next(tournament)
    assert len(page_of(client, tournament, "projector/").select(".slide")) == 1
    Entrant.objects.filter(name="Rossi").update(name="Maria Concetta Esposito")
    assert len(page_of(client, tournament, "projector/").select(".listings--wide")) == 2


def test_it_ends_on_the_podium(client, member):
    tournament = new_tournament(member, 2)
    play_out(tournament)
    page = page_of(client, tournament, "projector/")
    assert texts(page, ".slide:not([hidden]) .podium__step--1 bdi") == ["Rossi / Bianchi"]
