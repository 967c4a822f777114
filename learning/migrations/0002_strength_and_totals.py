import django.db.models.deletion
from django.db import migrations, models

EVERYBODY_WHO_HAS_PLAYED = """
    INSERT INTO learning_backlog (player_id, below)
    SELECT player_id, MAX(id) + 1 FROM matches_seat WHERE player_id IS NOT NULL GROUP BY player_id
"""


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0011_carry_codes"),
        ("learning", "0001_initial"),
        ("matches", "0013_house_rules"),
    ]

    operations = [
        migrations.CreateModel(
            name="Backlog",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="backlog",
                        serialize=False,
                        to="accounts.player",
                    ),
                ),
                ("below", models.BigIntegerField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Totals",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="totals",
                        serialize=False,
                        to="accounts.player",
                    ),
                ),
                ("matches", models.PositiveIntegerField(default=0)),
                ("run", models.PositiveIntegerField(default=0)),
                ("longest_run", models.PositiveIntegerField(default=0)),
                ("characters", models.JSONField(default=dict)),
                ("hands", models.PositiveIntegerField(default=0)),
                ("points", models.PositiveIntegerField(default=0)),
                ("best_hand", models.PositiveSmallIntegerField(default=0)),
                ("capotes", models.PositiveIntegerField(default=0)),
            ],
            options={
                "verbose_name_plural": "totals",
            },
        ),
        migrations.CreateModel(
            name="Performance",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="performance",
                        serialize=False,
                        to="matches.seat",
                    ),
                ),
                ("players", models.PositiveSmallIntegerField()),
                ("hands_judged", models.PositiveIntegerField(default=0)),
                ("hands_with_choices", models.PositiveIntegerField(default=0)),
                ("evidence", models.JSONField(default=dict)),
                ("habits", models.JSONField(default=dict)),
                ("lapses", models.JSONField(default=list)),
                ("judge_at", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("counts", models.BooleanField(default=False)),
                ("won", models.BooleanField(default=False)),
                (
                    "record",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("capote", "First Capote"),
                            ("run", "Longest Run"),
                            ("hand", "Best Hand"),
                        ],
                        max_length=8,
                    ),
                ),
                ("record_figure", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="performances",
                        to="accounts.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "ended_at"], name="performances_in_order"),
                    models.Index(
                        condition=models.Q(("counts", True), ("hands_with_choices__gt", 0)),
                        fields=["player", "players", "-ended_at", "-seat"],
                        name="performances_judged",
                    ),
                    models.Index(
                        condition=models.Q(("judge_at__isnull", False)),
                        fields=["judge_at"],
                        name="performances_to_judge",
                    ),
                ],
            },
        ),
        migrations.RunSQL(EVERYBODY_WHO_HAS_PLAYED, migrations.RunSQL.noop),
    ]
