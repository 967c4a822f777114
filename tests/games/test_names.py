from games.bots.reasons import Reason
from games.names import REASONS, card_name
from games.rules import PACK, Card


def test_every_card_has_a_name_of_its_own():
    assert card_name(Card("Cb")) == "knight of clubs"
    assert len({card_name(card) for card in PACK}) == len(PACK)


def test_every_reason_has_a_sentence():
    assert set(REASONS) == set(Reason)
