"""Words that the site itself shows in the place of a name, in any of its languages."""

import unicodedata
from collections.abc import Iterable

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.look_alikes import look_alike

SEATS = (
    _("Computer"),
    _("The computer"),
    _("Guest"),
    _("Former player"),
    _("Free seat"),
    _("You"),
    _("Partner"),
    *("Ordenador", "Computadora", "Invitado", "Invitada", "Visita", "Exjugador", "Compañera"),
    "Compagna",
)
# These are fair names for a league.
SIDES = (
    pgettext_lazy("side", "Us"),
    pgettext_lazy("side", "Them"),
    _("Opponents"),
    _("Your pair"),
)
# An operator may give these to an account.
STAFF = (
    *("Admin", "Administrator", "Moderator", "Staff", "Support", "System"),
    *("Administrador", "Administradora", "Moderador", "Moderadora", "Soporte", "Sistema"),
    *("Amministratore", "Amministratrice", "Moderatore", "Moderatrice", "Assistenza"),
)


def reads_as(name: str, words: Iterable[object]) -> bool:
    """Spaces and punctuation make no difference: "Former_player" reads as "Former player"."""
    letters = _letters(name)
    return any(look_alike(letters, word) for word in _in_every_language(words))


def _in_every_language(words: Iterable[object]) -> set[str]:
    translated = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            translated |= {_letters(str(word)) for word in words}
    return translated


def _letters(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c)[0] not in "PZ")
