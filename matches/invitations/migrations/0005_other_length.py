from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0004_signs"),
    ]

    operations = [
        migrations.AddField(
            model_name="invitation",
            name="other_length",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
    ]
