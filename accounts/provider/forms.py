from typing import Any

from allauth.account.adapter import get_adapter
from allauth.socialaccount import forms as allauth
from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import Reworded, SignupForm
from accounts.models import User


def _optional_password() -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "new-password"})
    return forms.CharField(required=False, strip=False, widget=widget)


class FirstNameForm(Reworded, allauth.SignupForm):  # type: ignore[misc]
    """A password is offered now, as later the provider may be unable to show whose this is."""

    password1 = _optional_password()
    password2 = _optional_password()
    field_order = ("username", "password1", "password2")
    wording = {
        "username": SignupForm.wording["username"],
        "password1": (
            _("Password (optional)"),
            _("With one, you can always download or erase your data yourself."),
        ),
        "password2": SignupForm.wording["password2"],
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["email"]

    def clean_password1(self) -> str:
        if password := self.cleaned_data["password1"]:
            get_adapter().clean_password(password, User(username=self.data.get("username", "")))
        return str(password)

    def clean_password2(self) -> None:
        again = self.cleaned_data["password2"]
        if self.cleaned_data.get("password1", again) != again:
            raise forms.ValidationError(_("You must type the same password each time."), "mismatch")
