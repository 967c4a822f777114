from games.rules import Game, Variant
from matches.forms import TableForm
from matches.nicknames import SitterForm


class FindForm(SitterForm, TableForm):
    def variant(self) -> Variant:
        return Variant(Game(self.cleaned_data["game"]), self.cleaned_data["players"])
