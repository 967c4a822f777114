from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import find_player
from notices import inbox


class DismissForm(forms.Form):
    subject = forms.UUIDField()


@require_safe
@never_cache
def waiting(request: HttpRequest) -> HttpResponse:
    """The count and the list alone, for a page that has stayed open."""
    return render(request, "notices/waiting.html", {"player": find_player(request)})


@require_POST
def dismiss(request: HttpRequest) -> HttpResponse:
    form = DismissForm(request.POST)
    if not form.is_valid():
        raise BadRequest("subject must be an id")
    if player := find_player(request):
        inbox.mark_read(player, form.cleaned_data["subject"])
    return redirect("home")
