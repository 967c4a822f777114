from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.limits import rate_limited
from accounts.players import ensure_player
from accounts.sharing import link_to_share
from matches.review.replay import Replay
from matches.review.retrying import try_again
from matches.review.reviews import open_review
from matches.review.summary import Summary
from matches.review.tasks import ask_for_analysis

private = cache_control(private=True, no_cache=True)


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited("analysis")
@private
def summary(request: HttpRequest, match_id: UUID) -> HttpResponse:
    review = open_review(request, match_id)
    if request.method == "POST":
        ask_for_analysis(review.match)
        return redirect(review.url)
    share_url = link_to_share(request, "review:match", match_id)
    context = {"review": review, "summary": Summary(review), "share_url": share_url}
    return render(request, "review/summary.html", context)


@require_safe
@never_cache
def progress(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """What the page polls for while it waits."""
    return render(request, "review/_progress.html", {"review": open_review(request, match_id)})


@require_safe
@private
def position(request: HttpRequest, match_id: UUID, hand: int, step: int) -> HttpResponse:
    review = open_review(request, match_id)
    replay = Replay.at(review, hand, step, all_open=request.GET.get("cards") == "open")
    return render(request, "review/replay.html", {"review": review, "replay": replay})


@require_POST
@rate_limited("start_match")
def retry(request: HttpRequest, match_id: UUID, hand: int, step: int) -> HttpResponse:
    review = open_review(request, match_id)
    replay = Replay.at(review, hand, step, all_open=False)
    if not replay.was_played_out or replay.public.is_over:
        raise Http404
    if not review.match.is_public:
        messages.error(request, _("You can try these cards again once their challenge has closed."))
        return redirect(review.url)
    player = ensure_player(request)
    return redirect(try_again(player, review.match, replay.stored, replay.positions[step]))
