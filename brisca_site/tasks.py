from typing import cast

from celery import shared_task
from django.core.cache import caches

from accounts.costly_work import one_slice
from brisca_site.activity.counting import count_new_rows
from brisca_site.hosting.cache import DatabaseCache


@shared_task
def clear_cache() -> int:
    """Old rate-limit counts name addresses, and nothing else removes them."""
    return cast("DatabaseCache", caches["database"]).delete_expired()


@shared_task
def count_activity() -> None:
    with one_slice() as checkpoint:
        count_new_rows(checkpoint)
