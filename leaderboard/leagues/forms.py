import unicodedata

from django import forms
from django.utils.translation import gettext_lazy as _

from leaderboard.models.leagues import NAME_LENGTH

# They would turn round the text that follows the name.
DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class LeagueForm(forms.Form):
    name = forms.CharField(label=_("Name of the league"), label_suffix="", max_length=NAME_LENGTH)

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        categories = {unicodedata.category(character) for character in name}
        directions = {unicodedata.bidirectional(character) for character in name}
        is_visible = any(category[0] in "LNPS" for category in categories)
        if not is_visible or categories & {"Cc", "Cs"} or directions & DIRECTION_CONTROLS:
            raise forms.ValidationError(_("Write the name in ordinary, visible characters."))
        return name
