from typing import Any

from django.db import migrations

from accounts.look_alikes import skeleton

BATCH = 500


def refill_skeletons(apps: Any, schema_editor: Any) -> None:
    users = apps.get_model("accounts", "User").objects
    last = 0
    while batch := list(users.filter(pk__gt=last).order_by("pk").only("username")[:BATCH]):
        for user in batch:
            user.skeleton = skeleton(user.username)
        users.bulk_update(batch, ["skeleton"])
        last = batch[-1].pk


class Migration(migrations.Migration):
    dependencies = [("accounts", "0007_known_browsers")]

    operations = [migrations.RunPython(refill_skeletons, migrations.RunPython.noop)]
