"""The choices with which a match is started."""

from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.bots import Level
from games.names import games_in_order
from games.rules import Game, Variant
from games.rules.variant import MATCH_LENGTHS, USUAL_LENGTH
from matches.models import LEVEL_CHOICES


def usual_choices(game: str | None = None, player: Player | None = None) -> dict[str, Any]:
    """What a form first shows: of this game, or else of the one that the language suggests."""
    variant = Variant(Game(game) if game in tuple(Game) else games_in_order()[0][0])
    last = player.last_choices.get(variant.game, {}) if player else {}
    return asdict(variant) | {"signs": last.get("signs", False)}


class TableForm(forms.Form):
    game = forms.ChoiceField(label=_("Game"), choices=games_in_order, widget=forms.RadioSelect)
    players = forms.TypedChoiceField(
        label=_("Players"),
        choices=[(2, _("1 v 1")), (4, _("2 v 2"))],
        coerce=int,
        widget=forms.RadioSelect,
    )


class VariantForm(TableForm):
    hands_to_win = forms.TypedChoiceField(
        label=_("Hands to win"),
        choices=[(length, length) for length in MATCH_LENGTHS],
        coerce=int,
        required=False,
        empty_value=None,
        widget=forms.RadioSelect,
    )
    trick_before_swap = forms.BooleanField(required=False)
    signs = forms.BooleanField(required=False)

    def clean_hands_to_win(self) -> int:
        return self.cleaned_data["hands_to_win"] or USUAL_LENGTH

    def variant(self) -> Variant:
        data = self.cleaned_data
        game = Game(data["game"])
        house_rule = data["trick_before_swap"] and game == Game.BRISCA
        variant = Variant(game, data["players"], data["hands_to_win"], house_rule)
        return replace(variant, signs=data["signs"] and variant.has_partners)


class StartForm(VariantForm):
    level = forms.TypedChoiceField(label=_("Level"), choices=LEVEL_CHOICES, coerce=Level)
    rated = forms.BooleanField(required=False)
