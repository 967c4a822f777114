"""Hard's learned networks, a set for each size of table, and the files they ship in."""

import zlib
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final, Self
from zipfile import BadZipFile

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import NO_CARD, Floats
from games.bots.learned import duplicate_deals
from games.bots.learned.card_features import card_features
from games.bots.learned.network import Network
from games.bots.learned.position_features import belief_features, critic_features
from games.bots.styles import companies
from games.rules import Game, Variant
from games.rules.variant import TABLE_SIZES

WEIGHTS: Final = Path(__file__).parent / "weights"


class WeightsError(RuntimeError):
    """A file of weights is missing or damaged."""


@dataclass(frozen=True)
class TrainedNetworks:
    policy: Network
    belief: Network
    critic: Network | None = None

    def card_scores(self, deals: Deals) -> Floats:
        """How much the policy likes each card held, as logits [cards, deals]."""
        distinct, places = duplicate_deals.by_view(deals)
        return self.policy(card_features(distinct))[:, places, 0]

    def plausibility(self, deals: Deals) -> Floats:
        """How much likelier than a blind guess each deal is, as logits [deals, companies]."""
        distinct, places = duplicate_deals.by_position(deals)
        logits: Floats = self.belief(belief_features(distinct))[places]
        return logits

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}{depth}": layer
            for name, network in vars(self).items()
            if network
            for depth, layer in enumerate(network.layers)
        }
        unfinished = path.with_name(f"{path.name}.part")
        with unfinished.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)
        unfinished.replace(path)

    @classmethod
    def load(cls, path: Path, seats: int) -> Self:
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
                layers = defaultdict(list)
                for name in sorted(saved):
                    layers[name[:-1]].append(saved[name])
            networks = cls(**{name: Network(tuple(each)) for name, each in layers.items()})
            networks._try_out(seats)
        except FileNotFoundError:
            raise _unusable(path, "missing") from None
        except PermissionError:
            raise _unusable(path, "not readable") from None
        except (BadZipFile, EOFError, OSError, RuntimeError, TypeError, ValueError, zlib.error):
            raise _unusable(path, "damaged") from None
        return networks

    def _try_out(self, seats: int) -> None:
        deals = sample_deal(seats)
        needed = [
            (self.policy, card_features(deals), 1),
            (self.belief, belief_features(deals), companies(seats).shape[1]),
            *([(self.critic, critic_features(deals), 2)] if deals.partner else []),
        ]
        for network, inputs, outputs in needed:
            if not (network and np.isfinite(network(inputs)).all() and network.outputs == outputs):
                raise ValueError("the weights do not fit the features")


def _unusable(path: Path, fault: str) -> WeightsError:
    return WeightsError(f"The computer player's weights are {fault}: {path}. Reinstall Brisca.")


def sample_deal(seats: int) -> Deals:
    """Any one deal, by which to measure or try out a network."""
    variant = Variant(Game.BRISCOLA, seats)
    deck = np.roll(np.arange(NO_CARD), variant.cards_held * seats + 1)
    return Deals.deal(deck[:, None], [variant])


def weights_path(seats: int) -> Path:
    return WEIGHTS / f"{seats}-players.npz"


@cache
def networks_for(seats: int) -> TrainedNetworks:
    return TrainedNetworks.load(weights_path(seats), seats)


def check_weights() -> None:
    """Raise `WeightsError` unless every file of weights can be used."""
    for seats in TABLE_SIZES:
        TrainedNetworks.load(weights_path(seats), seats)
