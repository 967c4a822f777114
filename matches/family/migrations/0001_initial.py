import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0011_carry_codes"),
        ("matches", "0013_house_rules"),
    ]

    operations = [
        migrations.CreateModel(
            name="RunningScore",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("people", models.CharField(db_index=True, max_length=128)),
                ("line_up", models.CharField(max_length=128, unique=True)),
                ("played", models.PositiveIntegerField(default=0)),
                ("wins", models.JSONField(default=list)),
                (
                    "last_match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ply", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                ("card", models.CharField(max_length=2)),
                ("text", models.CharField(max_length=140)),
                ("written_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("is_taken_down", models.BooleanField(default=False)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="accounts.player",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "ply"), name="one_note_per_card")
                ],
            },
        ),
        migrations.CreateModel(
            name="Regular",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("met_again_at", models.DateTimeField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
                (
                    "score",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="regulars",
                        to="family.runningscore",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "met_again_at"], name="regulars_latest")
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("score", "player"), name="one_regular_per_player"
                    )
                ],
            },
        ),
    ]
