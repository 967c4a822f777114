from django.apps.registry import Apps
from django.db import migrations, models

GAMES = [("brisca", "Brisca"), ("briscola", "Briscola"), ("chiamata", "Chiamata")]


def name_chiamata(apps: Apps, schema_editor: object) -> None:
    for model in ("Match", "Tally"):
        rows = apps.get_model("matches", model).objects
        rows.filter(players=5).update(game="chiamata")


class Migration(migrations.Migration):
    dependencies = [("matches", "0011_drop_clocked")]

    operations = [
        migrations.RenameField("match", "hands_to_win", "length"),
        migrations.AlterField("match", "game", models.CharField(choices=GAMES, max_length=8)),
        migrations.AlterField("tally", "game", models.CharField(choices=GAMES, max_length=8)),
        migrations.RunPython(name_chiamata),
    ]
