from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.names import validate_free_name
from leaderboard.models.leagues import NAME_LENGTH


class LeagueForm(forms.Form):
    name = forms.CharField(label=_("Name of the league"), label_suffix="", max_length=NAME_LENGTH)

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        validate_free_name(name)
        return name
