from http import HTTPStatus
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import rate_limited
from accounts.models import Player
from accounts.players import ensure_player, find_player
from accounts.refusals import RefusedError
from accounts.sharing import link_to_share
from games.bots import Level
from games.habit_words import HABIT_NAMES
from games.looks import Look
from games.names import GAME_NAMES
from games.rules import STOCK_GAMES, Game
from games.skill.habits import Habit
from learning.models import Puzzle, Solving
from learning.puzzles import choosing, playing, stock
from learning.puzzles.comparing import Comparison
from learning.puzzles.drills import drill_url
from learning.puzzles.explaining import Answer, task_of
from learning.puzzles.walkthrough import Walkthrough
from learning.scenes import GuidedScene, Setting, guided_presenter, guided_state
from matches.cards_gone import cards_gone
from matches.history import usual_game
from matches.table.forms import MoveForm
from matches.table.views import is_htmx, table_response


class PuzzleError(RefusedError):
    template = "learning/refused.html"


@require_safe
def next_puzzle(request: HttpRequest) -> HttpResponse:
    player, game, habit = find_player(request), request.GET.get("game"), request.GET.get("habit")
    if game and game not in STOCK_GAMES:
        raise PuzzleError(_("Choose a game: Brisca or Briscola."), HTTPStatus.BAD_REQUEST)
    if habit and habit not in list(Habit):
        raise PuzzleError(_("There is no drill at this address."), HTTPStatus.NOT_FOUND)
    game = Game(game) if game else usual_game(player)
    if habit:
        return _table(request, player, choosing.next_in_drill(player, game, Habit(habit)))
    return _table(request, player, choosing.next_for(player, game))


@require_safe
@never_cache
def today(request: HttpRequest) -> HttpResponse:
    return redirect(stock.puzzle_of_the_day())


@require_safe
def show(request: HttpRequest, puzzle_id: UUID) -> HttpResponse:
    player = find_player(request)
    return _table(request, player, _find(puzzle_id, player))


@require_POST
@rate_limited("puzzle")
def move(request: HttpRequest, puzzle_id: UUID) -> HttpResponse:
    player, form = find_player(request), MoveForm(request.POST)
    puzzle = _find(puzzle_id, player)
    try:
        if not form.is_valid():
            reason = _("That move was not understood. Nothing has changed.")
            raise playing.RefusedMoveError(reason, HTTPStatus.BAD_REQUEST)
        player, ply = ensure_player(request), form.cleaned_data["ply"]
        playing.play(player, puzzle, ply, form.cleaned_data["move"])
    except playing.RefusedMoveError as refusal:
        return _table(request, player, puzzle, refusal=refusal)
    return _table(request, player, puzzle, seen=ply) if is_htmx(request) else redirect(puzzle)


@require_POST
@rate_limited("puzzle")
def again(request: HttpRequest, puzzle_id: UUID) -> HttpResponse:
    player = find_player(request)
    puzzle = _find(puzzle_id, player)
    if player is not None:
        playing.start_again(player, puzzle)
    return redirect(puzzle)


@require_safe
@never_cache
def why(request: HttpRequest, puzzle_id: UUID, step: int) -> HttpResponse:
    player = find_player(request)
    puzzle = _find(puzzle_id, player)
    line = playing.Line(puzzle.position, _solving(player, puzzle).cards)
    if not line.is_over:
        return redirect(puzzle)
    setting, view = _setting(puzzle, player), puzzle.position.view
    presenter = guided_presenter(guided_state(setting, player, view.seat, line.hands), view.seat)
    is_right = request.GET.get("card") != "wrong"
    walk = Walkthrough(puzzle, Comparison.of(line), presenter, is_right, step)
    if step >= len(walk.hands):
        return redirect("learning:why", puzzle.pk, 0)
    context = {
        "walk": walk,
        "look": Look.of(setting.game),
        "next_url": _next_url(puzzle, setting.game),
    }
    return render(request, "learning/puzzle/why.html", context)


def _solving(player: Player | None, puzzle: Puzzle) -> Solving:
    return (player and player.solvings.filter(puzzle=puzzle).first()) or Solving()


def _find(puzzle_id: UUID, player: Player | None) -> Puzzle:
    visible = Puzzle.objects.filter(Q(owner=None) | Q(owner=player)).exclude(figures={})
    puzzle = visible.filter(pk=puzzle_id).first()
    if puzzle is None:
        reason = _("There is no puzzle at this address, or it is somebody’s private one.")
        raise PuzzleError(reason, HTTPStatus.NOT_FOUND)
    return puzzle


def _table(
    request: HttpRequest,
    player: Player | None,
    puzzle: Puzzle,
    seen: int | None = None,
    refusal: playing.RefusedMoveError | None = None,
) -> HttpResponse:
    solving = _solving(player, puzzle)
    line = playing.Line(puzzle.position, solving.cards)
    scene = GuidedScene(
        _setting(puzzle, player),
        player,
        puzzle.position.view.seat,
        line.hands,
        seen=line.ply if seen is None else seen,
        is_in_play=not line.is_over,
    )
    answer = Answer(line) if line.is_over else None
    task = f"{scene.seen_line} {task_of(line)}".strip()
    words = f"{answer.headline}. {answer.explanation} {answer.fault}" if answer else task
    scene.announcement = scene.announce(words)
    context = {
        "scene": scene,
        "puzzle": puzzle,
        "solving": solving,
        "line": line,
        "words": words,
        "correction": refusal,
        "gone": cards_gone(line.hands[-1].public),
        "answer": answer,
        "next_url": _next_url(puzzle, Game(scene.masthead.game)),
        "share_text": answer and puzzle.day and _share_text(request, puzzle, solving),
    }
    status = refusal.status if refusal else HTTPStatus.OK
    return table_response(request, "learning/puzzle", context, status)


def _setting(puzzle: Puzzle, player: Player | None) -> Setting:
    game, title = Game(puzzle.game), _("Puzzle")
    subtitle = _("Exact ending") if puzzle.exact else _("A matter of judgement")
    if puzzle.day:
        game, title = usual_game(player), _("Puzzle of the day")
        subtitle = f"{subtitle} · {date_format(puzzle.day, 'j M')}"
    elif puzzle.owner_id:
        subtitle = " · ".join([subtitle, _("From a match of yours")])
    elif puzzle.habit:
        title, subtitle = pgettext("puzzles on one habit", "Drill"), str(HABIT_NAMES[puzzle.habit])
    words, more = _("%(game)s puzzles"), reverse("learning:puzzles")
    links = tuple(
        (words % {"game": GAME_NAMES[each]}, f"{more}?game={each}")
        for each in STOCK_GAMES
        if each != game or puzzle.habit
    )
    return Setting(
        game, Level.HARD, str(puzzle.pk), title, subtitle, puzzle.get_absolute_url(), links
    )


def _next_url(puzzle: Puzzle, game: Game) -> str:
    """A run of puzzles keeps to its game, and a drill to its habit."""
    if puzzle.habit:
        return drill_url(puzzle.habit, game)
    return reverse("learning:puzzles", query={"game": game})


def _share_text(request: HttpRequest, puzzle: Puzzle, solving: Solving) -> str:
    """It tells the first result, and no card."""
    assert puzzle.day is not None
    title, day = _("Puzzle of the day"), date_format(puzzle.day, "MONTH_DAY_FORMAT")
    square, result = "🟩", _("I found the card. Can you?")
    if not solving.solved:
        square, result = "🟥", _("I missed it. Can you find the card?")
    link = link_to_share(request, "learning:puzzle", puzzle.pk)
    return f"{title}, {day}\n{square} {result}\n{link}"
