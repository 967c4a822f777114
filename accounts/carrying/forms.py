from django import forms
from django.utils.translation import gettext_lazy as _

AS_TYPED = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


class EnterCodeForm(forms.Form):
    code = forms.CharField(label=_("Code"), max_length=30, widget=forms.TextInput(AS_TYPED))


class MergeForm(EnterCodeForm):
    """A link fills in the code, so one tap on a stranger's must not give them this guest's all."""

    is_mine = forms.BooleanField(
        label=_("I got this code myself, on a device of my own"),
        help_text=_("What you have played here will join those matches. That cannot be undone."),
    )
