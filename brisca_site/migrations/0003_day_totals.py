from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("brisca_site", "0002_cache_table")]

    operations = [
        migrations.CreateModel(
            name="Bookmark",
            fields=[
                ("table", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("last_id", models.BigIntegerField(default=0)),
                ("reached", models.DateTimeField(null=True)),
            ],
            options={"default_permissions": ()},
        ),
        migrations.CreateModel(
            name="DayTotal",
            fields=[
                ("date", models.DateField(primary_key=True, serialize=False)),
                ("players", models.PositiveIntegerField(default=0)),
                ("matches", models.PositiveIntegerField(default=0)),
                ("sign_ups", models.PositiveIntegerField(default=0)),
                ("attempts", models.PositiveIntegerField(default=0)),
            ],
            options={
                "verbose_name": "activity",
                "verbose_name_plural": "activity",
                "default_permissions": ["view"],
            },
        ),
    ]
