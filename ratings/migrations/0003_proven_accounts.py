from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0002_hidden_by_staff"),
    ]

    operations = [
        migrations.AddField(
            model_name="rating",
            name="computer_wins",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="rating",
            name="on_trust",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="is_on_trust",
            field=models.BooleanField(default=False),
        ),
    ]
