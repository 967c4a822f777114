from django.test import Client

from tests.support.desk import Desk, drawn_desk, words
from tests.support.people import new_guest
from tests.support.tournaments import as_organiser, new_tournament
from tournaments.desk.views import LINES_IN_A_PAGE
from tournaments.models import Entrant, LogLine


def test_anybody_reads_who_did_what_the_newest_first(member):
    desk = drawn_desk(member, 6)
    desk.client = Client()
    assert desk.log() == ["Round 1 was drawn.", "6 entries were added."]
    assert words(desk.page("log/").select_one("#log small")) == "Ángela · 12 Aug, 12:00 UTC"


def test_a_former_helper_an_erased_name_and_a_removed_entry_read_sensibly(member):
    tournament, helper = new_tournament(member, 2), new_guest()
    office = tournament.officials.create(player=helper, nickname="Pina")
    tournament.log.update(official=office)
    office.delete()
    Entrant.objects.filter(name="Rossi").update(name="")
    tournament.entries.filter(number=2).delete()
    line = words(Desk(tournament, member).page("log/").select_one("#log li"))
    assert "Former player / Bianchi and Former entry. A former organiser or helper" in line


def test_a_long_log_has_pages(member):
    desk = Desk(new_tournament(member, 6), member)
    with as_organiser(desk.tournament) as state:
        for _ in range(LINES_IN_A_PAGE):
            state.note(LogLine.Kind.STOPPED)
    older = desk.page("log/").select_one("[rel=next]")["href"]
    (line,) = desk.page(f"log/{older}").select("#log li")
    assert "6 entries were added." in words(line)
