"""A tournament's set-up: all of it until the first draw, and afterwards what is safe to change."""

from copy import deepcopy
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from typing import Any, Final
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts.names import clean_group_name
from games.rules import Game
from games.rules.variant import CHIAMATA_SEATS
from matches.forms import days_field
from tournaments.competition import Competition, Format, Plan, Stage
from tournaments.draws.schedule import stages_to_come
from tournaments.models import NAME_LENGTH, USUAL_WAIT_MINUTES
from tournaments.setup.plan_form import (
    MOST_ROUNDS,
    OPTIONS,
    OPTIONS_OF,
    PlanForm,
    at_game,
    choices_in,
)
from tournaments.state import TournamentState

FURTHEST_START: Final = timedelta(days=2 * 365)
DETAILS: Final = ("name", "starts_at", "runs_itself", "days", "wait_minutes", "is_listed")


def _waits() -> list[tuple[int, str]]:
    minutes = {n: ngettext("%(count)d minute", "%(count)d minutes", n) for n in (2, 5, 10, 15, 30)}
    hours = {n: ngettext("%(count)d hour", "%(count)d hours", n) for n in (1, 3, 12)}
    days = {n: ngettext("%(count)d day", "%(count)d days", n) for n in (1, 3, 7)}
    units = {1: minutes, 60: hours, 24 * 60: days}
    return [(n * unit, words % {"count": n}) for unit in units for n, words in units[unit].items()]


@cache
def _zones() -> list[tuple[str, str]]:
    return [(name, name) for name in available_timezones()]


