"""A player takes a copy of their data, or erases it."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from accounts.forms import PasswordCheckForm
from accounts.limits import rate_limited
from accounts.models import Player
from accounts.players import erase, find_player
from accounts.provider.links import confirmation_required
from brisca_site.pages.export import export_json


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/privacy.html")


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
@rate_limited("password_check")
@rate_limited("export")
@confirmation_required
def download_data(request: HttpRequest) -> HttpResponseBase:
    player, form = _ask_for_password(request)
    if player is None or not form.is_valid():
        return _form_page(request, "pages/download_data.html", player, form)
    return StreamingHttpResponse(
        export_json(player),
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="brisca-data.json"'},
    )


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
@rate_limited("password_check")
@confirmation_required
def delete_data(request: HttpRequest) -> HttpResponse:
    player, form = _ask_for_password(request)
    if player is None or not form.is_valid():
        return _form_page(request, "pages/delete_data.html", player, form)
    erase(player)
    auth.logout(request)
    messages.success(request, gettext("Everything has been erased. Thank you for playing."))
    return redirect("home")


def _ask_for_password(request: HttpRequest) -> tuple[Player | None, PasswordCheckForm]:
    player = find_player(request)
    answers = request.POST if request.method == "POST" else None
    return player, PasswordCheckForm(player.user if player else None, answers)


def _form_page(
    request: HttpRequest, template: str, player: Player | None, form: PasswordCheckForm
) -> HttpResponse:
    context = {"player": player, "form": form}
    return render(request, template, context, status=400 if form.is_bound else 200)
