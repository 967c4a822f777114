from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.limits import rate_limited
from accounts.models import Player
from accounts.name_holders import holder_meant, query_for
from accounts.names import fold
from accounts.players import ensure_player, find_player
from accounts.refusals import MembersOnlyError, RefusedError
from matches.access import take_seat
from moderation import reports
from moderation.forms import ReportForm
from moderation.reports import Subject


@require_safe
def fair_play(request: HttpRequest) -> HttpResponse:
    return render(request, "moderation/fair_play.html")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limited("report")
def report(request: HttpRequest, **address: Any) -> HttpResponse:
    subject = _subject(request, **address)
    member = _member(request)
    query = f"?{query_for(subject.player, address['name'])}" if "name" in address else ""
    own_url = reverse("moderation:report", kwargs=address) + query
    form = ReportForm(
        request.POST if request.method == "POST" else None, has_notes=subject.has_notes
    )
    if not form.is_valid():
        is_blocked = member.blocks.filter(blocked=subject.player).exists()
        context = {"form": form, "subject": subject, "is_blocked": is_blocked}
        context["report_url"] = own_url
        context["block_url"] = reverse("moderation:block", kwargs=address) + query
        status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
        return render(request, "moderation/report.html", context, status=status)
    reports.report(member, subject, **form.cleaned_data)
    messages.success(request, _("Thank you. Staff will look into it."))
    return redirect(own_url)


@require_POST
@rate_limited("block")
def block(request: HttpRequest, **address: Any) -> HttpResponse:
    subject = _subject(request, **address)
    reports.block(_member(request), subject)
    return redirect("moderation:blocked")


@require_safe
@never_cache
def choose_seat(request: HttpRequest, match_id: UUID) -> HttpResponse:
    state, own = take_seat(request, match_id)
    others = [seat for seat in state.people if seat.player and seat is not own]
    if len(others) == 1:
        return redirect("moderation:report", match_id=match_id, seat=others[0].number)
    return render(request, "moderation/seats.html", {"match": state.match, "seats": others})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limited("block")
def blocked(request: HttpRequest) -> HttpResponse:
    """A POST lifts a block."""
    blocks = _member(request).blocks.order_by("-pk")
    if request.method != "POST":
        return render(request, "moderation/blocked.html", {"blocks": blocks})
    for each in blocks:
        if str(each.pk) == request.POST.get("block"):
            each.delete()
    return redirect("moderation:blocked")


@require_POST
def read_notice(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    for action in player.actions.filter(is_read=False) if player else ():
        if str(action.pk) == request.POST.get("action"):
            action.is_read = True
            action.save(update_fields=["is_read"])
    return redirect("home")


def _subject(
    request: HttpRequest, name: str = "", match_id: UUID | None = None, seat: int = 0
) -> Subject:
    """A member by name, or whoever sat in a seat of the visitor's own match."""
    subject = None
    if match_id:
        state, _own = take_seat(request, match_id)
        for each in state.people:
            if each.number == seat and each.player:
                shown = str(each.player) if each.player.user else each.nickname
                subject = Subject(each.player, shown or each.name, state.match)
    elif player := _with_a_public_profile().filter(holder_meant(request, name)).first():
        subject = Subject(player, str(player) if fold(str(player)) == fold(name) else name)
    if subject is None or subject.player == find_player(request):
        raise RefusedError(_("There is nobody to report here."), HTTPStatus.NOT_FOUND)
    return subject


def _with_a_public_profile() -> QuerySet[Player]:
    """Anybody else must look as if there were no such name."""
    return Player.objects.filter(user__is_active=True).exclude(profile__is_private=True)


def _member(request: HttpRequest) -> Player:
    if not request.user.is_authenticated:
        raise MembersOnlyError(_("Sign in to report or block a player."))
    return ensure_player(request)
