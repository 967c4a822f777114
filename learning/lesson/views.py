from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.limits import rate_limited
from accounts.models import Player
from accounts.players import ensure_player, find_player
from games.bots import Level
from games.rules import Game, Variant
from learning.lesson.staging import PUPIL, play_on, stage, steps_of
from learning.scenes import GuidedScene, Setting
from matches.moves import Command
from matches.starting import remember_choices, start_against_computer
from matches.table.views import is_htmx, table_response


@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    return render(request, "learning/learn.html")


@require_http_methods(["GET", "HEAD", "POST"])
def step(request: HttpRequest, game: str, step: int) -> HttpResponse:
    """`?played=` shows the step after that move, which is where a POST of it leads."""
    game = Game(game)
    if request.method != "POST":
        return _table(request, game, step, request.GET.get("played"))
    move = request.POST.get("move", "")
    if move != Command.NEXT or step >= len(steps_of(game)):
        return _table(request, game, step, move)
    if is_htmx(request):
        return _table(request, game, step + 1, None)
    return redirect("learning:step", game, step + 1)


@require_POST
@rate_limited("start_match")
def first_match(request: HttpRequest, game: str) -> HttpResponse:
    """Against Easy, with the coach in place of the pointers. Start then repeats it."""
    player, variant = ensure_player(request), Variant.usual(Game(game))
    match = start_against_computer(player, variant, Level.EASY)
    remember_choices(player, variant, Level.EASY)
    Player.objects.filter(pk=player.pk).update(coach=True, pointers=False)
    return redirect(match)


def _table(request: HttpRequest, game: Game, number: int, tried: str | None) -> HttpResponse:
    steps = steps_of(game)
    if not 1 <= number <= len(steps):
        raise Http404
    step, address = steps[number - 1], reverse("learning:step", args=[game, number])
    positions = stage(step, game)
    seen = None if tried is None else len(positions) - 1
    move = next((each for each in positions[-1].view(PUPIL).legal if each == tried), None)
    correction, status = step.correction_of(move) if move else "", HTTPStatus.OK
    if move is None and tried is not None:
        is_bidding = positions[-1].public.trump is None
        correction = (
            _("Bid beyond the last bid, or pass.")
            if is_bidding
            else _("You do not hold that card.")
        )
        status = HTTPStatus.BAD_REQUEST
    is_done = move is not None and not correction
    if move and is_done:
        positions += play_on(step, positions[-1], move)
    here = f"{address}?played={move}" if is_done else address
    if request.method == "POST" and is_done and not is_htmx(request):
        return redirect(here)

    progress = _("Lesson, %(number)d of %(all)d") % {"number": number, "all": len(steps)}
    setting = Setting(game, Level.EASY, "lesson", str(step.title), progress, here)
    player = find_player(request)
    scene = GuidedScene(setting, player, PUPIL, positions, seen=seen, is_in_play=not is_done)
    words = step.outcome if is_done else step.task
    scene.announcement = scene.announce(str(correction or words))
    context = {
        "scene": scene,
        "action": address,
        "words": words,
        "correction": correction,
        "is_done": is_done,
        "is_last": number == len(steps),
    }
    return table_response(request, "learning/lesson", context, status)
