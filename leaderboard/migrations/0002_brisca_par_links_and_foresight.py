import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_fill_skeletons_and_mend_addresses"),
        ("leaderboard", "0001_initial"),
        ("matches", "0004_scored"),
    ]

    operations = [
        migrations.CreateModel(
            name="Link",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("closes_at", models.DateTimeField()),
                ("settled", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Par",
            fields=[
                ("score", models.PositiveSmallIntegerField(default=0)),
                ("points", models.JSONField(default=list)),
                (
                    "challenge",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="par",
                        serialize=False,
                        to="leaderboard.challenge",
                    ),
                ),
                ("moves", models.JSONField(default=list)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RecentDraws",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="draws",
                        to="accounts.player",
                    ),
                ),
                ("attempts", models.JSONField(default=list)),
                ("z", models.FloatField(db_index=True, default=0)),
            ],
            options={
                "verbose_name": "foresight",
                "verbose_name_plural": "foresight",
            },
        ),
        migrations.RemoveConstraint(
            model_name="board",
            name="one_board_per_period",
        ),
        migrations.RemoveConstraint(
            model_name="challenge",
            name="one_challenge_per_level",
        ),
        migrations.RemoveConstraint(
            model_name="finalscore",
            name="one_final_score_each",
        ),
        migrations.AddField(
            model_name="attempt",
            name="looked_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="board",
            name="breaks_ties",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="board",
            name="game",
            field=models.CharField(
                choices=[("brisca", "Brisca"), ("briscola", "Briscola")],
                default="briscola",
                max_length=8,
            ),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="challenge",
            name="game",
            field=models.CharField(
                choices=[("brisca", "Brisca"), ("briscola", "Briscola")],
                default="briscola",
                max_length=8,
            ),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="finalscore",
            name="game",
            field=models.CharField(
                choices=[("brisca", "Brisca"), ("briscola", "Briscola")],
                default="briscola",
                max_length=8,
            ),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="hiddenplayer",
            name="for_foresight",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="league",
            name="game",
            field=models.CharField(
                choices=[("brisca", "Brisca"), ("briscola", "Briscola"), ("both", "Both games")],
                default="briscola",
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="challenge",
            name="day",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="challenges",
                to="leaderboard.day",
            ),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("looked_at__isnull", False)),
                fields=["player", "looked_at"],
                name="attempts_at_links",
            ),
        ),
        migrations.AddConstraint(
            model_name="board",
            constraint=models.UniqueConstraint(
                fields=("span", "start", "game", "level"), name="one_board_per_contest"
            ),
        ),
        migrations.AddConstraint(
            model_name="challenge",
            constraint=models.UniqueConstraint(
                fields=("day", "game", "level"), name="one_challenge_per_contest"
            ),
        ),
        migrations.AddConstraint(
            model_name="finalscore",
            constraint=models.UniqueConstraint(
                fields=("league", "game", "level", "month", "player"),
                name="one_final_score_per_contest",
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="challenge",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="link",
                to="leaderboard.challenge",
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="opener",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="opened",
                to="leaderboard.attempt",
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="return_of",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="returns",
                to="leaderboard.link",
            ),
        ),
        migrations.AddIndex(
            model_name="link",
            index=models.Index(
                condition=models.Q(("settled", False)), fields=["closes_at"], name="links_to_settle"
            ),
        ),
    ]
