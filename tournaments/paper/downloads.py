"""The files that anyone with a tournament's link may take away."""

from collections.abc import Iterable
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.access import current_state
from tournaments.paper.record import record_of
from tournaments.paper.spreadsheets import Row, as_csv, draw_rows, standings_rows

UNINDEXED = {"X-Robots-Tag": "noindex"}


@require_safe
@never_cache
def record(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    data = record_of(current_state(tournament_id))
    return JsonResponse(data, json_dumps_params={"ensure_ascii": False}, headers=UNINDEXED)


@require_safe
@never_cache
def standings_csv(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    state = current_state(tournament_id)
    return _spreadsheet(f"{state.tournament.name} {_('Standings')}", standings_rows(state))


@require_safe
@never_cache
def draw_csv(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    state = current_state(tournament_id)
    title = pgettext("of a tournament", "The draw")
    return _spreadsheet(f"{state.tournament.name} {title}", draw_rows(state))


def _spreadsheet(title: str, rows: Iterable[Row]) -> HttpResponse:
    disposition = content_disposition_header(True, f"{slugify(title)}.csv")
    headers = UNINDEXED | {"Content-Disposition": disposition}
    return HttpResponse(as_csv(rows), content_type="text/csv; charset=utf-8", headers=headers)
