"""What the table's buttons post. Each names the ply that the player was looking at."""

from typing import Any

from django import forms

from games.rules import AnyMove, Ask, MalformedError, parse_any_move
from matches.moves import Command
from matches.table.phrases import Phrase

MAX_PLY = 2**31 - 1


class PlyForm(forms.Form):
    ply = forms.IntegerField(min_value=0, max_value=MAX_PLY)


class MoveForm(PlyForm):
    move = forms.CharField(max_length=len("bid:120"))
    call = forms.CharField(required=False)  # Choices would be copied for every move.

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["ply"].required = self.data.get("move") not in (Command.RESIGN, Command.DECLINE)

    def clean_move(self) -> AnyMove | Command:
        code = self.cleaned_data["move"]
        if code in tuple(Command):
            return Command(code)
        try:
            return parse_any_move(code)
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from None

    def clean_call(self) -> Ask | None:
        word = self.cleaned_data["call"]
        if word and word not in tuple(Ask):
            raise forms.ValidationError("not a call")
        return Ask(word) if word else None


class PhraseForm(PlyForm):
    phrase = forms.TypedChoiceField(choices=Phrase.choices, coerce=Phrase)


class MuteForm(PlyForm):
    mute = forms.ChoiceField(choices=[("on", "on"), ("off", "off")])


class GrantForm(PlyForm):
    day = forms.IntegerField(min_value=1)


class PutOffForm(PlyForm):
    put_off = forms.ChoiceField(choices=[("yes", "yes"), ("no", "no")])


class StandInForm(PlyForm):
    absent = forms.IntegerField(min_value=0)
