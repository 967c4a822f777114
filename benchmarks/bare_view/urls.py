"""The site's routes and a bare view, which locks a row, inserts two and renders 6 KB."""

from uuid import uuid4

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.urls import path

from brisca_site import urls
from brisca_site.models import JobRecord

ROWS = 40
PAGE = engines["django"].from_string(
    '<form method="post">{% csrf_token %}<ol>{% for row in rows %}'
    '<li class="row"><button class="button button--primary" name="row" value="{{ row }}">'
    "Row {{ row }} of the record that is named {{ record.task }}</button></li>"
    "{% endfor %}</ol></form>"
)


def bare(request: HttpRequest) -> HttpResponse:
    with transaction.atomic():
        record, _ = JobRecord.objects.select_for_update().get_or_create(task=request.POST["row"])
        JobRecord.objects.create(task=uuid4().hex)
        JobRecord.objects.create(task=uuid4().hex)
    return HttpResponse(PAGE.render({"record": record, "rows": range(ROWS)}, request))


urlpatterns = [path("bare/", bare), *urls.urlpatterns]
