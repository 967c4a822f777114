"""The Piacentine pack put together."""

from art.packs import Pack, framed, numbered
from art.piacentine import pips, suits
from art.piacentine.aces import ACES
from art.piacentine.courts import COURTS
from art.pips import emblems
from art.svg import box
from games.rules.cards import Card, Suit

SIGNS = {
    Suit.COINS: suits.COIN,
    Suit.CUPS: suits.CUP,
    Suit.SWORDS: suits.SWORD,
    Suit.CLUBS: suits.CLUB,
}
_FRAME = framed(box("none", -187, -297, 374, 594, rx=13, stroke_width=2))

PIACENTINE = Pack(
    name="piacentine",
    pictures=ACES | pips.pictures(SIGNS) | COURTS,
    corners=numbered(range(1, 11), margin=24),
    frames=dict.fromkeys(Suit, _FRAME),
    emblems=emblems(SIGNS),
    fan=(Card("3b"), Card("Ke"), Card("Ao")),
)
