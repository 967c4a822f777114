import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.contrib.auth import get_user
from django.contrib.auth.models import Group, Permission
from django.test import Client

from accounts.models import User
from leaderboard.boards import hiding
from tests.support.people import PASSWORD, client_of, new_member
from tests.support.play import start


@pytest.fixture
def staff(db):
    client = Client()
    client.force_login(User.objects.create_superuser("Operator"))
    return client


def test_staff_find_a_user_and_set_a_new_password(staff, member):
    assert "Ángela" in staff.get("/admin/accounts/user/", {"q": "ángela"}).text
    page, new = f"/admin/accounts/user/{member.user_id}", "as-de-oros-11"
    assert staff.get(f"{page}/change/").status_code == 200
    staff.post(f"{page}/password/", {"password1": new, "password2": new})
    assert User.objects.get(player=member).check_password(new)


@pytest.mark.parametrize("name", ["ÁNGELA", "áNGELA", "Áng\u0435la", "Guest", "Ana (guest)", ""])
def test_staff_cannot_add_a_taken_or_misleading_name(staff, member, name):
    answers = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    assert "errorlist" in staff.post("/admin/accounts/user/add/", answers).text
    assert User.objects.count() == 2


def test_staff_can_delete_a_user_who_has_played(staff, member):
    start(member)
    staff.post(f"/admin/accounts/user/{member.user_id}/delete/", {"post": "yes"})
    assert User.objects.get().username == "Operator"


@pytest.mark.parametrize("name", ["Áng\u0435la", "Computer"])
def test_staff_cannot_rename_to_one_either(staff, member, name):
    page = f"/admin/accounts/user/{new_member('Ciro').user_id}/change/"
    assert "errorlist" in staff.post(page, {"username": name}).text


def test_every_search_finds_a_name_in_any_case(world, staff):
    hiding.hide(world.owner)
    for model in (
        "accounts/user",
        "account/emailaddress",
        "matches/match",
        "leaderboard/attempt",
        "leaderboard/hiddenplayer",
    ):
        found = [
            staff.get(f"/admin/{model}/", {"q": name}).context["cl"].result_count
            for name in ("Ángela", "áNGELA", "A\u0301NGELA", "Nobody")
        ]
        assert found[0] == found[1] == found[2] > found[3] == 0, model


def test_no_two_sections_share_a_name(staff):
    names = [str(section["name"]) for section in staff.get("/admin/").context["app_list"]]
    assert len(names) == len(set(names))


class TestOneWayIn:
    @pytest.fixture
    def boss(self, db):
        return new_member("Capo", is_staff=True, is_superuser=True).user

    @pytest.fixture
    def clerk(self, db):
        """With every permission that a superuser could tick."""
        player = new_member("Ciro", is_staff=True)
        player.user.user_permissions.set(Permission.objects.all())
        return client_of(player)

    @pytest.mark.parametrize("method", ["get", "post"])
    def test_the_sign_in_only_redirects(self, boss, clerk, member, method):
        answers = {"username": "Capo", "password": PASSWORD, "next": "https://else.example/"}
        visitors = {"/admin/": clerk, "/": client_of(member)}
        for target, client in (visitors | {"/accounts/login/?next=/admin/": Client()}).items():
            assert getattr(client, method)("/admin/login/", answers).url == target
            assert get_user(client) != boss

    def test_a_password_is_changed_on_the_page_that_limits_guesses(self, clerk):
        assert clerk.post("/admin/password_change/").url == "/accounts/password/change/"

    def test_only_a_superuser_sets_the_password_or_address_of_staff(self, boss, clerk, member):
        new = {"password1": "as-de-oros-11", "password2": "as-de-oros-11"}
        for user in (boss, member.user):
            clerk.post(f"/admin/accounts/user/{user.pk}/password/", new)
            address = {"user": user.pk, "email": f"{user.pk}@example.com", "verified": "on"}
            clerk.post("/admin/account/emailaddress/add/", address)
        assert User.objects.get(pk=boss.pk).check_password(PASSWORD)
        assert not User.objects.get(player=member).check_password(PASSWORD)
        assert EmailAddress.objects.get().user == member.user
        own = EmailAddress.objects.create(user=boss, email="capo@example.com")
        action = {"action": "make_verified", "_selected_action": own.pk}
        clerk.post("/admin/account/emailaddress/", action)
        assert not EmailAddress.objects.get(user=boss).verified

    def test_only_a_superuser_gives_powers(self, clerk, member):
        answers = {"username": "Pepa", "is_active": "on", "is_staff": "on", "is_superuser": "on"}
        clerk.post(f"/admin/accounts/user/{member.user_id}/change/", answers)
        user = User.objects.get(username="Pepa")
        assert (user.is_staff, user.is_superuser) == (False, False)
        group = Group.objects.create(name="Clerks")
        assert clerk.post(f"/admin/auth/group/{group.pk}/change/").status_code == 403


