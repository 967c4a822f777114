"""The routes of allauth's second factor: an authenticator app and recovery codes, for staff."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.mfa.base import views as base
from allauth.mfa.recovery_codes import views as recovery_codes
from allauth.mfa.totp import views as totp
from allauth.mfa.utils import is_mfa_enabled
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path

from accounts.forms import PENDING_KEY
from accounts.staff_sessions import note_proof

View = Callable[[HttpRequest], HttpResponse]


def for_staff(view: View) -> View:
    """And for somebody who kept a second factor on leaving the staff."""

    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not (request.user.is_staff or is_mfa_enabled(request.user)):
            raise Http404
        return view(request)

    return login_required(guarded)


def ask_for_code(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and "code" not in request.POST:  # allauth would try a passkey.
        return redirect("mfa_authenticate")
    response: HttpResponse = base.authenticate(request)
    return response


class TurnOnView(totp.ActivateTOTPView):  # type: ignore[misc]
    @transaction.atomic
    def form_valid(self, form: Form) -> Any:
        """This session has given a code. The owner's others have not, and so they end."""
        response = super().form_valid(form)
        del self.request.session[PENDING_KEY]
        note_proof(self.request)
        self.request.session.save()  # With the factor, or another tab's request might end it too.
        return response


urlpatterns = [
    path("", for_staff(base.index), name="mfa_index"),
    path("authenticate/", ask_for_code, name="mfa_authenticate"),
    path("on/", for_staff(TurnOnView.as_view()), name="mfa_activate_totp"),
    path("off/", for_staff(totp.deactivate_totp), name="mfa_deactivate_totp"),
    path("codes/", for_staff(recovery_codes.view_recovery_codes), name="mfa_view_recovery_codes"),
    path(
        "codes/new/",
        for_staff(recovery_codes.generate_recovery_codes),
        name="mfa_generate_recovery_codes",
    ),
]
