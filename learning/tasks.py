from contextlib import suppress

from celery import shared_task

from accounts.costly_work import BusyError, one_slice
from learning.puzzles import stock
from learning.strength import backlog


@shared_task
def stock_puzzles() -> None:
    """One slice a run and no more, since the search takes time from live tables."""
    with one_slice() as checkpoint:
        with suppress(BusyError):
            stock.puzzle_of_the_day()
        stock.top_up(checkpoint)


@shared_task
def judge_old_matches() -> None:
    with one_slice(then=judge_old_matches) as checkpoint:
        backlog.work_through(checkpoint)