class TestAddresses:
    @pytest.fixture
    def old(self, member):
        return EmailAddress.objects.create(
            user=member.user, email="old@example.com", verified=True, primary=True
        )

    def addresses(self, user):
        user.refresh_from_db()
        return user.email, list(user.emailaddress_set.values_list("email", "verified"))

    @pytest.mark.parametrize(
        ("typed", "expected"),
        [
            ("New@Example.com", ("new@example.com", [("new@example.com", False)])),
            ("OLD@example.com", ("old@example.com", [("old@example.com", True)])),
            ("", ("", [])),
        ],
    )
    def test_editing_the_user_edits_the_address(self, staff, old, typed, expected):
        answers = {"username": "Ángela", "email": typed}
        staff.post(f"/admin/accounts/user/{old.user_id}/change/", answers)
        assert self.addresses(old.user) == expected

    def test_editing_the_address_edits_the_user(self, staff, old):
        answers = {"user": old.user_id, "email": "new@example.com", "verified": "on"}
        staff.post(f"/admin/account/emailaddress/{old.pk}/change/", answers)
        assert self.addresses(old.user) == ("new@example.com", [("new@example.com", True)])

    def test_a_link_to_the_old_address_does_not_confirm_the_new(self, staff, member, client):
        old = EmailAddress.objects.create(user=member.user, email="old@example.com")
        link = f"/accounts/confirm-email/{EmailConfirmationHMAC(old).key}/"
        answers = {"user": old.user_id, "email": "new@example.com"}
        staff.post(f"/admin/account/emailaddress/{old.pk}/change/", answers)
        client.post(link)
        assert self.addresses(old.user) == ("new@example.com", [("new@example.com", False)])

    def test_moving_the_address_edits_both_users(self, staff, old):
        other = new_member("Ciro").user
        answers = {"user": other.pk, "email": old.email}
        staff.post(f"/admin/account/emailaddress/{old.pk}/change/", answers)
        assert self.addresses(old.user) == ("", [])
        assert self.addresses(other) == (old.email, [(old.email, False)])

    def test_deleting_the_address_edits_the_user(self, staff, old):
        staff.post(f"/admin/account/emailaddress/{old.pk}/delete/", {"post": "yes"})
        assert self.addresses(old.user) == ("", [])

    def test_verifying_a_new_address_replaces_the_old(self, staff, old):
        new = EmailAddress.objects.create(user=old.user, email="new@example.com")
        action = {"action": "make_verified", "_selected_action": new.pk}
        staff.post("/admin/account/emailaddress/", action)
        assert self.addresses(old.user) == (new.email, [(new.email, True)])

    def test_an_operators_address_is_stored_like_any_other(self, db):
        user = User.objects.create_superuser("Root", "Root@example.com")
        assert self.addresses(user) == ("root@example.com", [("root@example.com", False)])