class DetailsForm(forms.Form):
    """What no draw depends on."""

    name = forms.CharField(label=_("Name of the tournament"), max_length=NAME_LENGTH)
    zone = forms.ChoiceField(choices=_zones, required=False, widget=forms.HiddenInput)
    starts_at = forms.DateTimeField(
        label=_("When it starts (optional)"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
    )
    runs_itself = forms.BooleanField(
        label=_("It runs itself"),
        help_text=_("From that time, the site draws each round as soon as it can."),
        required=False,
    )
    days = days_field(
        _("20 seconds"),
        help_text=_("With days, a match begins as soon as it is drawn, whoever is away."),
    )
    wait_minutes = forms.TypedChoiceField(
        label=_("Wait before a forfeit"),
        help_text=_("Whoever has not come to an online match by then loses it."),
        choices=_waits,
        coerce=int,
        initial=USUAL_WAIT_MINUTES,
        required=False,
    )
    is_listed = forms.BooleanField(
        label=_("List it publicly"),
        help_text=_("Otherwise only those who have its link can find it."),
        required=False,
    )

    @property
    def typed_zone(self) -> str:
        """The browser's, if its script has sent one."""
        zone = self["zone"].value()
        return str(zone) if (zone, zone) in _zones() else settings.TIME_ZONE

    @property
    def details(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name in DETAILS}

    def full_clean(self) -> None:
        with timezone.override(self.typed_zone):
            super().full_clean()

    def clean_name(self) -> str:
        return clean_group_name(self.cleaned_data["name"])

    def clean_wait_minutes(self) -> int:
        return self.cleaned_data["wait_minutes"] or USUAL_WAIT_MINUTES

    def clean_starts_at(self) -> datetime | None:
        start: datetime | None = self.cleaned_data["starts_at"]
        is_new = start != self.initial.get("starts_at")
        if start and is_new and abs(start - timezone.now()) > FURTHEST_START:
            raise forms.ValidationError(_("Choose a date within two years of today."))
        return start

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("runs_itself") and "starts_at" in data and not data["starts_at"]:
            self.add_error("starts_at", _("To run itself, a tournament needs a time to start."))


class SetupForm(DetailsForm, PlanForm):
    format = forms.ChoiceField(label=_("Format"), choices=[(each, each) for each in Format])

    def __init__(
        self, data: QueryDict | None, initial: dict[str, Any], entry_size: int = 0
    ) -> None:
        """Entries that have been made fix their size."""
        super().__init__(data and _with_chiamata_named(data), initial=initial)
        self.entry_size = entry_size

    @property
    def shown_format(self) -> Format:
        """Until one has been chosen, it is the one suggested."""
        suggested = (each.value for each in self.format_choices if each.is_suggested)
        chosen = self["format"].value()
        return Format(chosen) if chosen in self.formats else next(suggested, self.formats[0])

    def plan(self) -> Plan:
        return self.plan_in(self.cleaned_data["format"])

    def clean_format(self) -> Format:
        chosen = Format(self.cleaned_data["format"])
        if chosen in self.formats:
            return chosen
        if self.is_chiamata:
            raise forms.ValidationError(_("Chiamata is played only at tables of five."))
        raise forms.ValidationError(_("Tables of five are only for chiamata."))

    def clean(self) -> None:
        data = self.cleaned_data
        data["runs_itself"] &= data.get("online", False)
        super().clean()
        start = data.get("starts_at")
        is_new = start != self.initial.get("starts_at") or not self.initial.get("runs_itself")
        if data["runs_itself"] and start and is_new and start < timezone.now():
            self.add_error("starts_at", _("That time has passed. Choose a later one."))
        if not self.errors and self.entry_size not in (0, len(self.variant().seats_of(0))):
            cause = _("The entries so far have another number of players. Remove them first.")
            self.add_error("players", cause)


class UnderWayForm(DetailsForm):
    """It has only those of the format's options that the rounds drawn leave open."""

    def __init__(
        self, data: QueryDict | None, initial: dict[str, Any], so_far: Competition
    ) -> None:
        super().__init__(data, initial=initial)
        self.plan_so_far = so_far.plan
        self.fields |= {name: deepcopy(PlanForm.base_fields[name]) for name in _still_open(so_far)}
        if not so_far.plan.online:
            del self.fields["runs_itself"]
        if "rounds" in self.fields:
            drawn, to_come = len(so_far.rounds), stages_to_come(so_far)
            self.initial["rounds"] = drawn + len(to_come) - to_come.count(Stage.FINAL_TABLE)
            self.fields["rounds"] = forms.IntegerField(
                label=_("Rounds"),
                min_value=drawn,
                max_value=MOST_ROUNDS,
                error_messages={"min_value": _("Round %(limit_value)d has been drawn already.")},
            )

    @property
    def options(self) -> list[forms.BoundField]:
        return [self[name] for name in OPTIONS if name in self.fields]

    def plan(self) -> Plan:
        options = {each.name: self.cleaned_data[each.name] for each in self.options}
        return replace(self.plan_so_far, **options)

    def clean(self) -> None:
        super().clean()
        if any(name in self.data and name not in self.fields for name in SetupForm.base_fields):
            raise forms.ValidationError(
                _(
                    "A round has been drawn since you opened this page, so nothing was saved. "
                    "This is what can still change."
                )
            )


def settings_form(
    data: QueryDict | None, state: TournamentState, game: str | None = None
) -> SetupForm | UnderWayForm:
    tournament, so_far = state.tournament, state.competition
    initial = {name: getattr(tournament, name) for name in DETAILS}
    initial |= choices_in(so_far.plan, len(so_far.active))
    if so_far.rounds:
        return UnderWayForm(data, initial, so_far)
    return SetupForm(data, at_game(initial, game), tournament.entry_size if state.entries else 0)


def _still_open(so_far: Competition) -> set[str]:
    if so_far.rounds_of(Stage.FINAL_TABLE):
        return set()
    options = {"rounds", "final_table"}
    if Stage.KNOCKOUT in stages_to_come(so_far):
        options.add("third_place")
    return options & OPTIONS_OF[so_far.plan.format]


def _with_chiamata_named(data: QueryDict) -> QueryDict:
    """Briscola at tables of five is chiamata."""
    named = data.copy()
    asked = (data.get("game"), data.get("players"), data.get("format"))
    if asked == (Game.BRISCOLA, str(CHIAMATA_SEATS), Format.TABLES):
        named["game"] = Game.CHIAMATA
    return named
