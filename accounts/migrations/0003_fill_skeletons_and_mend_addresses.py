from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef

from accounts.look_alikes import skeleton

BATCH = 500


def fill_skeletons(apps: Any, schema_editor: Any) -> None:
    users = apps.get_model("accounts", "User").objects
    last = 0
    while batch := list(users.filter(pk__gt=last).order_by("pk").only("username")[:BATCH]):
        for user in batch:
            user.skeleton = skeleton(user.username)
        users.bulk_update(batch, ["skeleton"])
        last = batch[-1].pk


def mend_addresses(apps: Any, schema_editor: Any) -> None:
    """`User.email` becomes the primary address, or is filled from the best. No row is deleted."""
    users = apps.get_model("accounts", "User").objects
    addresses = apps.get_model("account", "EmailAddress").objects
    own = addresses.filter(user=OuterRef("pk"))
    agreeing = Exists(own.filter(email=OuterRef("email"), primary=True))
    for user in users.exclude(agreeing).exclude(~Exists(own), email=""):
        rows = addresses.filter(user=user)
        email = user.email.lower() or rows.order_by("-verified", "-primary", "-pk")[0].email
        rows.update(primary=False)
        addresses.update_or_create(user=user, email=email, defaults={"primary": True})
        users.filter(pk=user.pk).update(email=email)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_skeleton_and_session_aliases"),
        ("account", "0009_emailaddress_unique_primary_email"),
    ]

    operations = [
        migrations.RunPython(fill_skeletons, migrations.RunPython.noop),
        migrations.RunPython(mend_addresses, migrations.RunPython.noop),
    ]
