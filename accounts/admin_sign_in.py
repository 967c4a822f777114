"""The admin's own forms for a password would skip the rate limits and the second factor."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from accounts.redirects import next_page


@never_cache
def login(request: HttpRequest, extra_context: Any = None) -> HttpResponse:
    wanted = next_page(request, default=reverse("admin:index"))
    if not request.user.is_authenticated:
        return redirect_to_login(wanted)
    if request.user.is_staff:
        return redirect(wanted)
    messages.warning(request, gettext("That page is for staff."))
    return redirect("home")


def password_change(request: HttpRequest, extra_context: Any = None) -> HttpResponse:
    return redirect("account_change_password")
