import pytest

from accounts import players
from accounts.models import User
from games.rules import Game, Variant
from matches.invitations import lobby
from moderation import actions, reports
from moderation.models import Action, Report
from tests.support.people import client_of, new_member
from tests.support.tables import soup_of
from tests.support.tournaments import as_organiser, draw_next, new_tournament, state_of
from tournaments.entries import entering
from tournaments.models import Entrant

pytestmark = pytest.mark.django_db


@pytest.fixture
def staff():
    return new_member("Giudice", is_staff=True).user


@pytest.fixture
def reader():
    return client_of(new_member("Teste"))


@pytest.fixture
def tournament(member, guest):
    """Entry 3 is the guest's own, and has a namesake in the organiser's entry 1."""
    tournament = new_tournament(member, 2)
    with as_organiser(tournament) as state:
        own, _ = entering.add(state, [entering.Names(("Rossi", "Pina"), "Brutti", "Bar X")], guest)
    guest.entrants.add(own)
    return tournament


def report(client, tournament, reported):
    return client.post(f"{tournament.get_absolute_url()}report/", {"reported": reported})


def names(tournament):
    state = state_of(tournament)
    entry = state.entries[3]
    return [state.tournament.name, state.names[1], entry.team, *entry.player_names, entry.club]


@pytest.mark.parametrize(
    ("reported", "index", "neutral"),
    [
        ("0 Festa di San Rocco", 0, "Briscola {:%Y-%m-%d}"),
        ("1 Rossi", 1, "#1 / Bianchi"),
        ("3 Brutti", 2, "#3"),
        ("3 Rossi", 3, "#3"),
        ("3 Bar X", 5, ""),
    ],
)
def test_staff_take_off_that_name_alone_tell_its_author_and_can_undo_it(
    tournament, member, guest, reader, staff, reported, index, neutral
):
    before, author = names(tournament), guest if reported.startswith("3") else member
    assert report(reader, tournament, reported).url == tournament.get_absolute_url()
    assert Report.objects.get().subject == author
    action = actions.take(staff, Report.objects.get(), Action.Kind.RENAME)
    neutral = neutral.format(tournament.created_at)
    assert names(tournament) == [*before[:index], neutral, *before[index + 1 :]]
    assert User.objects.get(player=member).username == "Ángela"
    told = soup_of(client_of(author).get("/")).select_one(".notice--staff").text
    assert f"took the name {reported[2:]} off a tournament" in told
    actions.undo(staff, action)
    assert names(tournament) == before


def test_undoing_brings_back_no_name_that_has_been_erased(tournament, reader, staff):
    report(reader, tournament, "1 Bianchi")
    action = actions.take(staff, Report.objects.get(), Action.Kind.RENAME)
    (leaver := new_member("Ciro")).entrants.add(Entrant.objects.get(name="#1"))
    players.erase(leaver)
    actions.undo(staff, action)
    assert state_of(tournament).names[1] == "Rossi / Former player"


def test_a_name_that_has_changed_is_neither_reported_nor_taken_off(tournament, reader, staff):
    report(reader, tournament, "3 Brutti")
    tournament.entries.filter(number=3).update(team="Belli")
    assert "has just been changed" in report(reader, tournament, "3 Brutti").text
    with pytest.raises(actions.ActionError, match="no longer"):
        actions.take(staff, Report.objects.get(), Action.Kind.RENAME)


def test_the_queue_leads_to_the_tournament_and_keeps_an_accounts_name_apart(
    tournament, member, reader
):
    with as_organiser(tournament) as state:
        state.tournament.name = "Ángela"
    report(reader, tournament, "0 Ángela"), report(reader, tournament, "0 Ángela")
    reader.post("/players/Ángela/report/", {"reason": "name"})
    superuser = client_of(new_member("Capo", is_staff=True, is_superuser=True))
    cases = soup_of(superuser.get("/admin/moderation/report/")).select(".case")
    assert [str(tournament.pk) in str(case) for case in cases] == [True, False]


def test_the_organiser_answers_for_an_author_who_has_left_and_then_nobody_does(
    tournament, member, guest, reader
):
    players.erase(guest)
    report(reader, tournament, "3 Pina")
    assert Report.objects.get().subject == member
    players.erase(member)
    assert "has left" in report(reader, tournament, "3 Pina").text


def test_only_members_report_and_not_themselves(tournament, member, guest):
    assert report(client_of(guest), tournament, "1 Rossi").status_code == 403
    assert "change it yourself" in report(client_of(member), tournament, "1 Rossi").text
    assert not Report.objects.exists()


def test_a_name_leaves_the_seats_of_the_tournaments_matches_too(
    tournament, member, guest, reader, staff
):
    def seated():
        return lobby.join(lobby.invite(member, "", Variant(Game.BRISCA)).pk, guest, "Rossi").match

    own, _other = seated(), seated()
    draw_next(tournament)
    tournament.fixtures.filter(number=1).update(match=own)
    tournament.entries.filter(number=3).update(team="Rossi Insopportabilissimi")
    report(reader, tournament, "3 Rossi Insopportabilissimi")
    actions.take(staff, Report.objects.get(), Action.Kind.RENAME)
    assert [seat.nickname for seat in guest.seats.order_by("pk")] == ["", "Rossi"]


def test_a_guests_forced_rename_reaches_their_name_in_a_tournament(tournament, guest, staff):
    before = names(tournament)
    reports.report(new_member("Teste"), reports.Subject(guest, "Rossi 2"), "name", "")
    action = actions.take(staff, Report.objects.get(), Action.Kind.RENAME)
    assert names(tournament)[1:5] == ["Rossi / Bianchi", "Brutti", "#3", "Pina"]
    actions.undo(staff, action)
    assert names(tournament) == before
