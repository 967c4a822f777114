"""The name under which a guest plays among other people."""

import re
from collections.abc import Sequence
from itertools import count
from textwrap import shorten
from typing import Any

from django import forms
from django.apps import apps
from django.utils.translation import gettext_lazy as _

from accounts.look_alikes import look_alike
from accounts.models import Player, User
from accounts.names import normalise, validate_free_name, validate_visitors_name
from matches.models import NICKNAME_LENGTH, Seat, person_name


class NicknameField(forms.CharField):
    def __init__(self) -> None:
        widget = forms.TextInput({"autocomplete": "nickname"})
        super().__init__(label=_("Your nickname"), max_length=NICKNAME_LENGTH, widget=widget)

    def to_python(self, value: Any) -> str:
        return " ".join(normalise(super().to_python(value) or "").split())

    def clean(self, value: Any) -> str:
        nickname: str = super().clean(value)
        if not any(character.isalnum() for character in nickname):
            raise forms.ValidationError(_("Use letters or digits that everybody can see."))
        validate_free_name(nickname)
        validate_visitors_name(nickname)
        if User.objects.named_like(nickname):
            raise forms.ValidationError(_("A registered player has that name. Choose another."))
        return nickname


class SitterForm(forms.Form):
    """A guest gives a nickname; a user sits down under their own name."""

    def __init__(self, *args: Any, as_guest: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if as_guest:
            self.fields["nickname"] = NicknameField()

    @property
    def chosen_nickname(self) -> str:
        return str(self.cleaned_data.get("nickname", ""))


def told_apart(nickname: str, taken: Sequence[str]) -> str:
    """A second Ana sits down as "Ana 2"."""
    numbers, distinct = count(2), nickname
    while any(look_alike(distinct, other) for other in taken if other):
        suffix = f" {next(numbers)}"
        distinct = nickname[: NICKNAME_LENGTH - len(suffix)].rstrip() + suffix
    return distinct


def cut_short(name: str) -> str:
    """To a nickname's length, in whole words if it can be."""
    whole_words = shorten(name, NICKNAME_LENGTH, placeholder="", break_long_words=False)
    return whole_words or name[:NICKNAME_LENGTH]


def as_seated(nickname: str) -> str:
    """A pattern for it, with or without the number that tells it apart."""
    stem = re.escape(re.sub(r" \d+$", "", nickname))
    return rf"^{stem}( \d+)?$"


def take_nickname_away(player: Player, nickname: str) -> list[int]:
    """From every row of theirs that has one, numbered or not. Returns the ids of its seats."""
    named = {"player": player, "nickname__regex": as_seated(nickname)}
    seats = list(Seat.objects.filter(**named).values_list("pk", flat=True))
    for model in apps.get_models():
        if any(field.name == "nickname" for field in model._meta.fields):
            model._default_manager.filter(**named).update(nickname="")
    return seats


def last_nickname(player: Player | None) -> str:
    seats = player.seats.exclude(nickname="") if player else Seat.objects.none()
    return seats.values_list("nickname", flat=True).last() or ""


def name_among_people(player: Player) -> str:
    return person_name(player, "" if player.user else last_nickname(player))
