import pytest
from django.contrib.auth.models import Permission

from games.rules import Game, Variant
from matches.invitations import lobby, rematches
from matches.invitations.models import Invitation, Reservation
from matches.moves import current_state
from tests.support.people import client_of, new_member
from tests.support.play import resign

TABLES = "/admin/live/invitation/"


@pytest.fixture
def table(member, guest):
    return lobby.join(lobby.invite(member, "", Variant(Game.BRISCA, 4)).pk, guest, "<i>Nonna")


def closing(table):
    return f"{TABLES}{table.reference}/close/"


def test_a_table_is_found_by_who_sits_there_or_by_its_link(admin_client, table):
    link = f"https://cards.example.org{table.get_absolute_url()}"
    for term in ("áNGELA", "nonna", table.reference, link):
        assert list(admin_client.get(TABLES, {"q": term}).context["cl"].result_list) == [table]
    for term in ("Ciro", table.reference[:-1]):
        assert admin_client.get(TABLES, {"q": term}).context["cl"].result_count == 0


def test_no_page_gives_its_link_away_and_nicknames_stay_text(admin_client, table, member):
    erasing = f"/admin/accounts/user/{member.user_id}/delete/"
    pages = [admin_client.get(path).text for path in (TABLES, closing(table), erasing)]
    assert admin_client.get(TABLES, {"id__startswith": "a"}).status_code == 400
    pages += [admin_client.post(closing(table), follow=True).text, admin_client.get("/admin/").text]
    for html in pages:
        assert table.reference in html
        assert table.pk.hex[-12:] not in html
        assert "<i>Nonna" not in html
    assert "&lt;i&gt;Nonna" in pages[0]


def test_closing_frees_the_seats_and_twice_is_once(admin_client, table, guest):
    admin_client.post(closing(table))
    assert "no longer open" in admin_client.post(closing(table), follow=True).text
    assert not Reservation.objects.exists()
    assert "no longer here" in client_of(guest).get(table.get_absolute_url()).text


def test_after_a_closed_rematch_nobody_is_shown_waiting(admin_client, member, guest):
    match = lobby.join(lobby.invite(member, "", Variant(Game.BRISCA)).pk, guest, "Nonna").match
    resign(match)
    rematch = rematches.ask(current_state(match.pk), member)
    assert match.seats.filter(ready=True).exists()
    admin_client.post(closing(rematch))
    assert not match.seats.filter(ready=True).exists()


def test_a_table_whose_match_has_just_begun_is_left_alone(admin_client, member, guest, monkeypatch):
    table = lobby.join(lobby.invite(member, "", Variant(Game.BRISCA)).pk, guest, "Nonna")
    monkeypatch.setattr(lobby, "still_open", Invitation.objects.all)
    assert "no longer open" in admin_client.post(closing(table), follow=True).text
    assert Invitation.objects.get().match == table.match


def test_leave_to_look_is_not_leave_to_close(table):
    staff = new_member("Otro", is_staff=True)
    assert client_of(staff).get(TABLES).status_code == 403
    staff.user.user_permissions.add(Permission.objects.get(codename="view_invitation"))
    assert closing(table) not in client_of(staff).get(TABLES).text
    assert client_of(staff).post(closing(table)).status_code == 403
