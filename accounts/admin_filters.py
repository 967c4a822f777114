from typing import Any

from django.contrib import admin


class ListedFiltersAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """For a model with a secret column, which `?seed__startswith=` would spell letter by letter."""

    def lookup_allowed(self, lookup: str, *args: Any, **kwargs: Any) -> bool:
        return lookup.removesuffix("__exact") in self.list_filter
