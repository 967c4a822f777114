"""The news of links that nobody has read yet becomes notices."""

from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F
from django.utils import timezone

TOLD_FOR = timedelta(days=30)


def write_notices(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    now, attempts = timezone.now(), apps.get_model("leaderboard", "Attempt").objects
    for own in attempts.filter(looked_at__gt=now - TOLD_FOR, challenge__day=None).iterator():
        link = own.challenge.link
        answers = attempts.filter(
            challenge=own.challenge,
            finished_at__gt=own.looked_at,
            finished_at__lt=F("match__deadline"),
        )
        returns = link.returns.filter(closes_at__gt=now, opener__isnull=False).exclude(
            challenge__attempts__player=own.player_id
        )
        news = [
            ("answered", link, each, own.looked_at + TOLD_FOR)
            for each in answers.exclude(pk=own.pk).order_by("finished_at")
        ]
        news += [("returned", each, each.opener, each.closes_at) for each in returns]
        for kind, subject, theirs, expires_at in news:
            apps.get_model("notices", "Notice").objects.create(
                reader_id=own.player_id,
                kind=kind,
                subject=subject.pk,
                player_id=theirs.player_id,
                nickname=theirs.match.seats.get(number=0).nickname,
                data={"game": subject.challenge.game, "level": subject.challenge.level},
                expires_at=expires_at,
            )


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0003_keep_ties_of_days_begun"),
        ("matches", "0012_chiamata_is_a_game"),
        ("notices", "0002_notices"),
    ]

    operations = [migrations.RunPython(write_notices, migrations.RunPython.noop)]
