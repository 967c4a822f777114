from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0003_fill_terms")]

    operations = [
        migrations.AddField("match", "scored", models.BooleanField(default=False)),
        migrations.AlterField(
            "match",
            "occasion",
            models.CharField(
                choices=[
                    ("casual", "Against the computer"),
                    ("friends", "With friends"),
                    ("daily", "Daily challenge"),
                    ("link", "Challenge by link"),
                    ("practice", "Practice"),
                    ("retry", "Second try"),
                ],
                max_length=8,
            ),
        ),
    ]
