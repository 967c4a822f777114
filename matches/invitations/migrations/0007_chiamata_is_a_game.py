from django.apps.registry import Apps
from django.db import migrations, models

GAMES = [("brisca", "Brisca"), ("briscola", "Briscola"), ("chiamata", "Chiamata")]


def name_chiamata(apps: Apps, schema_editor: object) -> None:
    """A table of five kept the game that it was opened for, and goes back to it if resized."""
    rows = apps.get_model("live", "Invitation").objects
    rows.filter(players=5).update(other_game=models.F("game"), game="chiamata")


class Migration(migrations.Migration):
    dependencies = [("live", "0006_fill_series")]

    operations = [
        migrations.RenameField("invitation", "hands_to_win", "length"),
        migrations.AlterField("invitation", "game", models.CharField(choices=GAMES, max_length=8)),
        migrations.AddField(
            "invitation",
            "other_game",
            models.CharField(choices=GAMES, default="briscola", max_length=8),
        ),
        migrations.RunPython(name_chiamata),
    ]
