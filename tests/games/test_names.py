import pytest
from django.utils import translation

from games.bots.reasons import Reason
from games.names import REASONS, card_name, the_card
from games.reader import Reader, read_by
from games.rules import PACK, Card


def test_every_card_has_a_name_of_its_own():
    assert card_name(Card("Cb")) == "knight of clubs"
    assert len({card_name(card) for card in PACK}) == len(PACK)


def test_every_reason_has_a_sentence():
    assert set(REASONS) == set(Reason)


@pytest.mark.parametrize(
    ("language", "latin", "french"),
    [
        ("en", "the knight of coins", "the queen of diamonds"),
        ("es", "el caballo de oros", "la reina de diamantes"),
        ("it", "il cavallo di denari", "la donna di quadri"),
    ],
)
def test_the_queen_brings_her_own_article(language, latin, french):
    with translation.override(language):
        with read_by(lambda: Reader(pack="french")):
            assert the_card(Card("Co")) == french
        assert the_card(Card("Co")) == latin
