from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0010_fill_time_control_and_leaving"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="match",
            name="clocked",
        ),
        migrations.RemoveField(
            model_name="seat",
            name="has_resigned",
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False), ("ended_at", None)),
                fields=["time_control", "deadline"],
                name="match_deadline",
            ),
        ),
    ]
