from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from notices.models import Wishes
from notices.push.encryption import AUTH_BYTES, key_at, point_of
from notices.push.services import service_of

HOURS = [(hour, f"{hour:02}:00") for hour in range(24)]
AREAS = "Africa America Asia Atlantic Australia Europe Indian Pacific"
KINDS = ("turn", "invitation", "opponent", "table", "answer", "daily")

known_zones = cache(available_timezones)


class WishesForm(forms.ModelForm):  # type: ignore[type-arg]
    quiet_from = forms.TypedChoiceField(
        label=pgettext_lazy("an hour", "From"), choices=HOURS, coerce=int
    )
    quiet_until = forms.TypedChoiceField(
        label=pgettext_lazy("an hour", "Until"), choices=HOURS, coerce=int
    )
    zone = forms.ChoiceField(label=_("Your time zone"), widget=forms.Select({"translate": "no"}))

    class Meta:
        model = Wishes
        fields = (*KINDS, "by_mail", "is_quiet_at_night", "quiet_from", "quiet_until", "zone")
        labels = {
            "turn": _("It is my turn, or my time is running out"),
            "invitation": _("Somebody invites me to play"),
            "opponent": _("An opponent is found"),
            "table": _("My table in a tournament is ready"),
            "answer": _("Somebody answers my challenge"),
            "daily": _("There is a new daily challenge"),
            "by_mail": _("Email me when none of my devices has notifications"),
            "is_quiet_at_night": _("Do not disturb me during these hours"),
        }
        help_texts = {
            "by_mail": _("One email in four hours at most, unless time is running out."),
            "is_quiet_at_night": _("Notifications wait, unless that would make them too late."),
        }

    def __init__(self, *args: Any, has_mail: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not has_mail:
            del self.fields["by_mail"]
        self.has_own_zone = self.is_bound or bool(self.instance.zone)
        self.initial["zone"] = self.instance.zone or settings.TIME_ZONE
        zones = {zone for zone in known_zones() if zone.split("/")[0] in AREAS.split()}
        zones |= {"UTC", self.initial["zone"], self.data.get("zone")} & known_zones()
        self.fields["zone"].choices = [(z, z.replace("_", " ")) for z in sorted(zones)]  # type: ignore[attr-defined]

    def kinds(self) -> list[forms.BoundField]:
        return [self[name] for name in KINDS]

    def clean_quiet_until(self) -> int:
        hour: int = self.cleaned_data["quiet_until"]
        if self.cleaned_data["is_quiet_at_night"] and hour == self.cleaned_data.get("quiet_from"):
            raise ValidationError(_("Choose two different hours."))
        return hour


class SubscriptionForm(forms.Form):
    """What a browser's `PushSubscription` holds. Only a script sees its errors."""

    endpoint = forms.CharField(max_length=2000)
    p256dh = forms.CharField(max_length=88)
    auth = forms.CharField(max_length=24)

    def clean_endpoint(self) -> str:
        if service_of(endpoint := str(self.cleaned_data["endpoint"])) is None:
            raise ValidationError("It is not the https address of a known push service.")
        return endpoint

    def clean_p256dh(self) -> str:
        try:
            key = key_at(urlsafe_base64_decode(self.cleaned_data["p256dh"]))
        except ValueError:
            raise ValidationError("It is not a point of the curve P-256.") from None
        return urlsafe_base64_encode(point_of(key))

    def clean_auth(self) -> str:
        try:
            secret = urlsafe_base64_decode(self.cleaned_data["auth"])
        except ValueError:
            secret = b""
        if len(secret) != AUTH_BYTES:
            raise ValidationError(f"It is not {AUTH_BYTES} bytes in base64url.")
        return urlsafe_base64_encode(secret)
