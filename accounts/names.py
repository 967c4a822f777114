"""What may be the name of an account, a guest or a league. PRECIS (RFC 8264) rules on characters.

Only a name that is being chosen is checked, so one that an earlier release allowed keeps working.
"""

import re
import unicodedata
from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from precis_i18n import get_profile
from precis_i18n.profile import Profile

from accounts import reserved_names
from accounts.higher_apps import steps
from accounts.look_alikes import fold, normalise, skeleton

__all__ = [
    "NAME_LENGTH",
    "clean_group_name",
    "fold",
    "normalise",
    "skeleton",
    "validate_free_name",
    "validate_name",
    "validate_visitors_name",
]

NAME_LENGTH = 20
PUNCTUATION = "._-"
IDENTIFIER = get_profile("IdentifierClass")
FREE_FORM = get_profile("FreeFormClass")

# PRECIS refuses what holds an emoji together, emoji newer than Python, and a few harmless signs.
PICTURE = "[©®‼⁉™ℹ\u2190-\u27ff\u2900-\u2bff〰〽㊗㊙\U0001f000-\U0001faff][\ufe0e\ufe0f]?"
REGIONAL_FLAG = "\U0001f3f4[\U000e0030-\U000e007a]{3,6}\U000e007f"
KEYCAP = "[0-9#*]\ufe0f\u20e3"
ORNAMENT = re.compile(f"{REGIONAL_FLAG}|{KEYCAP}|{PICTURE}(\u200d{PICTURE})*|[·・\u0640]")
# And it allows these symbols, which print as nothing.
BLANK = re.compile("[\u2800\ufffc\U0001d159]")


def validate_free_name(name: str) -> None:
    """What holds for every name: all of it can be seen, and it is not the site speaking."""
    plain = ORNAMENT.sub("*", name)
    has_a_body = any(unicodedata.category(character)[0] in "LNPS" for character in plain)
    if not has_a_body or BLANK.search(plain) or not _conforms(plain, FREE_FORM):
        raise ValidationError(gettext("Write the name in ordinary, visible characters."), "invalid")
    _refuse_reserved(name, reserved_names.SEATS)


def validate_name(name: str) -> None:
    """An account's: no space or bracket, as in "Nick (guest)", and no @, as in an address."""
    name = normalise(name)
    if len(name) > NAME_LENGTH:
        message = gettext("A name can have at most %(most)d characters.")
        raise ValidationError(message, "too_long", {"most": NAME_LENGTH})
    signs = {character for character in name if character.isascii() and not character.isalnum()}
    has_a_letter = any(map(str.isalnum, name))
    if not has_a_letter or signs - set(PUNCTUATION) or not _conforms(name, IDENTIFIER):
        message = gettext("Use letters and digits, with . _ or - in place of spaces.")
        raise ValidationError(message, "invalid")
    validate_free_name(name)


def validate_visitors_name(name: str) -> None:
    """What else holds when people name themselves."""
    _refuse_reserved(name, reserved_names.SIDES + reserved_names.STAFF)
    steps.check_new_name(name, is_personal=True)


def clean_group_name(typed: str) -> str:
    """A league's or a tournament's."""
    name = " ".join(typed.split())
    validate_free_name(name)
    steps.check_new_name(name, is_personal=False)
    return name


def _refuse_reserved(name: str, words: Iterable[object]) -> None:
    if reserved_names.reads_as(name, words):
        raise ValidationError(
            gettext("The site uses that name itself. Choose another."), "reserved"
        )


def _conforms(text: str, string_class: Profile) -> bool:
    try:
        string_class.enforce(text)
    except UnicodeEncodeError:
        return False
    return True
