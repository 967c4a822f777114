import time
from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from allauth.account.decorators import reauthentication_required
from allauth.account.internal.flows.reauthentication import resume_request
from allauth.socialaccount import views as allauth
from allauth.socialaccount.providers.base import AuthProcess
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from accounts.limits import rate_limited
from accounts.models import NAME_TAKEN, User
from accounts.provider import links
from accounts.provider.adapter import Errand, expired
from accounts.provider.forms import FirstNameForm
from accounts.provider.protocol import CodeFlow, Provider
from accounts.redirects import next_page

View = Callable[[HttpRequest], HttpResponse]

NAME_DUE_SECONDS = 30 * 60  # Or the next person at a shared browser could finish the sign-up.


def provider_required(view: View) -> View:
    @wraps(view)
    def if_configured(request: HttpRequest) -> HttpResponse:
        if not settings.OIDC_URL:
            raise Http404
        return view(request)

    return never_cache(if_configured)


@provider_required
@require_POST
@rate_limited("provider")
def sign_in(request: HttpRequest) -> HttpResponse:
    back = next_page(request, default=reverse("home"))
    return redirect(back) if request.user.is_authenticated else _leave(request, back)


@provider_required
@require_GET
def callback(request: HttpRequest) -> HttpResponse:
    language = request.GET.get("state", "").partition(".")[0]
    if language in dict(settings.LANGUAGES):
        translation.activate(language)
    finish: View = OAuth2CallbackView.adapter_view(CodeFlow(request))
    return finish(request)


class FirstNameView(allauth.SignupView):  # type: ignore[misc]
    form_class = FirstNameForm

    def get_form_kwargs(self) -> Any:
        if time.time() - self.sociallogin.state["arrived_at"] > NAME_DUE_SECONDS:
            raise expired()
        return super().get_form_kwargs()

    def form_valid(self, form: Form) -> Any:
        pending = dict(self.request.session.items())  # allauth forgets them before it saves.
        try:
            return super().form_valid(form)
        except IntegrityError:
            if links.links().filter(uid=self.sociallogin.account.uid).exists():
                messages.info(self.request, gettext("You already have an account. Sign in again."))
                return redirect("account_login")
            self.request.session.update(pending)  # Keeps them for another try.
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)

    def get_authenticated_redirect_url(self) -> str:
        return reverse("profile")


choose_name = provider_required(
    sensitive_post_parameters()(rate_limited("provider")(FirstNameView.as_view()))
)


@provider_required
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@rate_limited("provider")
def link(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        changed: HttpResponse = _change_link(request)
        return changed
    context = {"is_linked": links.is_linked(cast("User", request.user))}
    return render(request, "accounts/provider/link.html", context)


@reauthentication_required  # type: ignore[untyped-decorator]
def _change_link(request: HttpRequest) -> HttpResponse:
    if "unlink" not in request.POST:
        return _leave(request, reverse("provider_link"), Errand.LINK)
    links.unlink(cast("User", request.user))
    messages.success(request, gettext("The accounts are no longer linked."))
    return redirect("provider_link")


@never_cache
def confirm(request: HttpRequest) -> HttpResponse:
    """Whoever has no password needs this page even after the site has dropped its provider."""
    if not (settings.OIDC_URL or links.must_confirm(request)):
        raise Http404
    return _confirm(request)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@rate_limited("provider")
def _confirm(request: HttpRequest) -> HttpResponse:
    """The provider sends them back here, and a form that was held up then goes through."""
    user = cast("User", request.user)
    if user.has_usable_password():
        return redirect("profile")
    if not links.must_confirm(request):
        # Internal to allauth, whose public views resume only after a password or a code.
        return resume_request(request) or redirect("profile")
    if request.method == "POST" and links.is_linked(user):
        return _leave(request, request.get_full_path(), Errand.CONFIRM)
    context = links.ways_to_confirm(user) | {"action": request.get_full_path()}
    return render(request, "accounts/provider/confirm.html", context)


def _leave(request: HttpRequest, back: str, errand: Errand | None = None) -> HttpResponse:
    """By a page that refreshes: form-action would bar a redirect, and the provider's own."""
    url = Provider(request).redirect(
        request,
        AuthProcess.REDIRECT if errand else AuthProcess.LOGIN,
        next_url=back,
        data=errand,
        asked_at=time.time(),
        auth_params={"max_age": 0} if errand else {},  # Whoever is at this browser now.
    )["Location"]
    return render(request, "accounts/provider/leaving.html", {"url": url})
