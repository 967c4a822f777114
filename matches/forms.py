"""The choices with which a match is started."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Final

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.bots import Level
from games.names import GAME_NAMES, TABLE_NAMES, games_in_order
from games.rules import Game, Variant
from games.rules.variant import MATCH_LENGTHS, TABLE_SIZES
from matches.models import LEVEL_CHOICES
from matches.starting import choices_of

RATED_TABLE_SIZES: Final = (2, 4)
# What the page's Rated box sends. It may be ticked, and then hidden by a change of table.
WHERE_OFFERED: Final = "where-offered"


def usual_choices(game: str | None, player: Player | None = None) -> dict[str, Any]:
    """What a form first shows: of this game, or else of the one that the language suggests."""
    variant = Variant.usual(Game(game) if game and game in tuple(Game) else games_in_order()[0][0])
    last = player.last_choices.get(variant.game, {}) if player else {}
    return choices_of(variant) | {"signs": last.get("signs", False)}


def players_field(sizes: Iterable[int], **options: Any) -> forms.TypedChoiceField:
    choices = [(players, TABLE_NAMES[players]) for players in sizes]
    return forms.TypedChoiceField(
        label=_("Players"), choices=choices, coerce=int, widget=forms.RadioSelect, **options
    )


def _length_field(label: Any, lengths: Iterable[int]) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        choices=[(length, length) for length in lengths],
        coerce=int,
        required=False,
        empty_value=None,
        widget=forms.RadioSelect,
    )


class TableForm(forms.Form):
    """A table that has a ladder."""

    game = forms.ChoiceField(label=_("Game"), choices=games_in_order, widget=forms.RadioSelect)
    players = players_field(RATED_TABLE_SIZES)


class VariantForm(TableForm):
    """Any table. Chiamata's choices take the place of the others' when it is the game."""

    players = players_field(
        TABLE_SIZES,
        error_messages={"invalid_choice": _("This game is for 2, 3, 4 or 6. Five play chiamata.")},
    )
    hands_to_win = _length_field(_("Hands to win"), MATCH_LENGTHS)
    trick_before_swap = forms.BooleanField(
        label=_("House rule"), help_text=_("Win a trick before you swap."), required=False
    )
    signs = forms.BooleanField(
        label=_("Signs"),
        help_text=_("In pairs, partners show each other their trumps."),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        game = Game.CHIAMATA
        if (self.data if self.is_bound else self.initial).get("game") == game:
            self.fields |= {
                "game": forms.ChoiceField(
                    label=_("Game"), choices=[(game, GAME_NAMES[game])], widget=forms.RadioSelect
                ),
                "players": players_field(
                    game.kind.table_sizes,
                    error_messages={"invalid_choice": _("Chiamata is for five.")},
                ),
                "hands_to_win": _length_field(_("Hands to play"), game.kind.lengths),
            }

    def variant(self) -> Variant:
        data = self.cleaned_data
        usual = Variant.usual(Game(data["game"]), data["players"])
        return replace(
            usual,
            length=data["hands_to_win"] or usual.length,
            trick_before_swap=data["trick_before_swap"] and usual.has_swap,
            signs=data["signs"] and usual.is_in_pairs,
        )


class StartForm(VariantForm):
    level = forms.TypedChoiceField(
        label=_("Level"), choices=LEVEL_CHOICES, coerce=Level, widget=forms.RadioSelect
    )
    rated = forms.BooleanField(
        label=_("Rated"),
        help_text=_("For two or four. No hints, and lost if you do not finish it within a day."),
        required=False,
        widget=forms.CheckboxInput({"value": WHERE_OFFERED}),
    )

    def clean_rated(self) -> bool:
        is_rated: bool = self.cleaned_data["rated"]
        if is_rated and self.cleaned_data.get("players") not in (None, *RATED_TABLE_SIZES):
            if self.data["rated"] == WHERE_OFFERED:
                return False
            raise forms.ValidationError(_("Only 1 v 1 and 2 v 2 have ratings."))
        return is_rated
