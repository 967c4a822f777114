from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.names import normalise, validate_free_name, validate_visitors_name
from games.bots import Level
from games.rules import Variant
from matches.forms import VariantForm
from matches.models import LEVEL_CHOICES, NICKNAME_LENGTH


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


class NewTableForm(SitterForm, VariantForm):
    def choice_fields(self) -> list[forms.BoundField]:
        return [self["game"], self["players"], self["hands_to_win"]]


class JoinForm(SitterForm):
    side = forms.TypedChoiceField(
        choices=[(side, side) for side in Variant.sides],
        coerce=int,
        required=False,
        empty_value=None,
    )


class FillForm(forms.Form):
    level = forms.TypedChoiceField(
        label=_("Level"),
        choices=LEVEL_CHOICES,
        coerce=Level,
        required=False,
        empty_value=Level.MEDIUM,
        initial=Level.MEDIUM,
        widget=forms.RadioSelect,
    )


class FreeSeatForm(forms.Form):
    reservation = forms.IntegerField()
