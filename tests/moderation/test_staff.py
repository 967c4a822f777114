import re
from datetime import timedelta

import pytest
from django.contrib import admin
from django.contrib.auth import get_user
from django.contrib.auth.models import Group
from django.core import checks
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from games.rules import Game, Variant
from leaderboard.boards import hiding
from leaderboard.models import HiddenPlayer
from matches.invitations import lobby, rematches
from matches.moves import current_state
from moderation import reports
from moderation.models import Action, Announcement, Report
from moderation.tasks import end_suspensions
from ratings import ladder
from tests.support.people import PASSWORD, client_of, new_guest, new_member, sign_in
from tests.support.play import resign
from tests.support.strangers import members, paired, rated_at, seek, under_way
from tests.support.tables import soup_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]

QUEUE, MARKUP = "/admin/moderation/report/", "<script>alert(1)</script>"


@pytest.fixture
def moderator():
    player = new_member("Giudice", is_staff=True)
    player.user.groups.add(Group.objects.get(name="Moderators"))
    return client_of(player)


@pytest.fixture
def subject():
    return new_member("Beppe")


def reported(player, reason="cheating", name=None, match=None):
    reporter = new_member(f"Teste{User.objects.count()}")
    reports.report(reporter, reports.Subject(player, name or str(player), match), reason, MARKUP)
    return Report.objects.latest("pk")


def answer(staff, report, kind, **more):
    form = {"kind": kind, "explanation": MARKUP, **more}
    return staff.post(f"{QUEUE}{report.pk}/answer/", form, follow=True)


def undo(staff, action=None):
    chosen = {"action": "undo", "_selected_action": (action or Action.objects.latest("pk")).pk}
    return staff.post("/admin/moderation/action/", chosen, follow=True)


def notice_of(player):
    page = client_of(type(player).objects.get(pk=player.pk)).get("/")
    assert MARKUP not in page.text
    told = soup_of(page).select(".notice--staff form")
    return " ".join(" ".join(each.text for each in told).split())


def test_the_queue_has_the_evidence_as_text_and_no_card_of_a_match_in_play(moderator):
    match, (first, _) = paired(*members(2))
    under_way(match), rated_at(first, 1700)
    reported(first, match=match)
    page, state = moderator.get(QUEUE), current_state(match.pk)
    for words in (MARKUP, "in play", "60 s of reserve left", "Rated 1700", "reports made: 1"):
        assert words in soup_of(page).select_one(".case").text
    assert MARKUP not in page.text
    shown = soup_of(page).select_one("#content").text
    assert not set(re.findall(r"\w+", shown)) & set(state.stored.deck.split())
    assert match.seed not in page.text


