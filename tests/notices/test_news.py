"""What has happened: who is told, in what words, and until when."""

import json
from datetime import timedelta

import pytest

from accounts import blocks
from accounts.models import User
from accounts.players import erase
from brisca_site.pages.export import export_json
from games.bots import Level
from games.rules import Game, Variant
from matches import clock
from matches.invitations import lobby, rematches
from matches.invitations.models import Invitation
from matches.moves import current_state
from matches.nicknames import take_nickname_away
from matches.rated import start_rated
from notices.models import Notice
from notices.tasks import sweep_notices
from tests.support.forms import press
from tests.support.people import client_of, new_guest, sign_in
from tests.support.play import resign
from tests.support.strangers import members, paired, under_way
from tests.support.tables import HTMX, soup_of, start_with_friends
from tests.support.waiting import home_of, told

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]

BRISCOLA = Variant(Game.BRISCOLA)
ALL_OF_IT = clock.MOVE_SECONDS + clock.RESERVE_SECONDS
REFUSAL = "Beppe said no to your invitation | Briscola · Your table is still open."


@pytest.fixture
def refused():
    ana, beppe = members(2)
    table = lobby.invite(ana, "", BRISCOLA, invitee=beppe)
    client_of(beppe).post(f"{table.get_absolute_url()}leave/")
    return ana, beppe, table


@pytest.fixture
def rematch_refused():
    """Who asked, and who said no."""
    match, (first, second) = start_with_friends()
    rematches.ask(resign(match), first)
    for _ in range(2):
        client_of(second).post(f"/matches/{match.pk}/rematch/decline/")
    return first, second


@pytest.fixture
def freed(time_machine):
    """A guest's table, which a friend filled while its host was away sending the link."""
    host, friend = new_guest(), new_guest()
    table = lobby.invite(host, "Nonna", BRISCOLA, clocked=True)
    time_machine.shift(30)
    lobby.join(table.pk, friend, "Pepe")
    return host, friend, table


def test_a_refusal_is_told_to_the_host_until_they_open_the_table(refused):
    ana, beppe, table = refused
    assert (told(ana), told(beppe)) == ([REFUSAL], [])
    assert "Beppe has said no" in soup_of(client_of(ana).get(table.get_absolute_url())).text
    assert told(ana)[0].startswith("Your table is waiting for players")


def test_a_notice_is_worded_in_its_readers_language(refused):
    assert told(refused[0], "/it/")[0].startswith("Beppe ha rifiutato il tuo invito")


def test_a_refusal_is_forgotten_once_the_match_begins(refused, guest):
    ana, _beppe, table = refused
    lobby.join(table.pk, guest, "Nonna")
    assert not ana.notices.exists()


def test_only_its_reader_can_dismiss_a_notice(refused):
    ana, beppe, _table = refused
    button = home_of(ana).select_one(".notice__dismiss button")
    client_of(beppe).post("/notices/dismiss/", {"subject": button["value"]})
    assert told(ana) == [REFUSAL]
    assert client_of(ana).post("/notices/dismiss/", {"subject": "junk"}).status_code == 400
    assert press(client_of(ana), button).url == "/"
    assert REFUSAL not in told(ana)


@pytest.mark.parametrize("cause", ["block", "blocked", "suspension", "erasure"])
def test_nothing_is_told_of_somebody_blocked_suspended_or_erased(refused, cause):
    ana, beppe, _table = refused
    {
        "block": lambda: blocks.add(ana, beppe, "Beppe"),
        "blocked": lambda: blocks.add(beppe, ana, "Ana"),
        "suspension": lambda: User.objects.filter(player=beppe).update(is_active=False),
        "erasure": lambda: erase(beppe),
    }[cause]()
    assert "Beppe" not in home_of(ana).select_one("#waiting").text


def test_notices_are_in_the_download_and_go_with_their_reader(refused):
    ana, _beppe, table = refused
    [notice] = json.loads("".join(export_json(ana)))["notices"]["told"]
    assert (notice["kind"], notice["subject"]) == ("refused", str(table.pk))
    erase(ana)
    assert not Notice.objects.exists()


def test_old_notices_are_swept(refused, time_machine):
    time_machine.shift(timedelta(days=29))
    sweep_notices()
    assert told(refused[0]) == ["Beppe said no to your invitation | Briscola"]
    time_machine.shift(timedelta(days=1))
    assert told(refused[0]) == []
    sweep_notices()
    assert not Notice.objects.exists()


def test_a_rematch_refused_twice_is_told_once(rematch_refused):
    first, _second = rematch_refused
    assert told(first)[0].startswith("Friend1 (guest) said no to a rematch")
    assert Notice.objects.filter(kind=Notice.Kind.REFUSED).count() == 1


