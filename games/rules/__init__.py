"""The rule book of Brisca and Briscola: plain Python, immutable, with no Django.

>>> hand = Hand.deal(Variant(Game.BRISCOLA), PACK)
>>> hand.view(0).hand
('Ao', '2o', '3o')
>>> hand.play(Card("Ao")).play(Card("4o")).public.points
(11, 0)
"""

from games.rules.any_table import AnyHand, AnyPublic, AnyView, parse_any_move
from games.rules.calls import Ask, Call
from games.rules.cards import PACK, SWAP, AnyMove, Bid, Card, Move, Rank, Suit, parse_move
from games.rules.chiamata.auction import Auction
from games.rules.chiamata.hand import ChiamataHand
from games.rules.chiamata.public import ChiamataPublic
from games.rules.chiamata.score_sheet import ScoreSheet
from games.rules.chiamata.view import ChiamataView
from games.rules.errors import IllegalMoveError, MalformedError, RulesError
from games.rules.hand import Hand
from games.rules.public import Public
from games.rules.score import Score, briscola_score
from games.rules.signs import Sign
from games.rules.standing import Standing, hand_winner
from games.rules.swap import Swap
from games.rules.tricks import Trick, beats
from games.rules.variant import STOCK_GAMES, Game, Variant
from games.rules.view import View

deal = Variant.deal

__all__ = [
    "PACK",
    "STOCK_GAMES",
    "SWAP",
    "AnyHand",
    "AnyMove",
    "AnyPublic",
    "AnyView",
    "Ask",
    "Auction",
    "Bid",
    "Call",
    "Card",
    "ChiamataHand",
    "ChiamataPublic",
    "ChiamataView",
    "Game",
    "Hand",
    "IllegalMoveError",
    "MalformedError",
    "Move",
    "Public",
    "Rank",
    "RulesError",
    "Score",
    "ScoreSheet",
    "Sign",
    "Standing",
    "Suit",
    "Swap",
    "Trick",
    "Variant",
    "View",
    "beats",
    "briscola_score",
    "deal",
    "hand_winner",
    "parse_any_move",
    "parse_move",
]