def test_a_moderator_has_the_queue_and_its_log_and_nothing_else(moderator):
    allowed = {
        model._meta.model_name
        for model in admin.site._registry
        for url in [reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")]
        for page in ("", "add/")
        if moderator.get(url + page).status_code not in (403, 404)
    }
    assert allowed == {"report", "action", "jobrecord"}


def test_other_staff_can_neither_read_nor_answer_it(subject):
    staff, report = client_of(new_member("Altro", is_staff=True)), reported(subject)
    assert [staff.get(QUEUE).status_code, answer(staff, report, "hide").status_code] == [403, 403]


def test_a_dismissal_answers_the_like_reports_once_tells_nobody_and_can_be_undone(
    moderator, subject
):
    first, _, other = reported(subject), reported(subject), reported(subject, "name")
    answer(moderator, first, "dismiss")
    assert "already answered" in answer(moderator, first, "suspend", days=3).text
    assert (list(reports.open_reports()), notice_of(subject)) == ([other], "")
    undo(moderator)
    assert reports.open_reports().count() == 3
    action = Action.objects.get()
    assert action.taken_by.username == action.undone_by.username == "Giudice"


@pytest.mark.parametrize("kind", ["dismiss", "rename"])
def test_an_answer_about_one_name_leaves_the_reports_of_another(moderator, kind):
    guest = new_guest()
    first, other = reported(guest, "name", "Nonna"), reported(guest, "name", "Nonno")
    answer(moderator, first, kind)
    assert list(reports.open_reports()) == [other]


def test_a_forced_rename_is_explained_bars_the_name_and_can_be_undone(moderator, subject):
    answer(moderator, reported(subject, "name"), "rename")
    assert re.fullmatch(r"Player\d{6}", User.objects.get(player=subject).username)
    notice = notice_of(subject)
    assert all(words in notice for words in ("away the name Beppe", MARKUP, "Choose a new name"))
    form = {"username": "BEPPE", "password1": PASSWORD, "password2": PASSWORD}
    assert "not allowed" in Client().post("/accounts/signup/", form).text
    client_of(subject).post("/profile/notices/read/", {"action": Action.objects.get().pk})
    assert notice_of(subject) == ""
    undo(moderator)
    assert User.objects.get(player=subject).username == "Beppe"
    assert "since undone" in notice_of(subject)


def test_whoever_has_chosen_a_new_name_is_not_asked_again(moderator, subject):
    answer(moderator, reported(subject, "name"), "rename")
    client_of(subject).post("/profile/name/", {"username": "Peppino"})
    notice = notice_of(subject)
    assert "away the name Beppe" in notice
    assert "Choose a new name" not in notice


def test_whoever_was_renamed_can_still_sign_in_by_the_old_name_and_learn_why(moderator, subject):
    answer(moderator, reported(subject, "name"), "rename")
    client = Client()
    client.post("/accounts/login/", {"login": "beppe", "password": "not theirs"})
    assert not get_user(client).is_authenticated
    client.post("/accounts/login/", {"login": "beppe", "password": PASSWORD})
    assert "away the name" in client.get("/").text


def test_a_guest_loses_a_nickname_but_cannot_be_suspended(moderator):
    guest = new_guest()
    paired(guest, new_member("Ana"))
    report = reported(guest, "name", "Nonna")
    assert "no account" in answer(moderator, report, "suspend", days=1).text
    answer(moderator, report, "rename")
    assert (guest.seats.get().name, "Nonna" in notice_of(guest)) == ("Guest", True)
    undo(moderator)
    assert guest.seats.get().nickname == "Nonna"


@pytest.mark.parametrize("was_hidden", [False, True])
def test_hiding_covers_boards_and_ladder_and_undoing_it_lifts_only_its_own(
    moderator, subject, was_hidden
):
    rated_at(subject, 1700)
    if was_hidden:
        hiding.hide(subject, for_foresight=True)
    answer(moderator, reported(subject), "hide")
    assert (HiddenPlayer.objects.count(), ladder.rungs("briscola", 2).count()) == (1, 0)
    assert "Reason: Cheating" in notice_of(subject)
    undo(moderator)
    assert (HiddenPlayer.objects.count(), ladder.rungs("briscola", 2).count()) == (was_hidden, 1)


def test_whoever_was_hidden_twice_is_shown_only_when_both_are_undone(moderator, subject):
    rated_at(subject, 1700)
    for _ in range(2):
        answer(moderator, reported(subject), "hide")
    shown = []
    for action in Action.objects.all():
        undo(moderator, action)
        shown.append((not HiddenPlayer.objects.exists(), ladder.rungs("briscola", 2).exists()))
    assert shown == [(False, False), (True, True)]


@pytest.mark.parametrize("ended_by", ["signing in", "the job", "staff"])
def test_a_suspension_explains_itself_and_ends(
    moderator, subject, time_machine, settings, ended_by
):
    settings.CONTACT, client = "help@example.org", client_of(subject)
    assert "how many days" in answer(moderator, reported(subject), "suspend").text
    answer(moderator, Report.objects.get(), "suspend", days=2)
    refusal = client.get("/")
    assert refusal.status_code == 403
    assert all(words in refusal.text for words in ("14 Aug 2026", "Cheating", "help@example.org"))
    if ended_by == "staff":
        undo(moderator)
    else:
        time_machine.shift(timedelta(days=2))
    if ended_by == "the job":
        end_suspensions()
    assert User.objects.get(player=subject).is_active == (ended_by != "signing in")
    sign_in(client := Client(), subject)
    assert client.get("/").status_code == 200


def test_the_longer_of_two_suspensions_holds_and_neither_reopens_a_closed_account(
    moderator, subject, time_machine
):
    for days in (9, 1):
        answer(moderator, reported(subject), "suspend", days=days)
    time_machine.shift(timedelta(days=2))
    end_suspensions()
    assert client_of(subject).get("/").status_code == 403
    time_machine.shift(timedelta(days=7))
    end_suspensions()
    User.objects.filter(player=subject).update(is_active=False)
    assert "already closed" in answer(moderator, reported(subject), "suspend", days=1).text
    end_suspensions()
    assert sign_in(Client(), subject).url == "/accounts/inactive/"


def test_a_moderator_cannot_judge_staff(moderator):
    boss = new_member("Capo", is_staff=True, is_superuser=True)
    assert "Only a superuser" in answer(moderator, reported(boss), "suspend", days=1).text
    assert not Action.objects.exists()


def test_an_announcement_shows_as_text_in_the_readers_language_until_it_ends(client, time_machine):
    ends_at = timezone.now() + timedelta(hours=1)
    Announcement.objects.create(text_es=MARKUP, text_it="Torneo sabato", ends_at=ends_at)

    def shown(path):
        return [(each["lang"], each.text) for each in soup_of(client.get(path)).select("p.message")]

    assert (shown("/it/"), shown("/faq/")) == ([("it", "Torneo sabato")], [("es", MARKUP)])
    time_machine.move_to(ends_at)
    assert shown("/it/") == []


@pytest.mark.parametrize(
    "path", ["/privacy/", "/fair-play/", "/accounts/password/reset/", "/accounts/inactive/"]
)
def test_pages_name_whom_to_ask(client, settings, path):
    settings.OPERATOR, settings.CONTACT = "Peña <Sur>", "help@example.org"
    page = soup_of(client.get(path)).main
    assert "Peña <Sur>" in page.text
    assert page.select("a[href='mailto:help@example.org']")


def test_the_deployment_check_warns_of_each_that_is_missing(settings):
    def warnings():
        found = checks.run_checks(include_deployment_checks=True)
        return [each.msg for each in found if each.id.startswith("brisca.")]

    assert warnings() == ["BRISCA_OPERATOR is not set.", "BRISCA_CONTACT is not set."]
    settings.OPERATOR, settings.CONTACT = "Peña Sur", "help@example.org"
    assert warnings() == []


def test_a_forced_rename_takes_a_guests_nickname_from_everywhere_it_shows(moderator):
    guest = new_guest()
    match, _ = paired(guest, new_guest())
    resign(match)
    seen = guest.seats.get().nickname
    lobby.invite(guest, "Nonna 3", Variant(Game.BRISCA), public=True), seek(guest)
    assert "Nonna" in Client().get("/").text
    answer(moderator, reported(guest, "name", seen, match), "rename")
    assert "Nonna" not in Client().get("/").text
    assert {guest.seats.get().nickname, guest.reservations.get().nickname} == {""}


def test_a_suspension_withdraws_a_rematch(moderator, subject, django_capture_on_commit_callbacks):
    match, _ = paired(subject, new_guest())
    rematches.ask(resign(match), subject)
    with django_capture_on_commit_callbacks(execute=True):
        answer(moderator, reported(subject), "suspend", days=1)
    assert not match.seats.filter(ready=True).exists()
