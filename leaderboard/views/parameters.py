"""Reading levels, dates, periods and pages from a request, and saying what is wrong with them."""

import re
from contextlib import suppress
from datetime import date
from http import HTTPStatus

from django.utils.translation import gettext as _

from accounts.models import Player
from games.bots import Level
from leaderboard import days
from leaderboard.models import Day, Span
from leaderboard.refusals import ParameterError
from leaderboard.results import attempts_of


def read_level(text: str | None) -> Level:
    try:
        return Level(text or "")
    except ValueError:
        raise ParameterError(_("Choose a level: Easy, Medium or Hard.")) from None


def read_level_or_usual(text: str | None, player: Player | None, day: Day) -> Level:
    """Unless one is asked for, the level that the visitor had last played by that day."""
    if text:
        return read_level(text)
    played = attempts_of(player).filter(challenge__day__lte=day.date)
    latest = played.values_list("challenge__level", flat=True).last()
    return Level(latest or Level.MEDIUM)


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
