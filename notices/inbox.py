"""A player's notices: writing them in the transaction of their cause, and reading them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from accounts.blocks import ids_kept_apart_from
from accounts.models import Player
from notices.models import Notice
from notices.rows import Row

TOLD_FOR = timedelta(days=30)
MOST_LISTED = 20  # Subjects.
UNCOUNTED = [Notice.Kind.LINE_OPENED]

# It is given the unread notices of one subject, newest first. None if their ground has gone.
Wording = Callable[[list[Notice]], Row | None]


def tell(
    readers: Iterable[int | None],
    kind: Notice.Kind,
    subject: UUID,
    player: Player | None = None,
    **fields: Any,
) -> None:
    """Each reader once, and never of their own doing. `player` must be locked."""
    ids = {each for each in readers if each is not None and not (player and each == player.pk)}
    same = {"kind": kind, "subject": subject, "player": player}
    ids -= set(Notice.objects.filter(reader__in=ids, **same).values_list("reader", flat=True))
    fields.setdefault("expires_at", timezone.now() + TOLD_FOR)
    Notice.objects.bulk_create(Notice(reader_id=each, **same, **fields) for each in sorted(ids))


def take_back(readers: Iterable[int], kind: Notice.Kind, subject: UUID) -> None:
    """It is moot, and may be told afresh."""
    Notice.objects.filter(reader__in=readers, kind=kind, subject=subject).delete()


def told_to(reader: Player) -> QuerySet[Notice]:
    """Read or not, but none that comes of somebody who is blocked or suspended."""
    now = timezone.now()
    current = reader.notices.filter(due_at__lte=now, expires_at__gt=now)
    welcome = current.exclude(player__in=ids_kept_apart_from(reader))
    return welcome.exclude(player__user__is_active=False)


def unread_by(reader: Player) -> QuerySet[Notice]:
    return told_to(reader).filter(is_read=False)


def mark_read(reader: Player, subject: UUID) -> None:
    due = reader.notices.filter(subject=subject, is_read=False, due_at__lte=timezone.now())
    due.update(is_read=True)


def count_for(reader: Player) -> int:
    counted = unread_by(reader).exclude(kind__in=UNCOUNTED)
    return counted.values("subject").distinct()[:MOST_LISTED].count()


def rows_for(reader: Player, wording: Mapping[Notice.Kind, Wording]) -> Iterator[Row]:
    """One for each subject, however much has happened there."""
    by_subject = defaultdict(list)
    for notice in unread_by(reader).select_related("player__user").order_by("-due_at", "-pk"):
        by_subject[notice.subject].append(notice)
    counted_first = sorted(by_subject.values(), key=lambda notices: notices[0].kind in UNCOUNTED)
    for notices in counted_first[:MOST_LISTED]:
        latest = notices[0]
        if row := wording[Notice.Kind(latest.kind)]([n for n in notices if n.kind == latest.kind]):
            yield replace(row, dismisses=latest.subject)
        else:
            mark_read(reader, latest.subject)


def hand_over(guest: Player, player: Player) -> None:
    """What either did is no news to the other, now that they are one."""
    guest.notices.exclude(player=player).update(reader=player)
    guest.notices_caused.exclude(reader=player).update(player=player)
