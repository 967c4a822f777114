from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.names import clean_group_name
from games.names import games_in_order
from games.rules import Game
from leaderboard.models.leagues import LEAGUE_GAMES, NAME_LENGTH


def _games() -> list[tuple[str, object]]:
    return [*games_in_order(), LEAGUE_GAMES[-1]]


class GameForm(forms.Form):
    game = forms.ChoiceField(label=_("Game"), choices=_games, widget=forms.RadioSelect)


class LeagueForm(forms.Form):
    game = forms.TypedChoiceField(
        label=_("Game"),
        choices=_games,
        required=False,
        empty_value=Game.BRISCOLA.value,
        widget=forms.RadioSelect,
    )
    name = forms.CharField(label=_("Name of the league"), label_suffix="", max_length=NAME_LENGTH)

    def clean_name(self) -> str:
        return clean_group_name(self.cleaned_data["name"])
