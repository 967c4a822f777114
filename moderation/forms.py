from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _

from moderation.models import NOTE_LENGTH, Action, Announcement, BarredWord, Reason
from moderation.names import letters_of

LONGEST_SUSPENSION_DAYS = 3650
SHORTEST_INSIDE_WORDS = 4


class ReportForm(forms.Form):
    reason = forms.TypedChoiceField(
        label=_("What is wrong?"), choices=Reason.choices, coerce=Reason, widget=forms.RadioSelect
    )
    note = forms.CharField(
        label=_("Anything that staff should know (optional)"),
        max_length=NOTE_LENGTH,
        required=False,
    )

    def __init__(self, *args: Any, has_notes: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reasons = cast("forms.ChoiceField", self.fields["reason"])
        reasons.choices = [each for each in Reason.choices if has_notes or each[0] != Reason.NOTES]


class ActionForm(forms.Form):
    kind = forms.TypedChoiceField(choices=Action.Kind.choices, coerce=Action.Kind)
    explanation = forms.CharField(max_length=NOTE_LENGTH, required=False)
    days = forms.IntegerField(min_value=1, max_value=LONGEST_SUSPENSION_DAYS, required=False)

    def clean_days(self) -> int:
        days: int | None = self.cleaned_data["days"]
        if days is None and self.cleaned_data.get("kind") == Action.Kind.SUSPEND:
            raise forms.ValidationError("Say for how many days.")
        return days or 0


class AnnouncementForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Announcement
        fields = ("text_en", "text_es", "text_it", "ends_at")
        help_texts = {"text_en": "Plain text. A language left blank shows the first that is not."}

    def clean(self) -> dict[str, Any]:
        if not any(self.cleaned_data.get(name) for name in self.fields if name.startswith("text")):
            raise forms.ValidationError("Write it in at least one language.")
        return self.cleaned_data


class BarredWordForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = BarredWord
        fields = ("word", "anywhere")

    def clean(self) -> dict[str, Any]:
        word = self.cleaned_data.get("word", "")
        if not letters_of(word):
            raise forms.ValidationError("A word needs letters.")
        if (
            self.cleaned_data.get("anywhere")
            and sum(map(str.isalpha, word)) < SHORTEST_INSIDE_WORDS
        ):
            raise forms.ValidationError("So few letters are inside too many innocent names.")
        return self.cleaned_data
