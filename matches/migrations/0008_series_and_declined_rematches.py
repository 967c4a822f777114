from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0007_leaving_a_table_of_many_sides"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="series",
            field=models.UUIDField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="declines_rematch",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("series", None), _negated=True),
                fields=["series"],
                name="match_series",
            ),
        ),
    ]
