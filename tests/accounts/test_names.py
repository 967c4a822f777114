import unicodedata

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from hypothesis import given
from hypothesis import strategies as st

from accounts.models import User
from accounts.names import fold, validate_name


@pytest.mark.parametrize(
    "name", ["Ángel", "Niccolò", "Muñoz_77", "J.-P", "美咲", "प्रिया", "x" * 20]
)
def test_names_in_any_alphabet_are_allowed(name):
    validate_name(name)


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
