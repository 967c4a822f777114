from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Count, F, OuterRef, Subquery
from django.db.models.functions import Coalesce


def count_computer_wins(apps: Apps, schema_editor: object) -> None:
    wins = apps.get_model("ratings", "RatingChange").objects.filter(
        rating=OuterRef("pk"), match__clocked=False, after__gt=F("before")
    )
    counted = Subquery(wins.values("rating").annotate(wins=Count("pk")).values("wins"))
    apps.get_model("ratings", "Rating").objects.update(computer_wins=Coalesce(counted, 0))


class Migration(migrations.Migration):
    dependencies = [("ratings", "0003_proven_accounts"), ("matches", "0005_clocks_and_ratings")]
    run_before = [("matches", "0011_drop_clocked")]

    operations = [migrations.RunPython(count_computer_wins, migrations.RunPython.noop)]
