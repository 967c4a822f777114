from typing import Any

from django.db import migrations

from accounts.look_alikes import skeleton


def refill_skeletons(apps: Any, schema_editor: Any) -> None:
    actions = apps.get_model("moderation", "Action").objects
    for pk, name in actions.exclude(old_skeleton="").values_list("pk", "old_name"):
        actions.filter(pk=pk).update(old_skeleton=skeleton(name))


class Migration(migrations.Migration):
    dependencies = [("moderation", "0001_initial")]

    operations = [migrations.RunPython(refill_skeletons, migrations.RunPython.noop)]
