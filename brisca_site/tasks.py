from celery import shared_task
from django.conf import settings
from django.db import connection
from django.utils import timezone


@shared_task
def clear_cache() -> None:
    """Old rate-limit counts name addresses, and Django would keep them until the table is full."""
    table = connection.ops.quote_name(str(settings.CACHES["database"]["LOCATION"]))
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {table} WHERE expires < %s", [now])
