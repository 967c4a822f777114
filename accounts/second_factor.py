"""The routes of allauth's second factor: an authenticator app and recovery codes, for staff."""

from collections.abc import Callable
from functools import wraps

from allauth.mfa.base import views as base
from allauth.mfa.recovery_codes import views as recovery_codes
from allauth.mfa.totp import views as totp
from allauth.mfa.utils import is_mfa_enabled
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path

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


urlpatterns = [
    path("", for_staff(base.index), name="mfa_index"),
    path("authenticate/", ask_for_code, name="mfa_authenticate"),
    path("on/", for_staff(totp.activate_totp), name="mfa_activate_totp"),
    path("off/", for_staff(totp.deactivate_totp), name="mfa_deactivate_totp"),
    path("codes/", for_staff(recovery_codes.view_recovery_codes), name="mfa_view_recovery_codes"),
    path(
        "codes/new/",
        for_staff(recovery_codes.generate_recovery_codes),
        name="mfa_generate_recovery_codes",
    ),
]
