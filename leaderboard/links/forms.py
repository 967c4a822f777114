from django import forms
from django.utils.translation import gettext_lazy as _

from games.names import games_in_order
from leaderboard.contests import Contest
from matches.models import LEVEL_CHOICES
from matches.nicknames import SitterForm


class NewLinkForm(SitterForm):
    game = forms.ChoiceField(label=_("Game"), choices=games_in_order, widget=forms.RadioSelect)
    level = forms.ChoiceField(label=_("Level"), choices=LEVEL_CHOICES, widget=forms.RadioSelect)
    return_of = forms.UUIDField(required=False, widget=forms.HiddenInput)

    @property
    def contest(self) -> Contest:
        return Contest.of(self.cleaned_data["game"], self.cleaned_data["level"])
