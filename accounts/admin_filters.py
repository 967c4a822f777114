from django.contrib import admin
from django.http import HttpRequest


class ListedFiltersAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """For a model with a secret column, which `?seed__startswith=` would spell letter by letter."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.removesuffix("__exact") in self.list_filter
