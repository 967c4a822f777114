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
    call = forms.TypedChoiceField(
        choices=[(ask, ask) for ask in Ask], coerce=Ask, required=False, empty_value=None
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["ply"].required = self.data.get("move") != Command.RESIGN

    def clean_move(self) -> AnyMove | Command:
        code = self.cleaned_data["move"]
        if code in tuple(Command):
            return Command(code)
        try:
            return parse_any_move(code)
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from None


class PhraseForm(PlyForm):
    phrase = forms.TypedChoiceField(choices=Phrase.choices, coerce=Phrase)


class MuteForm(PlyForm):
    mute = forms.ChoiceField(choices=[("on", "on"), ("off", "off")])


class StandInForm(PlyForm):
    absent = forms.IntegerField(min_value=0)
