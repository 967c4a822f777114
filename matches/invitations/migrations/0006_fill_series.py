from django.apps.registry import Apps
from django.db import migrations


def fill_series(apps: Apps, schema_editor: object) -> None:
    """A rematch to which everybody came belongs to the series of the match before it."""
    matches = apps.get_model("matches", "Match").objects
    people = apps.get_model("matches", "Seat").objects.filter(level="")
    begun = (
        apps.get_model("live", "Invitation").objects.exclude(match=None).exclude(rematch_of=None)
    )
    first_of: dict[object, object] = {}
    for before, match in list(begun.order_by("opened_at").values_list("rematch_of", "match")):
        if people.filter(match=match).count() == people.filter(match=before).count():
            first_of[match] = first_of.get(before, before)
            matches.filter(pk=match).update(series=first_of[match])


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0005_other_length"),
        ("matches", "0008_series_and_declined_rematches"),
    ]

    operations = [migrations.RunPython(fill_series, migrations.RunPython.noop)]
