"""The queue of reports, the log of what was done, barred words and announcements."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from accounts.admin_read_only import ReadOnlyAdmin
from accounts.admin_search import FoldedSearchAdmin
from accounts.models import User
from moderation import actions, evidence
from moderation.forms import ActionForm, AnnouncementForm, BarredWordForm
from moderation.models import Action, Announcement, BarredWord, Report
from moderation.reports import open_reports

REPORTS_A_PAGE = 20


class RecordAdmin(ReadOnlyAdmin):
    """Changed only through `moderation.actions`."""

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(f"moderation.view_{self.opts.model_name}")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Only along with an account: the admin asks this before it deletes one."""
        page = request.resolver_match
        return page is not None and not (page.url_name or "").startswith("moderation_")


@admin.register(Report)
class ReportAdmin(RecordAdmin):
    fields = ("name", "subject", "reason", "note", "reporter", "made_at", "closed_by")

    def get_urls(self) -> list[URLPattern]:
        answer = self.admin_site.admin_view(require_POST(self.answer))
        own = path("<int:report_id>/answer/", answer, name="moderation_report_answer")
        return [own, *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        reports = open_reports().select_related("subject__user", "reporter__user", "match")
        page = Paginator(reports, REPORTS_A_PAGE).get_page(request.GET.get("page"))
        cases = [
            {
                "report": report,
                "reporter": evidence.about_reporter(report),
                "player": evidence.about_player(report.subject),
                "match": evidence.about_match(report.match) if report.match else [],
                "notes": evidence.notes_reported(report),
                "earlier": report.subject.actions.order_by("-pk")[:5],
            }
            for report in page
        ]
        context = {"title": "Reports", "page": page, "cases": cases}
        return render(
            request, "admin/reports.html", self.admin_site.each_context(request) | context
        )

    def answer(self, request: HttpRequest, report_id: int) -> HttpResponse:
        if not request.user.has_perms(["moderation.view_report", "moderation.add_action"]):
            raise PermissionDenied
        report, form = get_object_or_404(Report, pk=report_id), ActionForm(request.POST)
        try:
            if not form.is_valid():
                faults = (f"{name}: {errors[0]}" for name, errors in form.errors.items())
                raise actions.ActionError(" ".join(faults))
            action = actions.take(_staff(request), report, **form.cleaned_data)
        except actions.ActionError as error:
            messages.error(request, str(error))
        else:
            messages.success(request, f"Done. {action}. It can be undone under Actions.")
        return redirect("admin:moderation_report_changelist")


@admin.register(Action)
class ActionAdmin(FoldedSearchAdmin, RecordAdmin):
    list_display = ("taken_at", "player", "kind", "reason", "until", "taken_by", "undone_at")
    list_filter = ("kind", "reason")
    list_select_related = ("player__user", "taken_by")
    search_fields = ("player__user__folded_name",)
    fields = (*list_display, "undone_by", "explanation", "old_name")
    actions = ("undo",)

    @admin.action(description="Undo", permissions=["undo"])
    def undo(self, request: HttpRequest, chosen: QuerySet[Action]) -> None:
        for action in chosen.select_related("player"):
            try:
                actions.undo(_staff(request), action)
            except actions.ActionError as error:
                messages.error(request, f"{action}. {error}")
            else:
                messages.success(request, f"Undone. {action}.")

    def has_undo_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("moderation.change_action")


@admin.register(BarredWord)
class BarredWordAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = BarredWordForm
    list_display = ("word", "anywhere")
    search_fields = ("word",)


@admin.register(Announcement)
class AnnouncementAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = AnnouncementForm
    list_display = ("__str__", "ends_at")
    ordering = ("-ends_at",)


def _staff(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user
