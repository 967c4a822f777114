from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from accounts.forms import PreferencesForm
from accounts.limits import rate_limited
from accounts.models import NAME_TAKEN, PREFERENCES, Player
from accounts.players import ensure_player, find_player
from accounts.redirects import next_page


class SignupView(allauth.SignupView):  # type: ignore[misc]
    def form_valid(self, form: Form) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:  # Somebody took the name between the check and the insert.
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)


@require_http_methods(["GET", "HEAD", "POST"])
def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_ENABLED:
        return render(request, "account/password_reset_unavailable.html")
    response: HttpResponse = allauth.password_reset(request)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited("preferences")
def preferences(request: HttpRequest) -> HttpResponse:
    back = next_page(request, default="")
    answers = request.POST if request.method == "POST" else None
    form = PreferencesForm(answers, instance=find_player(request))
    if not form.is_valid():
        context = {"form": form, "back": back}
        status = 400 if form.is_bound else 200
        return render(request, "accounts/preferences.html", context, status=status)
    chosen = {name: form.cleaned_data[name] for name in PREFERENCES}
    Player.objects.filter(pk=ensure_player(request).pk).update(**chosen)
    if not back:
        messages.success(request, gettext("Your preferences are saved."))
    return redirect(back or "preferences")
