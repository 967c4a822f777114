import string
import unicodedata
from importlib import import_module

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from hypothesis import given
from hypothesis import strategies as st

from accounts.forms import SignupForm
from accounts.models import User
from accounts.names import fold, skeleton, validate_name
from leaderboard.leagues.forms import LeagueForm
from matches.invitations.forms import JoinForm
from tests.support.people import PASSWORD, client_of, new_member

REAL_NAMES = [
    *("Ángel", "Niccolò", "Muñoz_77", "J.-P", "Gal·la", "Nguyễn", "x" * 20),
    *(
        "Наташа",
        "Νίκος",
        "שרה",
        "محمد7",
        "美咲",
        "さくら子",
        "ジョン・スミス",
        "민준",
        "สมชาย",
        "प्रिया",
    ),
    "علی\u200cرضا",  # Persian, Sinhala and Hindi, each with a joiner.
    "ශ්\u200dරියානි",
    "लक्\u200dष्मी",
]
LOOK_ALIKES = [
    ("Pepa1", "P\u0435pa1"),
    ("Pepa", "\u0420\u0435\u0440\u0430"),  # All Cyrillic.
    ("ANA", "\u0391\u039d\u0391"),  # All Greek.
    ("Вера", "Bepa"),
    ("José", "J\u043es\u0435\u0301"),
    ("Paul", "PauI"),
    ("Paul", "Pau1"),
    ("Ivan", "lvan"),
    ("Ivan", "\u0456van"),
    ("Bob", "B0b"),
    ("Carmen", "Carrnen"),
    ("Luis", "LUIS"),
    *(("Luis", twin) for twin in ("LUlS", "lUlS", "LUls", "LulS", "Lu1s", "1U1S", "LU\u0399S")),
    ("LUlS", "Luis"),
    ("ivan", "lvan"),
    ("наташа", "HATA\u0428A"),
    ("Наташа", "\u043daташа"),
    ("νικος", "NIKO\u03a3"),
    ("Toni_77", "TONl_77"),
    ("María", "MARĺA"),
    ("علي", "علی"),
    ("علیرضا", "علی\u200cرضا"),
    ("カナ", "力ナ"),
]


def as_account(name):
    form = SignupForm({"username": name, "password1": PASSWORD, "password2": PASSWORD})
    return form.is_valid()


def as_nickname(name):
    return JoinForm({"nickname": name}, as_guest=True).is_valid()


def as_league(name):
    return LeagueForm({"name": name}).is_valid()


def verdicts(name):
    return as_account(name), as_nickname(name), as_league(name)


@pytest.mark.parametrize("name", REAL_NAMES)
def test_real_names_in_any_script_are_allowed_everywhere(db, name):
    assert verdicts(name) == (True, True, True)


@pytest.mark.parametrize(
    "unseen", "\u3164\u115f\uffa0\u034f\u200b\u200c\u200d\u2060\ufe0f\u00ad\u202e\u2800\U000e0041"
)
def test_what_cannot_be_seen_is_refused_everywhere(db, unseen):
    for name in (unseen, f"Ana{unseen}", f"A{unseen}na"):
        assert verdicts(name) == (False, False, False)


@pytest.mark.parametrize(
    "name",
    [
        *("Computer", "GUEST", "Former player", "former_player", "You", "Partner", "C\u043emputer"),
        *("Máquina", "INVITADO", "Exjugador", "Tú", "Compañero", "Ospite", "Ex-giocatore", "Tu"),
    ],
)
def test_the_sites_own_words_are_refused_everywhere(db, name):
    assert verdicts(name) == (False, False, False)


@pytest.mark.parametrize("name", ["Nosotros", "Loro", "Admin", "Moderatore", "Ángela"])
def test_a_league_may_be_named_after_a_side_or_a_person(member, name):
    assert verdicts(name) == (False, False, True)


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Ana ❤️",
            "Los 👨‍👩‍👧‍👦",
            "Ana 🏳️‍🌈👍🏽",
            "Liga 1️⃣",
            "Peña · 2ª",
            "D’Angelo & co.",
            "Ana 🇪🇸",
        ),
        "Ana \U0001fa77",  # Newer than Python 3.11.
        "Ana \U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    ],
)
def test_a_nickname_and_a_league_may_have_spaces_and_emoji(db, name):
    assert verdicts(name) == (False, True, True)


def test_a_league_may_be_all_emoji(db):
    assert verdicts("🃏♠️") == (False, False, True)


@pytest.mark.parametrize(("name", "twin"), LOOK_ALIKES)
def test_nobody_takes_a_name_that_looks_like_a_members(db, name, twin):
    assert (as_account(twin), as_nickname(twin)) == (True, True)
    new_member(name)
    assert (as_account(twin), as_nickname(twin)) == (False, False)
    assert skeleton(name) == skeleton(twin)


