"""A new day's board breaks ties, so the days already under way get theirs now, and do not."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def make_boards(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    board = apps.get_model("leaderboard", "Board")
    under_way = apps.get_model("leaderboard", "Challenge").objects.filter(
        day__begun=True, day__settled_at=None
    )
    board.objects.bulk_create(
        [
            board(game=each.game, level=each.level, span="day", start=each.day_id)
            for each in under_way
        ],
        ignore_conflicts=True,
    )


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0002_brisca_par_links_and_foresight")]

    operations = [migrations.RunPython(make_boards, migrations.RunPython.noop)]
