import pytest
from django.test import Client

from accounts.models import User
from tests.support.people import PASSWORD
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


@pytest.mark.parametrize("name", ["ÁNGELA", "áNGELA", "Ana (guest)", ""])
def test_staff_cannot_add_a_taken_or_misleading_name(staff, member, name):
    answers = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    assert "errorlist" in staff.post("/admin/accounts/user/add/", answers).text
    assert User.objects.count() == 2


def test_staff_can_delete_a_user_who_has_played(staff, member):
    start(member)
    staff.post(f"/admin/accounts/user/{member.user_id}/delete/", {"post": "yes"})
    assert User.objects.get().username == "Operator"
