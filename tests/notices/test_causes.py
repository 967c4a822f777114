"""From each cause to the words that a browser decrypts."""

import pytest

from accounts import blocks
from games.bots import Level
from games.rules import Game, Variant
from leaderboard import attempts, days
from leaderboard.contests import Contest
from leaderboard.links import entering
from leaderboard.tasks import announce_daily
from matches.invitations import lobby, rematches
from matches.moves import current_state
from notices.models import Wishes
from tests.support import online, strangers
from tests.support.alerts import subscribed
from tests.support.people import new_guest, new_member
from tests.support.play import resign
from tests.support.tables import start_with_friends
from tests.support.tournaments import draw_next

EASY = Contest(Game.BRISCOLA, Level.EASY)


@pytest.fixture
def titles(push_service):
    return lambda browser: [message["title"] for message in push_service.read_by(browser)]


def invite(invitee, host="Ana"):
    return lobby.invite(new_member(host), "", Variant(Game.BRISCA), invitee=invitee)


def test_an_invitation_is_told_in_the_language_last_chosen(push_service, run_job):
    phone = subscribed(guest := new_guest())
    phone.client.get("/language/it/")
    invitation = invite(guest)
    run_job(seconds=5)
    (message,) = push_service.read_by(phone)
    assert (message["url"], message["lang"]) == (f"/it/tables/{invitation.pk}/", "it")
    assert message["title"].startswith("Ana ti ")


def test_but_not_one_that_was_seen_or_comes_of_somebody_blocked_or_suspended(titles, run_job):
    phone = subscribed(member := new_member("Zoe"))
    phone.client.get(invite(member, "Opened").get_absolute_url())
    blocks.add(member, invite(member, "Blocked").host, "Blocked")
    suspended = invite(member, "Suspended").host.user
    suspended.is_active = False
    suspended.save()
    invite(member, "Called")
    assert "invites you" in phone.client.get("/play/calls/").text
    run_job(seconds=5)
    assert titles(phone) == []


def test_a_rematch_is_told_only_to_whoever_has_left_the_table(titles, run_job):
    match, (asker, stays, leaves, _) = start_with_friends(4, 4)
    phones = [subscribed(each) for each in (asker, stays, leaves)]
    resign(match)
    rematches.ask(current_state(match.pk), asker)
    run_job(seconds=10)
    phones[1].client.get(match.get_absolute_url())
    run_job(seconds=11)
    assert [titles(each) for each in phones] == [[], [], ["Friend0 (guest) wants a rematch"]]


def test_an_opponent_is_told_only_to_a_seeker_whose_page_is_hidden(titles, run_job):
    people = strangers.members(2)
    looking, hidden = map(subscribed, people)
    strangers.paired(*people)
    looking.client.get("/play/"), hidden.client.get("/play/?hidden")
    run_job(seconds=5)
    assert titles(looking) == []
    assert titles(hidden) == ["Your match is ready, and its clock is running."]


def test_a_tournaments_table_is_told_to_whoever_is_not_there(titles, run_job):
    tournament = online.online(is_drawn=False)
    here, gone = (entry.entrants.get() for entry in tournament.entries.all())
    phones = [subscribed(each.player) for each in (here, gone)]
    draw_next(tournament)
    online.come(here)
    run_job(seconds=5)
    assert [titles(each) for each in phones] == [[], ["Your table is ready"]]


def test_a_challenges_maker_hears_once_until_they_look(titles, run_job):
    def answer(nickname):
        resign(entering.enter(new_guest(), nickname, link).match)
        run_job(minutes=2)

    phone = subscribed(maker := new_member("Ana"))
    link = entering.make(maker, "", EASY)
    resign(link.opener.match)
    answer("Nonna"), answer("Nonno")
    phone.client.get(link.get_absolute_url())
    answer("Zia")
    assert titles(phone) == [f"{name} (guest) has played your cards" for name in ("Nonna", "Zia")]


def test_the_daily_is_told_once_a_day_to_those_who_asked_and_have_not_played(titles, run_job):
    asked, played, _never = people = [new_guest() for _ in range(3)]
    phones = [subscribed(each) for each in people]
    Wishes.objects.filter(player__in=[asked, played]).update(daily=True)
    attempts.start_or_resume(played, days.challenge_of(days.begin_today(), EASY))
    for hours in (0, 1, 23):
        run_job(hours=hours), announce_daily(), run_job()
    assert [len(titles(each)) for each in phones] == [2, 1, 0]
