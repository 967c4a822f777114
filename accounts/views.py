from typing import Any, cast

from allauth.account import views as allauth
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import renaming
from accounts.forms import PreferencesForm, RenameForm
from accounts.limits import rate_limited
from accounts.models import NAME_TAKEN, PREFERENCES, Player, User
from accounts.players import ensure_player, find_player
from accounts.redirects import next_page


class SignupView(allauth.SignupView):  # type: ignore[misc]
    def form_valid(self, form: Form) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:  # Somebody took the name between the check and the insert.
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)


@require_safe
def inactive(request: HttpRequest) -> HttpResponse:
    """An inactive member never gets this far: the middleware has told them how they stand."""
    if request.user.is_authenticated:
        return redirect("home")
    return render(request, "account/account_inactive.html")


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


@require_POST
@rate_limited("preferences")
def plain_cards(request: HttpRequest) -> HttpResponse:
    player = Player.objects.filter(pk=ensure_player(request).pk)
    player.update(discs=Player.Discs.NEVER, hide_numbers=True, pointers=False)
    messages.success(request, gettext("Your cards are plain now. You can undo it in Preferences."))
    return redirect(next_page(request, default="preferences"))


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@rate_limited("rename")
def rename(request: HttpRequest) -> HttpResponse:
    user = cast("User", request.user)
    form = RenameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            renaming.rename(user.pk, form.cleaned_data["username"])
        except ValidationError as error:
            form.add_error("username", error)
        else:
            messages.success(request, gettext("Your name has been changed."))
            return redirect("profile")
    context = {
        "form": form,
        "days": renaming.BETWEEN_RENAMES.days,
        "waits_until": renaming.waits_until(user),
    }
    return render(request, "accounts/rename.html", context, status=400 if form.is_bound else 200)
