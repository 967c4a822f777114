"""Staff may look a league up, rename it or disband it, but never see its invitation."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from accounts.admin_filters import ListedFiltersAdmin
from accounts.names import clean_group_name, fold
from leaderboard.leagues import membership
from leaderboard.models import League, Membership


class RenameForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_name(self) -> str:
        return clean_group_name(self.cleaned_data["name"])


class LeagueAdmin(ListedFiltersAdmin):
    list_display = ["name", "game", "owner", "size", "created_at"]
    list_filter = ["game"]
    search_fields = ["name"]
    search_help_text = "Part of a league’s name, or the whole name of a member."
    ordering = ["-created_at"]
    show_full_result_count = False
    form = RenameForm
    fields = ["name", "game", "created_at", "owner", "members"]
    readonly_fields = ["game", "created_at", "owner", "members"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[League]:
        members = Membership.objects.select_related("player__user").order_by("joined_at", "pk")
        return super().get_queryset(request).prefetch_related(Prefetch("memberships", members))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[League], search_term: str
    ) -> tuple[QuerySet[League], bool]:
        if term := search_term.strip():
            theirs = Membership.objects.filter(player__user__folded_name=fold(term))
            queryset = queryset.filter(Q(name__icontains=term) | Q(pk__in=theirs.values("league")))
        return queryset, False

    def owner(self, league: League) -> str:
        return next((str(each.player) for each in league.memberships.all() if each.is_owner), "")

    @admin.display(description="members")
    def size(self, league: League) -> int:
        return len(league.memberships.all())

    def members(self, league: League) -> str:
        names = ([each.player] for each in league.memberships.all())
        return format_html_join(", ", "<bdi>{}</bdi>", names)

    def get_view_on_site_url(self, obj: Any = None) -> None:
        """Its page opens only for its members."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: League, form: Any, change: bool) -> None:
        membership.rename(obj, obj.name)

    def delete_model(self, request: HttpRequest, obj: League) -> None:
        membership.dissolve(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[League]) -> None:
        for league in queryset.order_by("pk"):
            membership.dissolve(league)
