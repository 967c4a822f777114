"""Staff may look up the open tables and close one.

An invitation's id is its secret link, so this has none of the admin's pages and actions that name a
row by its id. It uses the invitation's `reference`.
"""

import re
from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.contrib.admin.models import DELETION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join

from accounts.admin_filters import ListedFiltersAdmin
from accounts.names import fold
from accounts.refusals import RefusedError
from matches.invitations import lobby
from matches.invitations.models import REFERENCE_LENGTH, Invitation, Reservation

LIST = "admin:live_invitation_changelist"
GONE = "That table is no longer open."


@admin.register(Invitation)
class OpenTableAdmin(ListedFiltersAdmin):
    list_display = ["reference", "game", "players", "seated", "public", "opened_at"]
    list_display_links = None
    list_filter = ["game", "players", "public", "clocked"]
    search_fields = ["reservations__nickname"]
    search_help_text = "The name or nickname of somebody seated, or a table’s reference or link."
    ordering = ["-opened_at"]
    show_full_result_count = False
    actions = None

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.changelist_view), name="live_invitation_changelist"),
            path("<object_id>/close/", guarded(self.close_view), name="live_invitation_close"),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Invitation]:
        seated = Reservation.objects.select_related("player__user").order_by("number")
        return lobby.still_open().prefetch_related(Prefetch("reservations", seated))

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return [*self.list_display, *(["close"] if self.has_delete_permission(request) else [])]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Invitation], search_term: str
    ) -> tuple[QuerySet[Invitation], bool]:
        if term := search_term.strip():
            is_named = Q(player__user__folded_name__contains=fold(term))
            seated = Reservation.objects.filter(is_named | Q(nickname__icontains=term))
            reference = term.rpartition("/tables/")[2].replace("-", "")[:REFERENCE_LENGTH]
            queryset = queryset.filter(Q(pk__in=seated.values("invitation")) | _known_as(reference))
        return queryset, False

    def seated(self, invitation: Invitation) -> str:
        names = (
            (each.name, " (host)" if each.player_id == invitation.host_id else "")
            for each in invitation.reservations.all()
        )
        return format_html_join(", ", "<bdi>{}</bdi>{}", names)

    def close(self, invitation: Invitation) -> str:
        url = reverse("admin:live_invitation_close", args=[invitation.reference])
        return format_html('<a href="{}">Close</a>', url)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Open tables"})

    def close_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        if not self.has_delete_permission(request):
            raise PermissionDenied
        invitation = self.get_queryset(request).filter(_known_as(object_id)).first()
        if invitation is None:
            messages.warning(request, GONE)
        elif request.method == "POST":
            self._close(request, invitation)
        else:
            about = {"title": f"Close {invitation}?", "seated": self.seated(invitation)}
            context = self.admin_site.each_context(request) | about
            return render(request, "admin/close_table.html", context)
        return redirect(LIST)

    def _close(self, request: HttpRequest, invitation: Invitation) -> None:
        try:
            lobby.withdraw(invitation.pk)
        except RefusedError:
            messages.warning(request, GONE)
            return
        LogEntry.objects.create(
            user_id=str(request.user.pk),
            content_type=ContentType.objects.get_for_model(Invitation),
            object_id=invitation.reference,
            object_repr=str(invitation),
            action_flag=DELETION,
        )
        messages.success(request, f"Closed {invitation}.")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


def _known_as(reference: str) -> Q:
    """Only a whole reference and no more, or searching would spell out the rest of a link."""
    if not re.fullmatch(f"[0-9a-f]{{{REFERENCE_LENGTH}}}", reference):
        return Q(pk__in=[])
    return Q(pk__range=[UUID(reference.ljust(32, digit)) for digit in "0f"])