@pytest.mark.parametrize(
    ("name", "other"),
    [
        *(("Ángel", "Angel"), ("Peña", "Pena"), ("Ana", "Ана1"), ("Nina", "Vina")),
        *(("Elia", "Ella"), ("Elia", "ELLA"), ("EliaRossi", "EllaRossi"), ("Mali", "Mall")),
        *(("Ailen", "Allen"), ("Maia", "Mala"), ("Aida", "Alda"), ("Élia", "Élla")),
    ],
)
def test_names_that_can_be_told_apart_are_two_names(db, name, other):
    new_member(name)
    assert (as_account(other), as_nickname(other)) == (True, True)


def test_a_skeleton_from_an_earlier_release_is_made_anew(db):
    new_member("наташа")
    User.objects.update(skeleton="ʜaᴛaшa")
    import_module("accounts.migrations.0008_skeletons_in_either_case").refill_skeletons(apps, None)
    assert not as_account("HATA\u0428A")


def test_no_latin_greek_or_cyrillic_letter_changes_its_skeleton_with_its_case():
    letters = string.ascii_lowercase + "àéñçøßłαβγδεζηθικλμνξοπρσςτυφχψωάήώ"
    letters += "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџ"
    assert [c for c in letters if skeleton(c) != skeleton(c.upper())] == []


@pytest.mark.parametrize("name", ["ADMlN", "lNVlTADO", "1nvitado", "SlSTEMA", "OSPlTE"])
def test_a_reserved_name_is_refused_in_any_case_and_spelling(db, name):
    assert (as_account(name), as_nickname(name)) == (False, False)


@given(st.text(max_size=20), st.sampled_from(["NFC", "NFD", "NFKC", "NFKD"]))
def test_unicode_form_never_changes_the_skeleton(name, form):
    assert skeleton(unicodedata.normalize(form, name)) == skeleton(name)


@pytest.mark.parametrize("name", ["Computer", "P\u0435pa", "محـمد"])
def test_an_account_whose_name_would_now_be_refused_keeps_working(db, client, name):
    new_member("Pepa")
    user, new = new_member(name).user, "as-de-oros-11"
    client.post("/accounts/login/", {"login": name, "password": PASSWORD})
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    client.post("/accounts/email/", {"email": "old@example.com", "action_add": ""})
    answers = {"oldpassword": PASSWORD, "password1": new, "password2": new}
    client.post("/accounts/password/change/", answers)
    user.refresh_from_db()
    assert (user.email, user.check_password(new)) == ("old@example.com", True)

    staff = client_of(new_member("Operator", is_staff=True, is_superuser=True))
    saved = staff.post(f"/admin/accounts/user/{user.pk}/change/", {"username": name})
    assert saved.status_code == 302


@pytest.mark.parametrize(
    "name",
    [
        "Ana (guest)",
        "Ana\u00a0B",
        "Ana\uff08guest\uff09",
        "Ana\u2474",  # Normalises to "Ana(1)".
        "Ana\u3164",  # A letter that prints as a space.
        "Ana\ufe0f",
        "Ana\u200b",
        "Ana\u202e",
        "ana@example.com",
        "<b>",
        "...",
        "x" * 21,
        "\ufb03" * 7,  # Normalises to 21 letters.
    ],
)
def test_names_that_could_mislead_are_refused(name):
    with pytest.raises(ValidationError):
        validate_name(name)


@given(st.text(max_size=20), st.sampled_from(["NFC", "NFD", "NFKC", "NFKD"]))
def test_unicode_form_never_changes_the_folded_name(name, form):
    assert fold(unicodedata.normalize(form, name)) == fold(name)


@pytest.mark.parametrize("twin", ["ángela", "ÁNGELA", "A\u0301ngela", "Á\uff4egela"])
def test_the_database_refuses_a_name_that_differs_only_by_case_or_form(member, twin):
    with pytest.raises(IntegrityError):
        User.objects.create_user(twin)


def test_renaming_keeps_the_folded_name_in_step(member):
    member.user.username = "Straße"
    member.user.save(update_fields=["username"])
    assert User.objects.get_by_natural_key("STRASSE") == member.user


def test_an_operator_cannot_create_a_twin_either(member):
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", username="ÁNGELA", email="", interactive=False)


def test_an_operator_may_be_called_admin(db):
    call_command("createsuperuser", username="admin", email="", interactive=False)
    assert User.objects.get().username == "admin"


def test_changepassword_finds_a_name_in_any_case(member, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "as-de-oros-11")
    call_command("changepassword", "áNGELA")
    assert User.objects.get().check_password("as-de-oros-11")
    with pytest.raises(CommandError, match="'Angela' does not exist"):
        call_command("changepassword", "Angela")
