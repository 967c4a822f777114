"""Reading what a form or a program has posted."""

import re
from datetime import date, timedelta
from http import HTTPStatus
from itertools import count, takewhile

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments import amendments
from tournaments.errors import CannotError
from tournaments.models import StoredFixture, Tournament
from tournaments.refusals import TournamentError, in_words
from tournaments.state import TournamentState

MOST_MINUTES = 600
MOST_DAYS = 366
_SCORE = re.compile(r"\s*(?:\+|(?P<minus>[-−–]))?\s*(?P<digits>[0-9]{1,6})\s*")


def fixture(state: TournamentState, number: int, data: QueryDict) -> StoredFixture:
    """Our own forms say whom they showed, since a swap or a new draw keeps the number."""
    try:
        amendments.fixture_at(state.competition, number)
    except CannotError as error:
        raise in_words(error, state) from error
    row = state.fixtures[number]
    if data.get("entries", seating(row)) != seating(row):
        cause = _("The draw has changed since you opened that page, so nothing was entered.")
        raise TournamentError(cause, state.tournament)
    return row


def seating(row: StoredFixture) -> str:
    return ",".join(map(str, row.entries))


def scores(data: QueryDict, tournament: Tournament) -> list[int]:
    """A button has one value, so it sends them all as `scores`. A keypad has no minus sign."""
    numbered = takewhile(data.__contains__, (f"score_{index}" for index in count()))
    typed = [data.get(name, "") for name in numbered] or data.get("scores", "").split(",")
    found = []
    for index, text in enumerate(typed):
        if not (score := _SCORE.fullmatch(text)):
            cause = _("Give each score as a whole number.")
            raise TournamentError(cause, tournament, HTTPStatus.BAD_REQUEST)
        is_negative = score["minus"] or data.get(f"sign_{index}") == "-"
        found.append(-int(score["digits"]) if is_negative else int(score["digits"]))
    return found


def numbers(data: QueryDict, name: str) -> list[int]:
    return [int(each) for each in data.getlist(name) if re.fullmatch(r"[0-9]{1,6}", each)]


def round_number(data: QueryDict, tournament: Tournament) -> int:
    match numbers(data, "round"):
        case [number] if number > 0:
            return number
    cause = _("Say which round, as a number from 1.")
    raise TournamentError(cause, tournament, HTTPStatus.BAD_REQUEST)


def time_limit(data: QueryDict, tournament: Tournament) -> timedelta | date | None:
    try:
        if "minutes" in data:
            field = forms.IntegerField(min_value=1, max_value=MOST_MINUTES)
            return timedelta(minutes=field.clean(data["minutes"]))
        return _day(data.get("day", "")) if "day" in data else None
    except ValidationError as error:
        cause = _("Give from 1 to %(most)d minutes, or a day within the next year.")
        raise TournamentError(
            cause % {"most": MOST_MINUTES}, tournament, HTTPStatus.BAD_REQUEST
        ) from error


def _day(typed: str) -> date:
    day: date = forms.DateField().clean(typed)
    if not 0 <= (day - timezone.localdate()).days <= MOST_DAYS:
        raise ValidationError(typed)
    return day
