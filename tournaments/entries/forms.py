from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from accounts.names import validate_visitors_name
from accounts.templatetags.untranslated import as_name
from tournaments.competition import MOST_ENTRIES
from tournaments.entries import entry_list, preview
from tournaments.entries.entry_list import LARGEST_LIST_KIB, Names
from tournaments.entries.headings import MOST_HEADINGS
from tournaments.entries.names import NamePolicy, called, likeness, names_entered
from tournaments.models import ENTRY_NAME_LENGTH, StoredEntry
from tournaments.state import TournamentState

NO_NAMES = _("There are no names in the list.")
EXAMPLES = {
    1: _("Mary Smith\nJohn Brown; The Red Lion"),
    2: _("Mary and John\nSmith / Brown; The Red Lion"),
    3: _("Mary, John and Ann\nSmith / Brown / Jones; The Red Lion"),
}


class ListForm(forms.Form):
    entries = forms.CharField(
        label=_("Type or paste the entries, one on each line"),
        help_text=_("A club may follow, after a semicolon. Clubmates are kept apart at first."),
        strip=False,  # Or the lines would be counted wrongly.
        error_messages={"required": NO_NAMES},
        widget=forms.Textarea({"rows": 5, "spellcheck": "false"}),
    )

    def __init__(self, size: int, data: Any = None) -> None:
        super().__init__(data)
        self.size = size
        self.fields["entries"].widget.attrs["placeholder"] = EXAMPLES[size]

    def clean_entries(self) -> list[preview.Row]:
        text = self.cleaned_data["entries"].replace("\r\n", "\n")  # A browser adds the "\r".
        if len(text.encode()) > LARGEST_LIST_KIB * 1024:
            message = gettext("A list can be at most %(size)s KiB long.")
            raise forms.ValidationError(message, "too_long", {"size": LARGEST_LIST_KIB})
        lines = entry_list.read(text, self.size)
        if not lines:
            raise forms.ValidationError(NO_NAMES, "required")
        if len(lines) - min(sum(line.is_heading for line in lines), MOST_HEADINGS) > MOST_ENTRIES:
            message = gettext(
                "A tournament can have at most %(most)d entries, and this list has %(count)d."
            )
            facts = {"most": MOST_ENTRIES, "count": len(lines)}
            raise forms.ValidationError(message, "too_many", facts)
        return preview.checked(lines, self.size)


class NameField(forms.CharField):
    def __init__(self, label: Any, **options: Any) -> None:
        widget = forms.TextInput({"autocapitalize": "words", "spellcheck": "false"})
        super().__init__(label=label, max_length=ENTRY_NAME_LENGTH, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return entry_list.tidy(super().to_python(value) or "")


class NamesForm(forms.Form):
    def __init__(self, size: int, data: Any) -> None:
        super().__init__(data)
        self.players = [f"player_{position}" for position in range(size)]
        for number, field in enumerate(self.players, 1):
            label = gettext("Player %(number)d") % {"number": number}
            self.fields[field] = NameField(label if size > 1 else pgettext("of a player", "Name"))
        if size > 1:
            self.fields["team"] = NameField(_("Team name (optional)"), required=False)
        self.fields["club"] = NameField(_("Club (optional)"), required=False)

    def check_each(self, fields: Iterable[str], check: Callable[[str], None]) -> None:
        for field in fields:
            try:
                if name := self.cleaned_data.get(field):
                    check(name)
            except forms.ValidationError as error:
                self.add_error(field, error)


class JoinForm(NamesForm):
    def __init__(self, state: TournamentState, own_name: str, data: Any) -> None:
        super().__init__(state.tournament.entry_size, data)
        self.state = state
        self.initial["player_0"] = own_name
        self.fields["player_0"].label = _("Your name")
        if len(self.players) == 2:
            self.fields["player_1"].label = _("Your partner’s name")

    def clean(self) -> None:
        self.check_each(list(self.fields), NamePolicy().check)
        self.check_each(self.players, validate_visitors_name)

    @property
    def names(self) -> Names:
        typed = self.cleaned_data
        players = tuple(typed[field] for field in self.players)
        return Names(players, typed.get("team", ""), typed["club"])

    def names_already_in(self) -> list[str]:
        entered = names_entered(self.state.entries.values())
        return [name for name in self.names.of_people if likeness(name) in entered]


class CorrectionForm(NamesForm):
    """It carries the names that it showed, so that it undoes no other helper's correction."""

    def __init__(self, entry: StoredEntry, data: Any = None) -> None:
        super().__init__(len(entry.lineup), data)
        self.initial = {"team": entry.team, "club": entry.club}
        self.initial |= {f"player_{each.position}": each.name for each in entry.lineup}
        for field in self.fields.values():
            field.show_hidden_initial = True
        for name in self.players:  # A team need not name its players.
            self.fields[name].required = "team" not in self.fields

    def clean(self) -> None:
        typed = self.cleaned_data
        for field in self.players:
            if typed.get(field) == "" and typed.get("team") == "":
                self.add_error(field, _("Give this player’s name, or a name for the team."))
        self.check_each(self.changed_data, NamePolicy().check)

    @property
    def corrections(self) -> dict[str, str]:
        return {field: self.cleaned_data[field] for field in self.changed_data}


class SubstituteForm(forms.Form):
    leaving = forms.TypedChoiceField(
        label=_("Who leaves?"),
        coerce=int,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("That player has been replaced already.")},
    )
    substitute = NameField(_("The substitute’s name"))

    def __init__(self, entry: StoredEntry, data: Any = None) -> None:
        super().__init__(data)
        leaving: Any = self.fields["leaving"]
        leaving.choices = [(each.pk, as_name(called(each))) for each in entry.lineup]
        if len(entry.lineup) == 1:
            leaving.initial = entry.lineup[0].pk

    def clean_substitute(self) -> str:
        name: str = self.cleaned_data["substitute"]
        NamePolicy().check(name)
        return name
