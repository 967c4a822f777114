"""A deadline in days is kept through every fault, and no outage is charged to it."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from benchmarks.drill.audit import require
from benchmarks.rig.crowd import Crowd, SentMove
from benchmarks.rig.servers import wait_until
from benchmarks.rig.visitor import Table, Visitor
from brisca_site.models import JobRecord
from matches.models import Ending, Match, Tally
from matches.tasks import keep_time

OUTAGE = timedelta(hours=6)


class SlowMatches:
    """Two with a day to a move. One runs out during an outage, and the other ran out before."""

    def __init__(self, crowd: Crowd) -> None:
        self.spared, self.lost = (Match.objects.filter(pk=_begin(crowd)) for _ in range(2))

    def lengthen_the_outage(self) -> None:
        """While the site is dead: everything happened hours earlier than it did."""
        last_run = {"succeeded_at": timezone.now() - OUTAGE}
        JobRecord.objects.update_or_create(task=keep_time.name, defaults=last_run)
        for match, hours in ((self.spared, 23), (self.lost, 25)):
            ago = OUTAGE + timedelta(hours=hours)
            moments = ("moved_at", "deadline", "remind_at")
            match.update(**{name: F(name) - ago for name in moments})

    def check(self) -> None:
        wait_until(self.lost.filter(ending=Ending.OUT_OF_TIME).exists, "the job to end a match")
        tallies = Tally.objects.filter(player__seats__match__in=self.lost)
        results = sorted(tallies.values_list("played", "won"))
        require(results == [(1, 0), (1, 1)], f"a loss on time was counted as {results}")
        spared = self.spared.get()
        require(not spared.is_over, "an outage ended a match with days")
        assert spared.deadline
        allowed = spared.deadline - spared.moved_at
        require(
            allowed >= timedelta(days=1) + OUTAGE, f"with an outage, a day's move had {allowed}"
        )
        print("Of two deadlines in days, the job kept one, and gave the other its outage back")


def _begin(crowd: Crowd) -> str:
    """Until each has made a move. Returns the match's id."""
    host, friend = Visitor(crowd.port), Visitor(crowd.port)
    opened = host.post("/tables/new/", game="briscola", players=2, days=1, nickname="Nonna")
    invitation = opened.headers["Location"]
    path = friend.post(f"{invitation}join/", nickname="Nipote").headers["Location"]
    for _ in range(2):
        mover = host if Table.in_reply(host.get(path)).moves else friend
        table = Table.in_reply(mover.get(path))
        crowd.sent.add(SentMove(path, table.ply, table.moves[0]))
        mover.post(f"{path}move/", ply=table.ply, move=table.moves[0])
    return path.split("/")[2]
