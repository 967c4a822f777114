from django import forms

from games.rules import Game, Variant
from matches.forms import TableForm
from matches.nicknames import SitterForm


class FindForm(SitterForm, TableForm):
    def choice_fields(self) -> list[forms.BoundField]:
        return [self["game"], self["players"]]

    def variant(self) -> Variant:
        return Variant(Game(self.cleaned_data["game"]), self.cleaned_data["players"])
