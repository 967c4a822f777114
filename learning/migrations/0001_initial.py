import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0004_portrait_numbers_and_coach"),
        ("matches", "0004_scored"),
    ]

    operations = [
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "game",
                    models.CharField(
                        choices=[("brisca", "Brisca"), ("briscola", "Briscola")], max_length=8
                    ),
                ),
                ("view", models.JSONField(default=dict)),
                ("exact", models.BooleanField(default=False)),
                ("figures", models.JSONField(default=dict)),
                ("theme", models.CharField(blank=True, max_length=16)),
                ("rating", models.IntegerField(default=0)),
                ("tries", models.PositiveIntegerField(default=0)),
                ("day", models.DateField(blank=True, null=True, unique=True)),
                ("hand", models.PositiveIntegerField(blank=True, null=True)),
                ("step", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="puzzles",
                        to="accounts.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Solving",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("moves", models.CharField(blank=True, max_length=16)),
                ("is_repeat", models.BooleanField(default=False)),
                ("solved", models.BooleanField(blank=True, null=True)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("rating", models.IntegerField(blank=True, null=True)),
                ("change", models.SmallIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="solvings",
                        to="accounts.player",
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="solvings",
                        to="learning.puzzle",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(
                condition=models.Q(("day__isnull", True), ("owner__isnull", True)),
                fields=["game", "rating"],
                name="puzzles_in_stock",
            ),
        ),
        migrations.AddConstraint(
            model_name="puzzle",
            constraint=models.UniqueConstraint(
                fields=("match", "hand", "step"), name="one_puzzle_per_blunder"
            ),
        ),
        migrations.AddIndex(
            model_name="solving",
            index=models.Index(fields=["player", "-finished_at"], name="solvings_in_order"),
        ),
        migrations.AddConstraint(
            model_name="solving",
            constraint=models.UniqueConstraint(
                fields=("player", "puzzle"), name="one_solving_each"
            ),
        ),
    ]
