import hashlib
import hmac
from collections import Counter
from itertools import pairwise

import pytest

from games.rules import PACK
from games.rules.shuffle import fingerprint, first_leader, hand_salt, shuffled_deck

DECKS = 4000


@pytest.fixture(scope="module")
def decks():
    return [shuffled_deck(f"seed {n // 4}", n % 4 + 1) for n in range(DECKS)]


def deviations(counts, cells, freedom):
    """How many standard deviations chi-squared lies from what chance predicts."""
    expected = counts.total() / cells
    chi_squared = sum(n * n for n in counts.values()) / expected - counts.total()
    return abs(chi_squared - freedom) / (2 * freedom) ** 0.5


def test_every_card_is_as_likely_in_every_position(decks):
    counts = Counter(place for deck in decks for place in enumerate(deck))
    assert deviations(counts, cells=40 * 40, freedom=40 * 39) < 4


def test_no_card_tends_to_follow_another(decks):
    counts = Counter(pair for deck in decks for pair in pairwise(deck))
    assert deviations(counts, cells=40 * 39, freedom=39 * 39) < 4


def test_one_hand_tells_nothing_of_the_next(decks):
    same = sum(a == b for one, two in pairwise(decks) for a, b in zip(one, two, strict=True))
    assert abs(same - DECKS) < 4 * DECKS**0.5


@pytest.mark.parametrize("players", [2, 4])
def test_any_seat_may_lead_first(players):
    counts = Counter(first_leader(f"seed {n}", players) for n in range(DECKS))
    assert deviations(counts, cells=players, freedom=players - 1) < 4


def test_the_shuffle_is_the_documented_one():
    def key(card):
        return hmac.new(b"secret", f"deck 3 {card}".encode(), hashlib.sha256).digest()

    assert shuffled_deck("secret", 3) == tuple(sorted(PACK, key=key))


def test_each_hand_has_a_salt_of_its_own():
    assert len({hand_salt(seed, number) for seed in "ab" for number in (1, 2)}) == 4


def test_a_fingerprint_is_the_sha256_of_salt_and_cards():
    assert fingerprint("9f", ["Ao", "2c"]) == hashlib.sha256(b"9f Ao 2c").hexdigest()
