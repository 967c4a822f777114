"""Hands for tests: stacked decks, and random play for Hypothesis."""

import random

from hypothesis import strategies as st

from games.rules import PACK, STOCK_GAMES, Card, Variant, deal


def cards(codes):
    return tuple(Card(code) for code in codes.split())


def stacked(codes):
    """A deck that begins with these cards and goes on in pack order."""
    top = cards(codes)
    return (*top, *(card for card in PACK if card not in top))


def random_play(variant, seed):
    """The deck, and every position of a hand of random legal moves."""
    chance = random.Random(seed)
    deck = chance.sample(variant.pack, len(variant.pack))
    positions = [deal(variant, deck, chance.randrange(variant.players))]
    while not positions[-1].public.is_over:
        hand = positions[-1]
        positions.append(hand.play(chance.choice(hand.view(hand.public.turn).legal)))
    return deck, positions


variants = st.builds(
    Variant, st.sampled_from(STOCK_GAMES), st.sampled_from([2, 4]), trick_before_swap=st.booleans()
)
played_hands = st.builds(random_play, variants, st.integers(0, 2**32))

junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from([*PACK, "swap"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=5,
)


@st.composite
def damaged(draw, fields):
    """These fields with one value, or one item of a list, replaced by anything at all."""
    name = draw(st.sampled_from(sorted(fields)))
    value = fields[name]
    if isinstance(value, list) and value and draw(st.booleans()):
        at = draw(st.integers(0, len(value) - 1))
        return {**fields, name: [*value[:at], draw(st.sampled_from(PACK) | junk), *value[at + 1 :]]}
    return {**fields, name: draw(junk)}
