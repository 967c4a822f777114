from typing import Any

from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connection

from moderation.models import Action

MODERATORS = "Moderators"
MODERATORS_MAY = ("view_report", "view_action", "add_action", "change_action")


def keep_the_moderators_group(**kwargs: Any) -> None:
    """A group of that name that the operator has made or changed is left as it is."""
    if Action._meta.db_table in connection.introspection.table_names():
        group, is_new = Group.objects.get_or_create(name=MODERATORS)
        if is_new:
            create_permissions(**kwargs)  # Django's own receiver may come after this one.
            own = Permission.objects.filter(content_type__app_label="moderation")
            group.permissions.set(own.filter(codename__in=MODERATORS_MAY))
