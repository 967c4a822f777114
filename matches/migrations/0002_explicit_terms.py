from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="counts",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="match",
            name="ending",
            field=models.CharField(
                blank=True,
                choices=[
                    ("played", "Played Out"),
                    ("resigned", "Resigned"),
                    ("time", "Out Of Time"),
                ],
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="original",
            field=models.UUIDField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="panel",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="storedhand",
            name="hint",
            field=models.CharField(blank=True, max_length=8),
        ),
    ]
