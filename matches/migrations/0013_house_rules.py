from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0012_chiamata_is_a_game"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="doubling",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="no_swap",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="no_talk",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="plays_all",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="throwing_in",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="storedhand",
            name="doubled",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="match",
            name="occasion",
            field=models.CharField(
                choices=[
                    ("casual", "Against the computer"),
                    ("friends", "With friends"),
                    ("online", "Online match"),
                    ("daily", "Daily challenge"),
                    ("link", "Challenge by link"),
                    ("practice", "Practice"),
                    ("retry", "Second try"),
                    ("tourney", "Tournament"),
                ],
                max_length=8,
            ),
        ),
    ]
