from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts.carrying import codes
from accounts.carrying.forms import EnterCodeForm, MergeForm
from accounts.carrying.redeeming import redeem
from accounts.limits import rate_limited
from accounts.players import find_player
from accounts.sharing import link_to_share

SHOWN = "carry_code"  # A key of the session, which is sealed with its cookie.


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limited("get_code")
def get_code(request: HttpRequest) -> HttpResponse:
    guest = find_player(request)
    if request.user.is_authenticated or guest is None:
        return redirect("enter_code")
    if request.method == "POST":
        request.session[SHOWN] = codes.issue(guest)
        return redirect("get_code")
    code, context = request.session.get(SHOWN, ""), {}
    if stored := codes.matching(code).first():
        link = f"{link_to_share(request, 'enter_code')}?code={code}"
        context = {"code": code, "expires_at": stored.expires_at, "link": link}
    return render(request, "accounts/carrying/get_code.html", context | {"minutes": codes.MINUTES})


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
@rate_limited("enter_code")
def enter_code(request: HttpRequest) -> HttpResponse:
    """Only a POST looks at the code, so every guess is counted and no link preview spends it."""
    if request.user.is_authenticated:
        return render(request, "accounts/carrying/member.html")
    here = find_player(request)
    answers = request.POST if request.method == "POST" else None
    linked = {"code": request.GET.get("code", "")}
    form = (MergeForm if here else EnterCodeForm)(answers, initial=linked)
    if form.is_valid():
        try:
            redeem(request, form.cleaned_data["code"], here)
        except ValidationError as error:
            form.add_error("code", error)
        else:
            messages.success(request, gettext("Your matches are now on both devices."))
            return redirect("profile")
    status = 400 if form.is_bound else 200
    return render(request, "accounts/carrying/enter_code.html", {"form": form}, status=status)
