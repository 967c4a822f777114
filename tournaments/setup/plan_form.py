"""The fields that make a `Plan`, and what each format would come to with them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.rules import Game, Variant
from games.rules.variant import PAIRS
from matches.forms import VariantForm
from matches.starting import choices_of
from tournaments import estimates
from tournaments.competition import MOST_ENTRIES, Format, Plan
from tournaments.wording import ENTRY_SIZES, FORMAT_NAMES

USUAL_ENTRIES: Final = 16
MOST_ROUNDS: Final = 30

OPTIONS: Final = ("rounds", "groups", "through", "home_and_away", "third_place", "final_table")
OPTIONS_OF: Final = {
    Format.LEAGUE: {"home_and_away"},
    Format.GROUPS: {"groups", "through", "home_and_away", "third_place"},
    Format.SWISS: {"rounds"},
    Format.KNOCKOUT: {"third_place"},
    Format.TABLES: {"rounds", "final_table"},
}
SUMMARIES: Final = {
    Format.LEAGUE: _("Everybody meets everybody."),
    Format.GROUPS: _("Everybody plays a few matches, and the best go on."),
    Format.SWISS: _("Nobody goes out, and those with equal wins meet."),
    Format.KNOCKOUT: _("Whoever loses a match is out."),
    Format.TABLES: _("Tables are drawn afresh each round, and places earn points."),
}


@dataclass(frozen=True)
class FormatChoice:
    value: Format
    name: object
    summary: object
    estimate: estimates.Estimate | None
    is_suggested: bool


def choices_in(plan: Plan, entries: int) -> dict[str, Any]:
    """Under the names that the form has for them."""
    return {
        **choices_of(plan.variant),
        **{name: getattr(plan, name) for name in ("format", *OPTIONS)},
        "online": "on" if plan.online else "off",
        "expected": entries if entries > 1 else USUAL_ENTRIES,
    }


def usual_choices(game: Game) -> dict[str, Any]:
    """Most tournaments are in pairs."""
    return choices_of(Variant.usual(game, None if game == Game.CHIAMATA else PAIRS))


def at_game(choices: dict[str, Any], game: str | None) -> dict[str, Any]:
    """Brisca and Briscola share their choices. Chiamata has its own."""
    if game not in tuple(Game):
        return choices
    if Game(game).kind == Game(choices["game"]).kind:
        return choices | {"game": game}
    return choices | usual_choices(Game(game)) | {"format": None, "rounds": None}


class PlanForm(VariantForm):
    """All but the format itself."""

    players = forms.TypedChoiceField(
        label=_("Who plays"),
        choices=ENTRY_SIZES,
        coerce=int,
        widget=forms.RadioSelect,
        error_messages={
            "invalid_choice": _("Choose singles, pairs or threes. Tables of five play chiamata.")
        },
    )
    expected = forms.IntegerField(
        label=_("About how many entries?"),
        help_text=_("A pair or a team counts as one."),
        min_value=2,
        max_value=MOST_ENTRIES,
        initial=USUAL_ENTRIES,
        required=False,
    )
    online = forms.ChoiceField(
        label=_("Where"),
        choices=[("off", _("In a hall")), ("on", pgettext_lazy("where it is played", "Online"))],
        initial="off",
        required=False,
        widget=forms.RadioSelect,
    )
    rounds = forms.IntegerField(
        label=_("Rounds"),
        help_text=_("Leave it empty for the usual number."),
        min_value=1,
        max_value=MOST_ROUNDS,
        required=False,
    )
    groups = forms.IntegerField(
        label=_("Number of groups"),
        help_text=_("Leave it empty for groups of about four."),
        min_value=1,
        max_value=MOST_ENTRIES // 2,
        required=False,
    )
    through = forms.TypedChoiceField(
        label=_("How many go on from each group"),
        choices=[(1, 1), (2, 2)],
        coerce=int,
        initial=Plan.through,
        required=False,
        widget=forms.RadioSelect,
    )
    home_and_away = forms.BooleanField(
        label=_("Home and away"), help_text=_("Each match is played twice."), required=False
    )
    third_place = forms.BooleanField(label=_("A match for third place"), required=False)
    final_table = forms.BooleanField(label=_("A final table for the best five"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_chiamata = self["game"].value() == Game.CHIAMATA
        self.formats = (Format.TABLES,) if self.is_chiamata else estimates.FORMATS_FOR_TWO_SIDES
        if self.is_chiamata:
            self.fields["expected"].label = _("About how many players?")
            self.fields["expected"].help_text = ""

    @property
    def options(self) -> list[tuple[forms.BoundField, str]]:
        """Each with the formats in which it counts."""
        formats = {name: [f for f in self.formats if name in OPTIONS_OF[f]] for name in OPTIONS}
        return [(self[name], " ".join(formats[name])) for name in OPTIONS if formats[name]]

    def clean_online(self) -> bool:
        return bool(self.cleaned_data["online"] == "on")

    def clean_through(self) -> int:
        return self.cleaned_data["through"] or Plan.through

    def plan_in(self, chosen: Format) -> Plan:
        """Another format's options are out of sight, and so count for nothing."""
        options = {name: self.cleaned_data[name] for name in OPTIONS_OF[chosen]}
        return Plan(chosen, self.variant(), self.cleaned_data["online"], **options)

    @cached_property
    def format_choices(self) -> list[FormatChoice]:
        """For whatever the fields show, sent or not. While that is wrong there is no estimate."""
        shown = PlanForm({field.name: field.value() for field in self})
        worked_out, suggested = {}, None
        if shown.is_valid():
            entries = shown.cleaned_data["expected"] or USUAL_ENTRIES
            is_in_days = shown.cleaned_data["online"] and shown.data.get("days")  # Nobody can tell.
            timed = () if is_in_days else self.formats
            worked_out = {f: estimates.estimate(shown.plan_in(f), entries) for f in timed}
            suggested = estimates.suggestion(shown.plan_in(self.formats[0]), entries).format
        return [
            FormatChoice(f, FORMAT_NAMES[f], SUMMARIES[f], worked_out.get(f), f == suggested)
            for f in self.formats
        ]
