"""Staff may look a tournament up, take it off the list or delete it, but never see its keys."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import Count, Prefetch, Q, QuerySet
from django.http import HttpRequest

from accounts.admin_filters import ListedFiltersAdmin
from accounts.admin_read_only import ReadOnlyAdmin
from accounts.names import fold
from tournaments import store
from tournaments.models import LogLine, Official, Tournament

COLUMNS = ("name", "game", "format", "organiser", "size", "is_listed", "created_at")


@admin.register(Tournament)
class TournamentAdmin(ListedFiltersAdmin, ReadOnlyAdmin):
    list_display = COLUMNS
    list_filter = ["is_listed", "game", "format"]
    search_fields = ["name"]
    search_help_text = "Part of a tournament’s name, or the whole name of somebody who runs it."
    ordering = ["-created_at"]
    show_full_result_count = False
    fields = (*COLUMNS, "online", "ended_at")
    actions = ["unlist"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        organisers = Official.objects.filter(is_organiser=True).select_related("player__user")
        tournaments: QuerySet[Tournament] = (
            super().get_queryset(request).annotate(size=Count("entries"))
        )
        return tournaments.prefetch_related(Prefetch("officials", organisers))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Tournament], search_term: str
    ) -> tuple[QuerySet[Tournament], bool]:
        if term := search_term.strip():
            theirs = Official.objects.filter(player__user__folded_name=fold(term))
            queryset = queryset.filter(
                Q(name__icontains=term) | Q(pk__in=theirs.values("tournament"))
            )
        return queryset, False

    def organiser(self, tournament: Tournament) -> str:
        return next(map(str, tournament.officials.all()), "")

    @admin.display(description="entries")
    def size(self, tournament: Any) -> int:
        return int(tournament.size)

    @admin.action(description="Take off the public list", permissions=["unlist"])
    def unlist(self, request: HttpRequest, chosen: QuerySet[Tournament]) -> None:
        for tournament in chosen.filter(is_listed=True):
            with store.changing(tournament.pk, LogLine.Source.SITE) as state:
                state.tournament.is_listed = False
            self.log_change(request, tournament, "Taken off the public list.")
            self.message_user(request, f"No longer listed: {tournament}.")

    def has_unlist_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tournaments.change_tournament")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("tournaments.delete_tournament")

    def delete_model(self, request: HttpRequest, obj: Tournament) -> None:
        self.delete_queryset(request, Tournament.objects.filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Tournament]) -> None:
        """Locked first, or a draw made meanwhile would leave rows behind."""
        chosen = Tournament.objects.filter(pk__in=queryset.values("pk")).order_by("pk")
        for tournament in chosen.select_for_update():
            tournament.delete()
