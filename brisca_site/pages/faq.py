from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from leaderboard import clock


@require_safe
def faq(request: HttpRequest) -> HttpResponse:
    today = clock.date_at(timezone.now())
    context = {
        "zone": settings.TIME_ZONE,
        "day_ends": clock.end_of(today),
        "day_closes": clock.close_of(today),
    }
    return render(request, "pages/faq.html", context)
