"""What may be a player's name, and when two names are the same name."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

NAME_LENGTH = 20
PUNCTUATION = "._-"
# Letters and marks that print as nothing, and so could pass for a space or disguise a name.
BLANKS = ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")


def normalise(name: str) -> str:
    return unicodedata.normalize("NFKC", name)


def fold(name: str) -> str:
    """The form in which names are compared: case and Unicode form make no difference.

    >>> fold("ÁNGEL") == fold("a\\u0301ngel") != fold("Angel")
    True
    """
    return normalise(normalise(name).casefold())


def validate_name(name: str) -> None:
    """No space or parenthesis, so none reads "Nick (guest)"; no @, so none reads as an address."""
    name = normalise(name)
    if len(name) > NAME_LENGTH:
        message = gettext("A name can have at most %(most)d characters.")
        raise ValidationError(message, "too_long", {"most": NAME_LENGTH})
    if not any(map(str.isalnum, name)) or not all(map(_is_allowed, name)):
        message = gettext("Use letters and digits, with . _ or - in place of spaces.")
        raise ValidationError(message, "invalid")


def _is_allowed(character: str) -> bool:
    if any(blank in unicodedata.name(character, "") for blank in BLANKS):
        return False
    is_accent = unicodedata.category(character) in ("Mn", "Mc")
    return character.isalnum() or is_accent or character in PUNCTUATION
