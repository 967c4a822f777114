from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_fill_skeletons_and_mend_addresses"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="coach",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="hide_numbers",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="portrait",
            field=models.CharField(
                choices=[
                    ("plain", "None"),
                    ("braids", "Braids"),
                    ("curls", "Curls"),
                    ("headscarf", "Headscarf"),
                    ("earrings", "Earrings"),
                    ("cap", "Cap"),
                    ("beard", "Beard"),
                    ("spectacles", "Spectacles"),
                    ("moustache", "Moustache"),
                ],
                default="plain",
                max_length=16,
            ),
        ),
    ]
