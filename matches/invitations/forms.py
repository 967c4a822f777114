from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.bots import Level
from games.rules.variant import ALL_TABLE_SIZES
from matches.forms import VariantForm, days_field, players_field
from matches.models import LEVEL_CHOICES
from matches.nicknames import SitterForm


class NewTableForm(SitterForm, VariantForm):
    days = days_field(pgettext_lazy("time for a move: all are at the table", "Live"))
    clocked = forms.BooleanField(
        label=_("With a clock"),
        help_text=_("20 seconds a move, and a minute in reserve."),
        required=False,
    )
    public = forms.BooleanField(
        label=_("Let anybody join"),
        help_text=_("The table is listed on the home page, and always has the clock."),
        required=False,
    )

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("days") and (data["clocked"] or data["public"]):
            cause = _("A table with days to a move is for friends, and cannot have a clock too.")
            self.add_error("days", cause)


class JoinForm(SitterForm):
    side = forms.TypedChoiceField(
        choices=[(side, side) for side in (0, 1)],
        coerce=int,
        required=False,
        empty_value=None,
    )


class ResizeForm(forms.Form):
    players = players_field(ALL_TABLE_SIZES)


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
