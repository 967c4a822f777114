from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0004_names_in_tournaments"),
    ]

    operations = [
        migrations.AlterField(
            model_name="action",
            name="kind",
            field=models.CharField(
                choices=[
                    ("dismiss", "Dismiss"),
                    ("rename", "Force a rename"),
                    ("takedown", "Take the notes down"),
                    ("hide", "Hide from boards and the ladder"),
                    ("suspend", "Suspend"),
                ],
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="action",
            name="reason",
            field=models.CharField(
                choices=[
                    ("name", "An offensive or misleading name"),
                    ("stalling", "Stalling or leaving"),
                    ("cheating", "Cheating"),
                    ("notes", "An offensive note"),
                ],
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="reason",
            field=models.CharField(
                choices=[
                    ("name", "An offensive or misleading name"),
                    ("stalling", "Stalling or leaving"),
                    ("cheating", "Cheating"),
                    ("notes", "An offensive note"),
                ],
                max_length=8,
            ),
        ),
    ]
