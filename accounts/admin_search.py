from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.names import fold


class FoldedSearchAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Searches `folded_name` for a name in any case, where SQLite would only fold ASCII."""

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        return super().get_search_results(request, queryset, fold(search_term))
