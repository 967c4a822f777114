from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F
from django.utils import timezone


def fill_terms(apps: Apps, schema_editor: object) -> None:
    matches = apps.get_model("matches", "Match").objects
    matches.filter(occasion="online").update(among_strangers=True)
    matches.exclude(occasion__in=["casual", "friends", "online"]).update(on_profiles=False)
    matches.exclude(deadline=None).update(time_control="date")
    matches.filter(clocked=True).update(time_control="live")
    matches.filter(occasion="friends", clocked=False).update(time_control="patient")
    in_play = matches.filter(ended_at=None)
    in_play.filter(time_control="live").update(deadline=F("moved_at"))  # The earliest will do.
    in_play.filter(time_control="patient").update(deadline=timezone.now() + timedelta(days=7))


def fill_leavings(apps: Apps, schema_editor: object) -> None:
    """Under a clock, a seat that the computer played was lost for good."""
    given_up = apps.get_model("matches", "Seat").objects.filter(stand_in=True)
    given_up.filter(match__clocked=True).update(left="time")
    given_up.filter(player=None, match__ended_at=None).update(left="erased")
    given_up.filter(has_resigned=True).update(left="resigned")


class Migration(migrations.Migration):
    dependencies = [("matches", "0009_time_control_and_leaving")]

    operations = [migrations.RunPython(fill_terms), migrations.RunPython(fill_leavings)]
