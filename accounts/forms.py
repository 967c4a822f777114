"""django-allauth's forms in the site's own words, and the forms about a player's own data."""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.core import context, ratelimit
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.mfa.adapter import get_adapter as get_mfa_adapter
from allauth.mfa.base.forms import AuthenticateForm
from allauth.mfa.models import Authenticator
from allauth.mfa.totp.forms import ActivateTOTPForm
from django import forms
from django.conf import settings
from django.forms.boundfield import BoundWidget
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.known_browsers import whose_guess
from accounts.limits import FAILED_SIGN_IN_WINDOW_SECONDS, too_many_requests
from accounts.models import PREFERENCES, SILHOUETTE, Player, User
from accounts.names import NAME_LENGTH, fold

EMAIL_LENGTH = 254
PENDING_KEY = "pending_second_factor"  # A key of the session.
PASSWORD_ADVICE = _("At least 8 characters, and nothing easy to guess.")


class Reworded(forms.Form):
    """Replaces each field's label and help, and drops the placeholder that repeats the label."""

    wording: dict[str, tuple[Any, Any]]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, (label, help_text) in self.wording.items():
            field = self.fields[name]
            field.label, field.help_text = label, help_text
            field.widget.attrs.pop("placeholder", None)


class LoginForm(Reworded, allauth.LoginForm):  # type: ignore[misc]
    wording = {"login": (_("Name or email"), ""), "password": (_("Password"), "")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs.update(autocomplete="username", autocapitalize="none")

    def clean_login(self) -> str:
        """Folded, so that every spelling of a name shares one allowance of wrong passwords."""
        login: str = self.cleaned_data["login"]
        if len(login) > EMAIL_LENGTH:
            raise forms.ValidationError(_("That is too long for a name or an email."), "too_long")
        return login if "@" in login else fold(login)


class SignupForm(Reworded, allauth.SignupForm):  # type: ignore[misc]
    wording = {
        "username": (
            pgettext_lazy("of a player", "Name"),
            _("Other players will see it. Accents are welcome; spaces are not."),
        ),
        "email": (_("Email (optional)"), _("You can sign in with it instead of your name.")),
        "password1": (_("Password"), PASSWORD_ADVICE),
        "password2": (_("Password, again"), ""),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if settings.EMAIL_ENABLED:
            self.fields["email"].help_text = _("It lets you reset a forgotten password.")


class RenameForm(forms.Form):
    username = forms.CharField(
        label=_("New name"),
        help_text=SignupForm.wording["username"][1],
        widget=forms.TextInput({"autocomplete": "username", "maxlength": NAME_LENGTH}),
    )

    def clean_username(self) -> str:
        """Shallow, since a name may be like its owner's last. `rename` looks at the others'."""
        return str(get_adapter().clean_username(self.cleaned_data["username"], shallow=True))


class AddEmailForm(Reworded, allauth.AddEmailForm):  # type: ignore[misc]
    wording = {"email": (_("New email"), "")}


class ResetPasswordKeyForm(Reworded, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    wording = {
        "password1": (_("New password"), PASSWORD_ADVICE),
        "password2": (_("New password, again"), ""),
    }


class ChangePasswordForm(Reworded, allauth.ChangePasswordForm):  # type: ignore[misc]
    wording = {"oldpassword": (_("Current password"), ""), **ResetPasswordKeyForm.wording}


class SetPasswordForm(Reworded, allauth.SetPasswordForm):  # type: ignore[misc]
    wording = ResetPasswordKeyForm.wording


class CodeForm(Reworded, AuthenticateForm):  # type: ignore[misc]
    wording = {"code": (_("Code"), _("From your authenticator app, or a recovery code."))}

    def clean_code(self) -> str:
        """allauth's own counts every browser's wrong codes together."""
        request, code = context.request, str(self.cleaned_data["code"])
        key = f"code {self.user.pk} {whose_guess(request, [self.user])}"
        if not ratelimit.consume(request, action="login_failed", key=key):
            raise ImmediateHttpResponse(too_many_requests(request, FAILED_SIGN_IN_WINDOW_SECONDS))
        for authenticator in Authenticator.objects.filter(user=self.user):
            if authenticator.wrap().validate_code(code):
                self.authenticator = authenticator
                ratelimit.clear(request, action="login_failed", key=key)
                return code
        raise get_mfa_adapter().validation_error("incorrect_code")


class FirstCodeForm(Reworded, ActivateTOTPForm):  # type: ignore[misc]
    wording = {"code": (_("Code"), _("The six digits that the app then shows."))}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """allauth makes a key at each showing, though the app may already have the last."""
        super().__init__(*args, **kwargs)
        self.secret: str = context.request.session.setdefault(PENDING_KEY, self.secret)


class ReauthenticateForm(Reworded, allauth.ReauthenticateForm):  # type: ignore[misc]
    wording = {"password": (_("Your password"), "")}


class PasswordCheckForm(forms.Form):
    """Asks a user for their password again. Whoever has none only confirms."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if user is None or not user.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        if not (self.user and self.user.check_password(self.cleaned_data["password"])):
            raise forms.ValidationError(_("That is not your password."), "wrong")


class PreferencesForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Player
        fields = PREFERENCES
        widgets = dict.fromkeys(
            ("portrait", "pack", "back", "cloth", "discs", "speed"), forms.RadioSelect
        )
        labels = {
            "portrait": _("Your face"),
            "hide_numbers": _("No numbers in the corners"),
            "coach": _("Coach"),
            "pack": pgettext_lazy("of cards", "Pack"),
            "back": pgettext_lazy("of a card", "Back"),
            "cloth": _("Cloth"),
            "discs": _("Points in a gold disc on each card"),
            "speed": _("Speed of play"),
            "sounds": _("Sounds"),
            "hide_score": _("Hide the running score"),
            "pointers": _("Pointers for a first match"),
        }
        help_texts = {
            "sounds": _("For the cards, a trick, your turn and a win."),
            "hide_score": _("For those who count: points show only when the hand ends."),
            "pointers": _("A few tips at the table, until you dismiss them."),
            "hide_numbers": _("As on a real Italian pack: you count the pips."),
            "coach": _("A line after each trick says why it went as it did."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["portrait"] = self._face_shown()
        for name in ("portrait", "back", "cloth"):  # A form without them leaves them as they are.
            self.fields[name].required = False

    def _face_shown(self) -> str:
        player = self.instance
        is_lent = player.pk and player.portrait == Player.Portrait.UNCHOSEN
        return str(player.face if is_lent else player.portrait)

    def clean(self) -> dict[str, Any]:
        answers = self.cleaned_data.items()
        return {name: getattr(self.instance, name) if new == "" else new for name, new in answers}

    @property
    def faces(self) -> list[tuple[BoundWidget, str]]:
        """Each radio on offer, with its picture."""
        radios = {radio.data["value"]: radio for radio in self["portrait"]}
        none = radios.pop(Player.Portrait.NONE)
        del radios[Player.Portrait.UNCHOSEN]
        return [*((radio, name) for name, radio in radios.items()), (none, SILHOUETTE)]
