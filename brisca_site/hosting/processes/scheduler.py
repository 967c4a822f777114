from datetime import UTC, datetime

from celery import beat


class SweepingScheduler(beat.Scheduler):
    """Sends every job at start-up. Each looks for work left undone, so beat keeps no state."""

    def setup_schedule(self) -> None:
        self.merge_inplace(self.app.conf.beat_schedule)
        for entry in self.schedule.values():
            entry.last_run_at = datetime.fromtimestamp(0, UTC)
