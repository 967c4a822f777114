"""Everything a secret seed decides: decks, salts, the first lead and the bots' chance.

Each comes from HMAC-SHA256 under its own label, so none tells anything about another,
and none can change between Pythons as `random.shuffle` may.
"""

import hashlib
import hmac
import secrets
from collections.abc import Iterable

from games.rules.cards import PACK, Card


def new_seed() -> str:
    return secrets.token_hex(32)


def _derive(seed: str, label: str) -> bytes:
    return hmac.digest(seed.encode(), label.encode(), "sha256")


def shuffled_deck(seed: str, hand_number: int, pack: Iterable[Card] = PACK) -> tuple[Card, ...]:
    """The pack sorted by a 256-bit key for each card, which makes every order equally likely."""
    return tuple(sorted(pack, key=lambda card: _derive(seed, f"deck {hand_number} {card}")))


def hand_salt(seed: str, hand_number: int) -> str:
    return _derive(seed, f"salt {hand_number}")[:16].hex()


def first_leader(seed: str, players: int) -> int:
    """From so many bytes that no seat is favoured, however many there are."""
    return int.from_bytes(_derive(seed, "leader"), "little") % players


def bot_seed(seed: str, hand_number: int) -> int:
    return int.from_bytes(_derive(seed, f"bots {hand_number}")[:4])


def cast_seed(seed: str) -> int:
    """Chooses the computers' faces."""
    return _derive(seed, "cast")[0]


def fingerprint(salt: str, deck: Iterable[str]) -> str:
    """Shown before the first card: it fixes the deck without giving it away."""
    return hashlib.sha256(" ".join([salt, *deck]).encode()).hexdigest()
