"""The French-suited pack put together."""

from art.french import indices, suits
from art.french.aces import ACES
from art.french.courts import COURTS
from art.french.pips import PIPS
from art.packs import Pack
from games.rules.cards import Card

FRENCH = Pack(
    name="french",
    pictures=ACES | PIPS | COURTS,
    corners=indices.CORNERS,
    frames={},
    emblems=suits.EMBLEMS,
    fan=(Card("3b"), Card("Ae"), Card("Cc")),
)
