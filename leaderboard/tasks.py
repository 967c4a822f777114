"""The jobs that beat runs. Each looks for whatever is left to do, so a missed run costs nothing."""

from celery import shared_task

from accounts.costly_work import one_slice
from leaderboard import books, closing, daily_alert, days
from leaderboard.par import playing


@shared_task
def prepare_days() -> None:
    days.prepare_ahead()
    play_pars.delay()


@shared_task
def announce_daily() -> None:
    with one_slice(then=announce_daily) as checkpoint:
        daily_alert.announce(checkpoint)


@shared_task
def play_pars() -> None:
    """One to a message, so that a review waits for no more than one."""
    if playing.play_next():
        play_pars.delay()


@shared_task
def close_days() -> None:
    with one_slice(then=close_days) as checkpoint:
        closing.close_due_days(checkpoint)
        closing.close_due_links(checkpoint)
        books.sweep(checkpoint)
