"""The tables that training is played at: their deals, who sits at them, and what they call."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

import numpy as np

from games.bots.batched_rules import Deals, Style
from games.bots.bitboards import (
    ASKED,
    BEATEN_BY,
    FIRST_TRUMP,
    HEAVY,
    NO_CARD,
    PLAIN_HEAVY,
    TRUMPS,
    Bools,
    Floats,
    Ints,
    count,
    numbers_in,
)
from games.bots.either_kind import for_policy
from games.bots.learned.network import Network
from games.bots.player_kinds import TABLES, stranger_logits
from games.rules import Ask, Game, Variant

Dealer = Callable[[int, np.random.Generator], Deals]  # Of so many tables, ready for the first card.

HOUSE_RULE_SHARE: Final = 0.1
# Whether each side has signs. One side alone has them only when their worth is measured.
SIGNING: Final = {(False, False): 0.5, (True, True): 0.3, (True, False): 0.1, (False, True): 0.1}
# How often a seat calls when it may: enough for Hard to learn what a call gives away.
CALL_SHARES: Final = np.array([0.01 if style == Style.HARD else 0.04 for style in Style])
ODD_CALL_SHARE: Final = 0.3
PROMISE_SHARE: Final = 0.15


def random_deals(seats: int, size: int, rng: np.random.Generator) -> Deals:
    """Brisca and Briscola, half and half, with Hard in every seat and no signs."""
    pack = numbers_in(Variant(Game.BRISCA, seats).pack)
    decks = rng.permuted(np.tile(pack[:, None], size), axis=0)
    games = [Game.BRISCA if is_brisca else Game.BRISCOLA for is_brisca in rng.random(size) < 0.5]
    house_rules = (rng.random(size) < HOUSE_RULE_SHARE).tolist()
    variants = [
        Variant(game, seats, trick_before_swap=house_rule)
        for game, house_rule in zip(games, house_rules, strict=True)
    ]
    turned_suit = decks[variants[0].cards_held * seats] // 10 * 10
    decks = (decks + FIRST_TRUMP - turned_suit) % NO_CARD
    return Deals.deal(decks, variants)


def random_tables(seats: int, size: int, rng: np.random.Generator) -> Deals:
    """Random deals in varied company, which keeps Hard from relying on a copy of itself."""
    deals = replace(random_deals(seats, size, rng), styles=random_styles(seats, size, rng))
    if not deals.partner:
        return deals
    signing = rng.choice(list(SIGNING), size, p=list(SIGNING.values())).T
    return replace(deals, signing=np.tile(signing, (2, 1)))


def random_styles(seats: int, size: int, rng: np.random.Generator) -> Ints:
    styles = rng.choice(list(TABLES[seats]), size, p=list(TABLES[seats].values())).T
    rows = (np.arange(seats)[:, None] + rng.integers(seats, size=size)) % seats
    return np.take_along_axis(styles, rows, axis=0)


def before_a_card(deals: Deals, rng: np.random.Generator) -> Deals:
    """Every swap is taken, and now and then somebody calls."""
    deals = deals.swap_all()
    if not deals.partner or deals.played < deals.seats:
        return deals
    asked = deals.asked.copy()
    if deals.position in (1, 2):
        calls = rng.random(len(deals)) < CALL_SHARES[deals.styles[-1]]
        asked[1] = calls * _call_with_the_last_card(deals, rng)
    if deals.partner_plays_later:
        promises = _could_promise(deals) & (rng.random(len(deals)) < PROMISE_SHARE)
        asked[0] = promises * ASKED[Ask.LOAD]
    return replace(deals, asked=asked)


def _call_with_the_last_card(deals: Deals, rng: np.random.Generator) -> Ints:
    """What a person might well ask for, and sometimes anything."""
    is_winning = deals.best_seat == deals.seats - 1
    is_strong = count(BEATEN_BY[deals.best] & deals.live & ~deals.held[-1]) <= 2
    usual = np.select(
        [is_winning & is_strong, (deals.pot >= HEAVY) & ~is_strong],
        [ASKED[Ask.LOAD], ASKED[Ask.TRUMP]],
        ASKED[Ask.LOW],
    )
    odd = rng.choice([ASKED[ask] for ask in Ask], len(deals))
    return np.where(rng.random(len(deals)) < ODD_CALL_SHARE, odd, usual)


def _could_promise(deals: Deals) -> Bools:
    """Whether the partner has the best trump left, and a stranger with points to play to it."""
    takers = deals.held[deals.partner] & TRUMPS & BEATEN_BY[deals.best]
    has_the_best = takers > deals.live & TRUMPS & ~takers
    could: Bools = has_the_best & (deals.held[0] & PLAIN_HEAVY != 0) & (deals.styles[0] > 0)
    return could


def logits_by_style(
    deals: Deals, policy: Network, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """How the player likes each card [cards, deals], and the features where the player is Hard."""
    logits, learners = stranger_logits(deals, rng), np.flatnonzero(deals.styles[0] == Style.HARD)
    features = for_policy(deals.select(learners))
    logits[:, learners] = policy(features)[..., 0]
    return logits, features


def softmax(scores: Floats, allowed: Bools | bool = True) -> Floats:
    """Over the first axis."""
    scores = np.where(allowed, scores, -np.inf)
    odds = np.exp(scores - scores.max(axis=0))
    chances: Floats = odds / odds.sum(axis=0)
    return chances


def drawn_by(chances: Floats, rng: np.random.Generator) -> Ints:
    """A place along the first axis for each deal."""
    places: Ints = (chances.cumsum(axis=0)[:-1] < rng.random(chances.shape[1])).sum(axis=0)
    return places
