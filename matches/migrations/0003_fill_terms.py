from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F


def spell_out_terms(apps: Apps, schema_editor: object) -> None:
    matches = apps.get_model("matches", "Match").objects
    matches.filter(occasion__in=["practice", "retry"]).update(counts=False)
    matches.exclude(book="").update(panel="daily")
    over = matches.exclude(ended_at=None)
    over.filter(resigned=None).update(ending="played")
    over.exclude(resigned=None).update(ending="resigned")
    over.exclude(resigned=None).filter(ended_at=F("closes_at")).update(ending="time")


def keep_choices_by_game(apps: Apps, schema_editor: object) -> None:
    """The table and level were shared; the length was its game's, and the house rule Brisca's."""
    players = apps.get_model("accounts", "Player").objects
    for pk, last in list(
        players.filter(last_choices__has_key="game").values_list("pk", "last_choices")
    ):
        shared = {name: last[name] for name in ("players", "level")}
        by_game = {"brisca": dict(shared), "briscola": dict(shared)}
        by_game[last["game"]]["hands_to_win"] = last["hands_to_win"]
        by_game["brisca"]["trick_before_swap"] = last.get("trick_before_swap", False)
        players.filter(pk=pk).update(last_choices=by_game)


class Migration(migrations.Migration):
    dependencies = [("matches", "0002_explicit_terms")]

    operations = [migrations.RunPython(spell_out_terms), migrations.RunPython(keep_choices_by_game)]
