"""The one way for an app to reach those above it: `steps`, which is imported when first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["steps"]

if TYPE_CHECKING:
    from brisca_site import steps
else:

    class _Steps:
        def __getattr__(self, name: str) -> Any:
            return getattr(import_module("brisca_site.steps"), name)

    steps = _Steps()
