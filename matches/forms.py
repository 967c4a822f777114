"""The choices with which a match is started."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.bots import Level
from games.rules import Game, Variant
from games.rules.variant import MATCH_LENGTHS, USUAL_LENGTH
from matches.models import GAME_CHOICES, LEVEL_CHOICES


class VariantForm(forms.Form):
    game = forms.ChoiceField(label=_("Game"), choices=GAME_CHOICES, widget=forms.RadioSelect)
    players = forms.TypedChoiceField(
        label=_("Players"),
        choices=[(2, _("1 v 1")), (4, _("2 v 2"))],
        coerce=int,
        widget=forms.RadioSelect,
    )
    hands_to_win = forms.TypedChoiceField(
        label=_("Hands to win"),
        choices=[(length, length) for length in MATCH_LENGTHS],
        coerce=int,
        required=False,
        empty_value=None,
        widget=forms.RadioSelect,
    )
    trick_before_swap = forms.BooleanField(required=False)

    def clean_hands_to_win(self) -> int:
        return self.cleaned_data["hands_to_win"] or USUAL_LENGTH

    def variant(self) -> Variant:
        data = self.cleaned_data
        game = Game(data["game"])
        house_rule = data["trick_before_swap"] and game == Game.BRISCA
        return Variant(game, data["players"], data["hands_to_win"], house_rule)


class StartForm(VariantForm):
    level = forms.TypedChoiceField(label=_("Level"), choices=LEVEL_CHOICES, coerce=Level)

    def choices_to_remember(self) -> dict[str, Any]:
        """Under the name of their game, so that one game's choices never reach the other."""
        choices = asdict(self.variant()) | {"level": self.cleaned_data["level"]}
        return {choices.pop("game"): choices}
