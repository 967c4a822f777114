"""What higher apps add to a match's result. The settings name them, so that `matches` need not."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.module_loading import import_string
from django.utils.safestring import SafeString

from matches.models import Match

Context = dict[str, Any]


@dataclass(frozen=True)
class Panel:
    template: str
    context: Callable[[HttpRequest, Match], Context] = lambda request, match: {}
    head: str = ""  # A template of the styles and scripts that the table's page must load for it.

    def render(self, request: HttpRequest, match: Match, **more: Any) -> SafeString:
        context = {"match": match, **more, **self.context(request, match)}
        return render_to_string(self.template, context, request)


def panel_of(match: Match) -> Panel | None:
    """The one that its terms name."""
    return import_string(settings.RESULT_PANELS[match.panel]) if match.panel else None


def render_actions(request: HttpRequest, match: Match, **more: Any) -> list[SafeString]:
    """Buttons for a finished match. Each template decides whether it has one for this visitor."""
    return [import_string(path).render(request, match, **more) for path in settings.RESULT_ACTIONS]
