"""Reading games, levels, dates, periods and pages from a request, or saying what is wrong."""

import re
from contextlib import suppress
from datetime import date
from http import HTTPStatus

from django.http import QueryDict
from django.utils.translation import gettext as _

from accounts.models import Player
from games.bots import Level
from games.rules import STOCK_GAMES, Game
from leaderboard import days, usual_choices
from leaderboard.contests import Contest
from leaderboard.models import Day, Span
from leaderboard.refusals import ParameterError


def read_contest(asked: QueryDict) -> Contest:
    return Contest(read_game(asked.get("game")), read_level(asked.get("level")))


def read_game(text: str | None, otherwise: Game = Game.BRISCOLA) -> Game:
    if text and text not in STOCK_GAMES:
        raise ParameterError(_("Choose a game: Brisca or Briscola."))
    return Game(text or otherwise)


def read_level(text: str | None) -> Level:
    try:
        return Level(text or "")
    except ValueError:
        raise ParameterError(_("Choose a level: Easy, Medium or Hard.")) from None


def read_board(asked: QueryDict, game: Game, player: Player | None, day: Day) -> Contest:
    """Unless a level is asked for, the one that the visitor had last played by that day."""
    level = asked.get("level")
    return Contest(
        game, read_level(level) if level else usual_choices.last_level(player, game, day)
    )


def read_span(text: str | None) -> Span:
    try:
        return Span(text or Span.DAY)
    except ValueError:
        raise ParameterError(_("Choose a period: day, week, month or all time.")) from None


def read_day(text: str | None, today: Day) -> Day:
    wanted = _read_date(text) if text else today.date
    if wanted > today.date:
        raise ParameterError(_("That day has not come yet."), HTTPStatus.NOT_FOUND)
    day = today if wanted == today.date else days.past_day(wanted)
    if day is None:
        raise ParameterError(_("There was no challenge on that day."), HTTPStatus.NOT_FOUND)
    return day


def read_page(text: str | None, last: int) -> int:
    number = read_number(text or "1")
    if not number:
        raise ParameterError(_("A page is a whole number, from 1 up."))
    if number > last:
        raise ParameterError(_("This board does not have that many pages."), HTTPStatus.NOT_FOUND)
    return number


def read_number(text: str) -> int:
    """0 for anything that is not a positive number that the database could hold."""
    return int(text) if re.fullmatch(r"[0-9]{1,18}", text) else 0


def _read_date(text: str) -> date:
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise ParameterError(_("That is not a date. Write it as year-month-day, like 2026-03-31."))
