from django import forms
from django.utils.translation import gettext_lazy as _

from ratings.models import Profile


class VisibilityForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Profile
        fields = ("is_private", "lists_old_matches")
        labels = {
            "is_private": _("Keep my profile private, and me off the ladder"),
            "lists_old_matches": _("List the matches that I played before there were profiles"),
        }
