"""Choosing what to be told: the settings page, the offer, a browser's switch and a mail's link."""

from http import HTTPStatus
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from accounts.addresses import holder_of
from accounts.limits import rate_limited
from accounts.players import ensure_player, find_player
from accounts.redirects import next_page
from notices import wishes
from notices.forms import SubscriptionForm, WishesForm, known_zones
from notices.models import Wishes
from notices.push import subscriptions, vapid

OFFER_ANSWERED = "offer_answered"  # A key of the session.


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited("preferences")
def notifications(request: HttpRequest) -> HttpResponse:
    wishes.note_member(request)
    player, back = find_player(request), next_page(request, default="")
    user = player.user if player else None
    has_mail = settings.EMAIL_ENABLED and user is not None and holder_of(user.email) == user
    answers = request.POST if request.method == "POST" else None
    form = WishesForm(answers, instance=getattr(player, "wishes", Wishes()), has_mail=has_mail)
    if not form.is_valid():
        context = {
            "form": form,
            "back": back,
            "has_mail": has_mail,
            "key": vapid.public_key(),
            "subscription": subscriptions.of_session(request).first(),
        }
        status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
        return render(request, "notices/settings.html", context, status=status)
    wishes.note(request, ensure_player(request), **form.cleaned_data)
    if not back:
        messages.success(request, gettext("Your preferences are saved."))
    return redirect(back or "notifications")


@require_POST
@rate_limited("preferences")
def answer_offer(request: HttpRequest) -> HttpResponse:
    """A yes comes here only if no script could turn push on. The settings say what can work."""
    request.session[OFFER_ANSWERED] = True
    back = next_page(request, default="/")
    if "decline" in request.POST:
        return redirect(back)
    return redirect(reverse("notifications", query={"next": back}))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limited("preferences")
def push_on(request: HttpRequest) -> HttpResponse:
    """A GET tells the service worker, which has no page, how to replace a subscription."""
    if request.method != "POST":
        is_on = subscriptions.PUSH in request.session
        return JsonResponse(
            {"key": vapid.public_key(), "token": get_token(request)} if is_on else {}
        )
    form = SubscriptionForm(request.POST)
    if not form.is_valid():
        return JsonResponse(form.errors, status=HTTPStatus.BAD_REQUEST)
    player = ensure_player(request)
    subscriptions.subscribe(request, player, form.cleaned_data)
    if (zone := request.POST.get("zone")) in known_zones():
        Wishes.objects.filter(player=player, zone="").update(zone=zone)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_POST
@rate_limited("preferences")
def push_off(request: HttpRequest) -> HttpResponse:
    subscriptions.unsubscribe(request)
    request.session[OFFER_ANSWERED] = True
    back = next_page(request, default="")
    return redirect(reverse("notifications", query={"next": back} if back else None))


@csrf_exempt  # RFC 8058: a mail program posts with no cookie, and is not to be redirected.
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limited("unsubscribe")
def unsubscribe(request: HttpRequest, unsubscribe_key: UUID) -> HttpResponse:
    """A GET changes nothing, since mail scanners open every link."""
    theirs = Wishes.objects.filter(unsubscribe_key=unsubscribe_key)
    if request.method == "POST":
        theirs.update(by_mail=False)
    context = {"takes_mail": theirs.filter(by_mail=True).exists()}
    return render(request, "notices/unsubscribe.html", context)
