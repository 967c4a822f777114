"""The inputs of Hard's three networks, at whichever table."""

from games.bots.batched_rules import Deals
from games.bots.bitboards import Floats
from games.bots.chiamata import features as chiamata
from games.bots.chiamata.called_deals import CalledDeals
from games.bots.learned.card_features import card_features
from games.bots.learned.position_features import belief_features, critic_features


def for_policy(deals: Deals) -> Floats:
    return chiamata.card_features(deals) if isinstance(deals, CalledDeals) else card_features(deals)


def for_belief(deals: Deals) -> Floats:
    if isinstance(deals, CalledDeals):
        return chiamata.belief_features(deals)
    return belief_features(deals)


def for_critic(deals: Deals) -> Floats:
    if isinstance(deals, CalledDeals):
        return chiamata.critic_features(deals)
    return critic_features(deals)
