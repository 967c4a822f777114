from celery import shared_task

from learning.puzzles import stock


@shared_task
def stock_puzzles() -> None:
    stock.puzzle_of_the_day()
    stock.top_up()
