"""An offer goes with its ground, and nobody is seated without it."""

import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts.models import Block, User
from games.rules import Game, Variant
from matches import clock
from matches.admission import NotAdmittedError, seats_under_a_clock
from matches.invitations import lobby, rematches
from matches.models import Match
from matches.moves import current_state
from moderation import reports
from tests.support.people import client_of, new_guest, sign_in
from tests.support.play import resign
from tests.support.strangers import concede, members, paired, rated_table, seek
from tests.support.tables import soup_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]

BRISCA, PAIRS = Variant(Game.BRISCA), Variant(Game.BRISCA, 4)


def block(member, other):
    reports.block(member, reports.Subject(other, str(other)))


def suspend(member):
    User.objects.filter(player=member).update(is_active=False)


def join(player, invitation):
    return client_of(player).post(f"{invitation.get_absolute_url()}join/").status_code


@pytest.mark.parametrize("ground", ["block", "suspension", "clock"])
def test_the_store_begins_no_match_for_people_who_may_not_sit(ground):
    ana, beppe, ciro = members(3)
    {
        "block": lambda: block(beppe, ana),
        "suspension": lambda: suspend(beppe),
        "clock": lambda: rated_table(beppe, ciro),
    }[ground]()
    with pytest.raises(NotAdmittedError):
        rated_table(ana, beppe)
    assert not ana.seats.exists()


@pytest.mark.parametrize("blocker", [0, 1])
def test_a_block_withdraws_a_rematch_that_was_asked_for_before_it(blocker):
    people = asker, other = members(2)
    invitation = rematches.ask(concede(rated_table(*people)), asker)
    block(people[blocker], people[1 - blocker])
    assert not any(lobby.waiting_for(each) for each in people)
    assert (join(other, invitation), Match.objects.count()) == (410, 1)
    assert not any(seat.ready for seat in Match.objects.get().seats.all())


def test_a_third_players_rematch_does_not_bring_two_together():
    people = members(4)
    state = concede(rated_table(*people))
    invitation = rematches.ask(state, people[0])
    rematches.ask(state, people[1]), block(people[2], people[1])
    assert [bool(lobby.waiting_for(each)) for each in people] == [True, False, False, True]
    assert [join(each, invitation) for each in people[1:]] == [409, 409, 302]
    assert {each.player for each in invitation.reservations.all()} == {people[0], people[3]}


def test_a_block_withdraws_the_blockers_own_invitation():
    ana, beppe = members(2)
    invitation = lobby.invite(ana, "", BRISCA, invitee=beppe)
    block(ana, beppe)
    assert not client_of(beppe).get("/play/calls/").text.strip()
    assert (list(lobby.waiting_for(beppe)), join(beppe, invitation)) == ([], 409)


@pytest.mark.parametrize(("blocker", "blocked", "left"), [(0, 1, [0, 2]), (1, 2, [0, 1])])
def test_of_two_who_wait_at_a_table_the_later_gives_way_to_a_block(blocker, blocked, left):
    people = members(3)
    invitation = lobby.invite(people[0], "", PAIRS)
    join(people[1], invitation), join(people[2], invitation)
    block(people[blocker], people[blocked])
    assert {each.player for each in invitation.reservations.all()} == {people[n] for n in left}


@pytest.mark.parametrize("ground", ["block", "suspension"])
def test_whoever_may_no_longer_sit_loses_their_seat_as_the_table_fills(ground):
    ana, beppe, ciro = members(3)
    invitation = lobby.invite(ana, "", Variant(Game.BRISCA, 3))
    join(beppe, invitation)
    suspend(beppe) if ground == "suspension" else Block.objects.create(blocker=ana, blocked=beppe)
    assert lobby.join(invitation.pk, ciro, "").match is None
    assert {each.player for each in invitation.reservations.all()} == {ana, ciro}


def test_a_suspended_member_is_neither_named_nor_paired_and_their_table_is_closed():
    ana, beppe = members(2)
    seek(ana)
    invitation = lobby.invite(ana, "", BRISCA, public=True, invitee=beppe)
    suspend(ana)
    assert "Ana" not in client_of(beppe).get("/").text
    assert (seek(beppe), join(beppe, invitation)) == (None, 410)


@pytest.mark.parametrize("ground", ["clock", "block", "suspension"])
def test_signing_in_waits_for_a_clocked_match_at_which_the_account_may_not_sit(member, ground):
    guest, (opponent,) = new_guest(), members(1)
    match, client = paired(guest, opponent)[0], client_of(guest)
    {
        "clock": lambda: paired(member, new_guest()),
        "block": lambda: block(opponent, member),
        "suspension": lambda: suspend(member),
    }[ground]()
    refusal = sign_in(client, member)
    assert (refusal.status_code, get_user(client).is_authenticated) == (409, False)
    assert soup_of(refusal).main.a["href"] == match.get_absolute_url()
    assert seats_under_a_clock().filter(player=guest).count() == 1
    resign(match)
    sign_in(client, member)
    assert match.seats.filter(player=member).exists()


@pytest.mark.parametrize("elsewhere", ["paired", "invited"])
def test_a_rematch_is_withdrawn_when_its_maker_sits_down_with_somebody_else(elsewhere):
    asker, other, third = members(3)
    match = rated_table(asker, other)
    rematches.ask(resign(match), asker)
    if elsewhere == "paired":
        paired(asker, third)
    else:
        join(asker, lobby.invite(third, "", BRISCA))
    assert not lobby.waiting_for(other)
    assert "Ready for a rematch" not in client_of(other).get(match.get_absolute_url()).text


def test_a_new_opponent_is_not_the_one_who_has_just_failed_to_come(time_machine):
    match, people = paired(*members(2))
    time_machine.shift(clock.FIRST_MOVE_SECONDS)
    current_state(match.pk)
    assert [seek(each) for each in (*people, *people)] == [None] * 4
    time_machine.shift(600)
    assert [bool(seek(each)) for each in people] == [False, True]


def test_a_refusal_does_not_say_who_blocked_whom():
    ana, beppe = members(2)
    invitation = lobby.invite(ana, "", BRISCA)
    block(ana, beppe)
    page = soup_of(client_of(beppe).post(f"{invitation.get_absolute_url()}join/")).main.text
    assert ("cannot sit" in page, "block" in page.lower()) == (True, False)
    assert Client().get(invitation.get_absolute_url()).status_code == 200
