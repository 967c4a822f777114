from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.blocks import kept_apart_from
from accounts.higher_apps import steps
from accounts.limits import rate_limited
from accounts.models import Player
from accounts.name_holders import holder_meant, query_for
from accounts.names import fold
from accounts.players import ensure_player, find_player
from accounts.refusals import MembersOnlyError, RefusedError
from matches.forms import usual_choices
from matches.history import most_played_game
from matches.invitations import lobby
from matches.invitations.forms import NewTableForm
from matches.starting import remember_signs
from ratings.models import Profile
from ratings.people import following, profiles
from ratings.people.forms import VisibilityForm


class NoProfileError(RefusedError):
    template = "ratings/no_profile.html"
    status = HTTPStatus.NOT_FOUND

    def __init__(self) -> None:
        super().__init__(_("Nobody has this name, or they keep their profile private."))


@require_safe
@never_cache
def profile(request: HttpRequest, name: str) -> HttpResponse:
    visitor = find_player(request)
    is_own = bool(visitor and visitor.user and visitor.user.folded_name == fold(name))
    member = visitor if visitor and is_own else _member_named(request, name)
    context = {
        "member": member,
        "is_own": is_own,
        "holder": query_for(member, str(member)),
        "profile": Profile.of(member),
        "actions": [] if is_own else steps.profile_actions(request, member),
        "ratings": profiles.ratings_shown(member),
        "results": profiles.results_of(member),
        "places": steps.places_shown(member, is_own=is_own),
        "matches": profiles.recent_matches(member),
    }
    if visitor and not is_own:
        is_followed = following.is_following(visitor, member)
        context["record"] = profiles.record_against(visitor, member)
        context["is_kept_apart"] = member.pk in kept_apart_from(visitor)
        context |= {"is_followed": is_followed, "is_on": is_followed and following.is_on(member)}
    return render(request, "ratings/profile.html", context)


@require_POST
@rate_limited("follow")
def follow(request: HttpRequest, name: str) -> HttpResponse:
    member, other = _signed_in(request), _member_named(request, name)
    following.follow(member, other)
    return redirect("ratings:profile", str(other))


@require_POST
@rate_limited("follow")
def unfollow(request: HttpRequest, name: str) -> HttpResponse:
    member, other = _signed_in(request), _member_named(request, name)
    member.follows.filter(followed=other).delete()
    return redirect("ratings:profile", str(other))


@require_safe
@never_cache
def people(request: HttpRequest) -> HttpResponse:
    context = {}
    if request.user.is_authenticated and (member := find_player(request)):
        followed, met = following.followed_and_met(member)
        context = {"followed": followed, "met": met}
    return render(request, "ratings/people.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited("invite")
def invite(request: HttpRequest, player_id: int) -> HttpResponse:
    host = _signed_in(request)
    invitee = following.invitable(host, player_id)
    if invitee is None:
        cause = _("You can invite those whom you follow or have lately played.")
        raise RefusedError(cause, HTTPStatus.NOT_FOUND)
    answers = request.POST if request.method == "POST" else None
    initial = usual_choices(request.GET.get("game") or most_played_game(host), host)
    form = NewTableForm(answers, as_guest=False, initial=initial)
    if not form.is_valid():
        context = {"form": form, "invitee": invitee}
        return render(request, "ratings/invite.html", context, status=400 if form.is_bound else 200)
    variant = form.variant()
    timing = {each: form.cleaned_data[each] for each in ("clocked", "days")}
    invitation = lobby.invite(host, "", variant, invitee=invitee.player, **timing)
    remember_signs(host, variant)
    return redirect(invitation)


@require_POST
@rate_limited("preferences")
def visibility(request: HttpRequest) -> HttpResponse:
    member, form = _signed_in(request), VisibilityForm(request.POST)
    form.full_clean()  # Boxes are either ticked or not, so it is always valid.
    following.change_profile(member, **form.cleaned_data)
    messages.success(request, _("Your preferences are saved."))
    return redirect("profile")


def _member_named(request: HttpRequest, name: str) -> Player:
    member = following.public_members().filter(holder_meant(request, name)).first()
    if member is None:
        raise NoProfileError
    return member


def _signed_in(request: HttpRequest) -> Player:
    if not request.user.is_authenticated:
        raise MembersOnlyError(_("Sign in to follow players, invite them and have a profile."))
    return ensure_player(request)
