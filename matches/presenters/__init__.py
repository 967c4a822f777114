"""The two kinds of hand in words and parts, for the table, the replay and the review."""

from typing import Any

from games.rules import STOCK_GAMES
from matches.presenters.chiamata import ChiamataPresenter
from matches.presenters.presenter import Presenter
from matches.presenters.stock import StockPresenter

AnyPresenter = Presenter[Any, Any]


def presenter_of(game: str) -> type[AnyPresenter]:
    return StockPresenter if game in STOCK_GAMES else ChiamataPresenter
