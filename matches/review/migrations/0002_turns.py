import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0001_initial"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="analysis",
            name="analysis_unfinished",
        ),
        migrations.AddField(
            model_name="analysis",
            name="turn_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddIndex(
            model_name="analysis",
            index=models.Index(
                condition=models.Q(("finished_at__isnull", True)),
                fields=["turn_at"],
                name="analysis_unfinished",
            ),
        ),
    ]
