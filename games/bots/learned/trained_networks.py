"""Hard's learned networks, a pair for each size of table, and the files they ship in."""

import zlib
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
from games.bots.learned.position_features import position_features
from games.rules import Game, Variant
from games.rules.variant import TABLE_SIZES

WEIGHTS: Final = Path(__file__).parent / "weights"


class WeightsError(RuntimeError):
    """A file of weights is missing or damaged."""


@dataclass(frozen=True)
class TrainedNetworks:
    policy: Network
    belief: Network

    def card_scores(self, deals: Deals) -> Floats:
        """How much the policy likes each card held, as logits [cards, deals]."""
        distinct, places = duplicate_deals.by_view(deals)
        return self.policy(card_features(distinct))[:, places, 0]

    def plausibility(self, deals: Deals) -> Floats:
        """The log of how much likelier each deal is than a blind guess at the hidden cards."""
        distinct, places = duplicate_deals.by_position(deals)
        logits: Floats = self.belief(position_features(distinct))[places, 0]
        return logits

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}{depth}": layer
            for name, network in (("policy", self.policy), ("belief", self.belief))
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
                names = sorted(saved)
                policy, belief = (
                    Network(tuple(saved[name] for name in names if name.startswith(network)))
                    for network in ("policy", "belief")
                )
            networks = cls(policy, belief)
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
        for network, inputs in (
            (self.policy, card_features(deals)),
            (self.belief, position_features(deals)),
        ):
            outputs = network(inputs)
            if outputs.shape[-1] != 1 or not np.isfinite(outputs).all():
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
