import os
import shutil

from django.conf import settings
from django.core.cache import caches
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from brisca_site.hosting.outages import unavailable, writes_in_doubt

LEAST_FREE_BYTES = 1024 * 1024
TRIAL_BYTES = 64 * 1024  # On a full disk a small write may still fit where a match does not.


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 when the database answers and has room; otherwise the 503 that every page gives."""
    if shutil.disk_usage(settings.DATA_DIR).free < LEAST_FREE_BYTES:
        return unavailable(is_disk_full=True)
    if writes_in_doubt.is_set():
        caches["database"].set("healthz", os.urandom(TRIAL_BYTES))
        writes_in_doubt.clear()
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok\n", content_type="text/plain")