def test_a_nickname_that_staff_take_away_leaves_notices_too(rematch_refused):
    first, second = rematch_refused
    take_nickname_away(second, "Friend1")
    assert told(first)[0].startswith("Guest said no")


def test_signing_in_brings_along_what_a_guest_was_told_and_what_they_did(rematch_refused):
    ana, beppe = members(2)
    for guest, member in zip(rematch_refused, (ana, beppe), strict=True):
        sign_in(client_of(guest), member)
    assert told(ana)[0].startswith("Beppe said no to a rematch")


@pytest.mark.parametrize("answers", [{}, {"nickname": "Nonna"}])
def test_a_host_whose_seat_was_freed_is_told_and_keeps_their_nickname(freed, answers):
    host, _friend, table = freed
    assert told(host) == [
        "Your seat was freed while you were away | Briscola with Pepe (guest) · "
        "You can sit down again."
    ]
    client, link = client_of(host), table.get_absolute_url()
    for _ in range(2):
        page = soup_of(client.get(link))
        assert "Your seat was freed" in page.text
        assert page.select_one("[name=nickname]")["value"] == "Nonna"
    client.post(f"{link}join/", answers)
    assert (host.seats.get().nickname, Notice.objects.count()) == ("Nonna", 0)


def test_a_freed_seat_is_explained_after_the_match_has_begun(freed):
    host, friend, table = freed
    lobby.fill_with_computers(table.pk, friend, Level.EASY)
    assert told(host)[0].endswith("The match began without you.")
    assert "freed while you were away" in client_of(host).get(table.get_absolute_url()).text
    assert told(host) == []


def test_a_seat_freed_by_hand_is_told(guest, member, time_machine):
    table = lobby.invite(guest, "Nonna", Variant(Game.BRISCOLA, 4))
    lobby.join(table.pk, member, "")
    time_machine.shift(30)
    lobby.free_seat(table.pk, member, guest.reservations.get().pk)
    assert told(guest)[0].startswith("Your seat was freed")
    Invitation.objects.all().delete()
    assert told(guest)[0].endswith("The table has since closed.")


def test_a_match_lost_on_time_is_told_with_no_job_until_its_table_is_seen(time_machine):
    match, people = paired(*members(2))
    turn = under_way(match).hand.public.turn
    late, other = people[turn], people[1 - turn]
    table = soup_of(client_of(late).get(match.get_absolute_url()))
    poll = table.select_one("[data-poll]")["data-poll"]
    time_machine.shift(ALL_OF_IT)
    assert told(other) == [f"You won on time | Briscola against {late}"]
    client_of(late).get(f"{poll}&hidden", headers=HTMX)
    assert told(late) == [f"You lost on time | Briscola against {other}"]
    client_of(late).get(poll, headers=HTMX)
    client_of(other).get(match.get_absolute_url())
    assert (told(late), told(other)) == ([], [])


def test_a_seat_lost_on_time_is_told_once_while_its_partner_plays_on(time_machine):
    match, people = paired(*members(4))
    turn = under_way(match).hand.public.turn
    time_machine.shift(ALL_OF_IT)
    assert told(people[turn])[0].startswith("You lost on time")
    resign(match, (turn + 1) % 4)
    assert [notice.reader for notice in Notice.objects.all()] == [people[turn]]


def test_a_match_between_friends_that_nobody_finished_is_told_to_both(time_machine):
    ana, beppe = members(2)
    lobby.join(lobby.invite(ana, "", BRISCOLA).pk, beppe, "")
    time_machine.shift(timedelta(days=7))
    rows = sorted(row for each in (ana, beppe) for row in told(each))
    assert [row.split(" | ")[::2] for row in rows] == [
        ["You lost on time", "Nobody moved for a week."],
        ["You won on time", "Nobody moved for a week."],
    ]


def test_a_rated_match_that_expired_is_told(member, time_machine):
    start_rated(member, BRISCOLA, Level.EASY)
    time_machine.shift(timedelta(days=1))
    [row] = told(member)
    assert row.split(" | ")[::2] == ["Your rated match expired", "It counts as a loss."]


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_called_off_match_counts_for_nobody_and_names_who_did_not_come(time_machine, gives_up):
    match, people = paired(*members(2))
    turn = current_state(match.pk).hand.public.turn
    absent, other = people[turn], people[1 - turn]
    time_machine.shift(20 if gives_up else clock.FIRST_MOVE_SECONDS)
    if gives_up:
        resign(match, 1 - turn)
    explanation = f"{absent} did not come. It counts for nobody."
    assert told(other) == [f"Your match was called off | Briscola against {absent} | {explanation}"]
    assert told(absent)[0].startswith("Called off: you made no first move")
    assert explanation in soup_of(client_of(other).get(match.get_absolute_url())).text
