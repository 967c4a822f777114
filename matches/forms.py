"""The choices with which a match is started."""

from collections.abc import Iterable
from typing import Any, Final

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.bots import Level
from games.house_rules import SENTENCES
from games.names import GAME_NAMES, TABLE_NAMES, games_in_order
from games.rules import Game, Variant
from games.rules.variant import (
    LENGTHS_PLAYED_OUT,
    MATCH_LENGTHS,
    OPTIONS,
    PAIRS,
    RATED_LENGTHS,
    TABLE_SIZES,
)
from matches.models import DAYS_TO_A_MOVE, LEVEL_CHOICES, days_in_words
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


def days_field(no_days: Any, **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("Time for a move"),
        choices=lambda: [("", no_days), *((n, days_in_words(n)) for n in DAYS_TO_A_MOVE)],
        coerce=int,
        required=False,
        empty_value=None,
        widget=forms.RadioSelect,
        **options,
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


def _rule_field(label: Any, help_text: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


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
    hands_to_win = _length_field(_("Hands to win"), LENGTHS_PLAYED_OUT)
    plays_all = _rule_field(_("Play every hand"), _("Whoever wins most takes the match."))
    no_swap = _rule_field(_("No swap"), _("The face-up card stays where it is."))
    trick_before_swap = _rule_field(_("A trick first"), _("Win a trick before you swap."))
    no_talk = _rule_field(_("No talk"), _("No signs, calls or phrases."))
    signs = _rule_field(_("Signs"), _("In pairs, partners show each other their trumps."))
    doubling = _rule_field(_("Doubling"), SENTENCES["doubling"])
    throwing_in = _rule_field(_("Throwing in"), SENTENCES["throwing_in"])

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        game = Game.CHIAMATA
        if self._asked_game == game:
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

    @property
    def house_rules(self) -> list[forms.BoundField]:
        """Those of the game. A box comes before what it changes, so that a tick never moves it."""
        if self._asked_game == Game.CHIAMATA:
            return [self[name] for name in ("hands_to_win", "doubling", "throwing_in", "no_talk")]
        swap = () if self._asked_game == Game.BRISCOLA else ("no_swap", "trick_before_swap")
        return [self[name] for name in ("plays_all", "hands_to_win", *swap, "no_talk", "signs")]

    @property
    def only_if_all_played(self) -> tuple[int, ...]:
        """Those of the lengths on offer that are too long as hands to win."""
        return () if self._asked_game == Game.CHIAMATA else LENGTHS_PLAYED_OUT[len(MATCH_LENGTHS) :]

    @property
    def is_unusual(self) -> bool:
        """Nobody should start on unusual terms that they cannot see."""
        game = Game.CHIAMATA if self._asked_game == Game.CHIAMATA else Game.BRISCOLA
        length, usual = self["hands_to_win"].value(), game.kind.usual_length
        ticked = {field.name for field in self.house_rules if field.value()} & {*OPTIONS}
        if str(self["players"].value()) != str(PAIRS):
            ticked.discard("signs")
        return bool(ticked) or str(length or usual) != str(usual)

    @property
    def _asked_game(self) -> object:
        return (self.data if self.is_bound else self.initial).get("game")

    def clean_hands_to_win(self) -> int | None:
        length: int | None = self.cleaned_data["hands_to_win"]
        if length in self.only_if_all_played and not self["plays_all"].value():
            error = _("Choose up to 7 hands to win. A longer match must have every hand played.")
            raise forms.ValidationError(error)
        return length

    def variant(self) -> Variant:
        data, game = self.cleaned_data, Game(self.cleaned_data["game"])
        length = data["hands_to_win"] or game.kind.usual_length
        return Variant.wished(game, data["players"], length, [n for n in OPTIONS if data[n]])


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

    @property
    def house_rules(self) -> list[forms.BoundField]:
        is_chiamata = self._asked_game == Game.CHIAMATA
        return [each for each in super().house_rules if each.name != "no_talk" or not is_chiamata]

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("players") != PAIRS:
            data["no_talk"] = False  # Only a partner can be talked to among computers.
        if self.errors or not data["rated"]:
            return
        variant = self.variant()
        for name in variant.house_rules:
            self.add_error(name, _("A rated match cannot have this house rule."))
        if variant.length not in RATED_LENGTHS and not variant.plays_all:
            self.add_error("hands_to_win", _("A rated match is to 1, 2 or 3 hands."))
