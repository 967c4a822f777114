"""Ready values for the desk's partials, which other pages include."""

from django import template
from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme

from tournaments.desk import proposals
from tournaments.desk.next_step import next_step
from tournaments.desk.tables import Table
from tournaments.models import Entrant, StoredFixture, Tournament
from tournaments.state import TournamentState

register = template.Library()
register.simple_tag(next_step)

SENT_AFRESH = {"csrfmiddlewaretoken", "page_id", "back", "seen", "confirm"}


@register.simple_tag
def table_to_report(
    request: HttpRequest, state: TournamentState, fixture: StoredFixture, entrant: Entrant
) -> Table | None:
    can_send = proposals.can_send(state, fixture, entrant.entry.number)
    return Table(state, fixture, request.POST) if can_send else None


@register.simple_tag
def way_back(request: HttpRequest, tournament: Tournament) -> str:
    """The page whose form was sent. A page that asks a question passes it on as `back`."""
    page = request.POST.get("back") or request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(page, request.get_host())
    return page if request.method == "POST" and is_ours else tournament.get_absolute_url()


@register.simple_tag
def fields_to_resend(request: HttpRequest, but: str) -> list[tuple[str, str]]:
    fields = (each for each in request.POST.lists() if each[0] not in {*SENT_AFRESH, but})
    return [(name, value) for name, values in fields for value in values]
