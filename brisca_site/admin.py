from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path

from accounts.admin_read_only import ReadOnlyAdmin
from brisca_site.activity.page import activity_context
from brisca_site.hosting.job_records import job_statuses
from brisca_site.models import DayTotal, JobRecord


@admin.register(DayTotal)
class ActivityAdmin(ReadOnlyAdmin):
    """One page, for those who have the permission `view_daytotal`."""

    def get_urls(self) -> list[URLPattern]:
        page = self.admin_site.admin_view(self.changelist_view)
        return [path("", page, name="brisca_site_daytotal_changelist")]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        context = self.admin_site.each_context(request) | activity_context(request.GET.get("days"))
        return render(request, "admin/activity/page.html", context | {"title": "Activity"})


@admin.register(JobRecord)
class JobAdmin(ReadOnlyAdmin):
    """One page, for any member of staff, that also lists the jobs that have never run."""

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {**self.admin_site.each_context(request), "title": "Jobs", "jobs": job_statuses()}
        return render(request, "admin/jobs.html", context)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_staff

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_staff
