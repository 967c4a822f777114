"""The jobs that beat runs. Each looks for whatever is left to do, so a missed run costs nothing."""

from celery import shared_task

from leaderboard import books, closing, days
from leaderboard.par import playing


@shared_task
def prepare_days() -> None:
    days.prepare_ahead()
    playing.play_ahead()


@shared_task
def close_days() -> None:
    closing.close_due_days()
    closing.close_due_links()
    books.sweep()
