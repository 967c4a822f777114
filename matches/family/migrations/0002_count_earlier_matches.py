from itertools import chain, groupby
from operator import itemgetter
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

SIDES = {2: 2, 3: 3, 4: 2, 5: 5, 6: 2}  # By the number of players.


def count_earlier_matches(apps: Apps, schema_editor: object) -> None:
    seats = apps.get_model("matches", "Seat").objects.filter(
        level="",
        match__occasion__in=["friends", "online", "tourney"],
        match__ended_at__isnull=False,
    )
    rows = (
        seats.exclude(match__ending="aborted")
        .order_by("match__ended_at", "match")
        .values_list("match", "match__ended_at", "match__players", "number", "player", "won")
    )
    totals: dict[tuple[tuple[int, ...], ...], dict[str, Any]] = {}
    for (match, ended_at, size), group in groupby(rows.iterator(), itemgetter(0, 1, 2)):
        people = [row[3:] for row in group]
        if len(people) < 2 or any(player is None for _, player, _ in people):
            continue
        by_side: dict[int, dict[int, bool]] = {}
        for number, player, won in people:
            by_side.setdefault(number % SIDES[size], {})[player] = won
        wins = {tuple(sorted(side)): any(side.values()) for side in by_side.values()}
        sides = tuple(sorted(wins))
        total = totals.setdefault(sides, {"played": 0, "wins": [0] * len(sides)})
        total["played"] += 1
        total["wins"] = [won + wins[side] for won, side in zip(total["wins"], sides, strict=True)]
        total["last"] = match, ended_at
    _store(apps, totals)


def _store(apps: Apps, totals: dict[tuple[tuple[int, ...], ...], dict[str, Any]]) -> None:
    score_model, regular_model = (apps.get_model("family", n) for n in ("RunningScore", "Regular"))
    scores = [
        score_model(
            people=" ".join(map(str, sorted(chain(*sides)))),
            line_up=" ".join("+".join(map(str, side)) for side in sides),
            played=total["played"],
            wins=total["wins"],
            last_match_id=total["last"][0],
        )
        for sides, total in totals.items()
    ]
    score_model.objects.bulk_create(scores, batch_size=1000)
    regulars = (
        regular_model(
            score=score,
            player_id=player,
            met_again_at=total["last"][1] if score.played > 1 else None,
        )
        for score, (sides, total) in zip(scores, totals.items(), strict=True)
        for player in chain(*sides)
    )
    regular_model.objects.bulk_create(regulars, batch_size=1000)


class Migration(migrations.Migration):
    dependencies = [("family", "0001_initial")]

    operations = [migrations.RunPython(count_earlier_matches)]
