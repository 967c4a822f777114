from django.apps.registry import Apps
from django.db import migrations


def rename_job(apps: Apps, schema_editor: object) -> None:
    records = apps.get_model("brisca_site", "JobRecord").objects
    records.filter(task="matches.live.tasks.sweep_tables").update(
        task="matches.invitations.tasks.sweep_tables"
    )


class Migration(migrations.Migration):
    dependencies = [("brisca_site", "0003_day_totals")]

    operations = [migrations.RunPython(rename_job, migrations.RunPython.noop)]
