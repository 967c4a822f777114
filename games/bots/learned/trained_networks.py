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
from games.bots.bitboards import Floats
from games.bots.chiamata.auctions import Auctions
from games.bots.chiamata.features import bid_features
from games.bots.either_kind import for_belief, for_critic, for_policy, sample_auction, sample_deal
from games.bots.learned import duplicate_deals
from games.bots.learned.critic import rows_judged
from games.bots.learned.network import Network
from games.bots.player_kinds import companies
from games.rules.variant import ALL_TABLE_SIZES

WEIGHTS: Final = Path(__file__).parent / "weights"
# In game points. The bidder was trained without doubling, and overrates the targets that double.
CAUTION_AT_A_HIGHER_STAKE: Final = 0.3


class WeightsError(RuntimeError):
    """A file of weights is missing or damaged."""


@dataclass(frozen=True)
class TrainedNetworks:
    policy: Network
    belief: Network
    critic: Network | None = None
    bidder: Network | None = None  # Chiamata's.

    def card_scores(self, deals: Deals) -> Floats:
        """How much the policy likes each card held, as logits [cards, deals]."""
        distinct, places = duplicate_deals.by_view(deals)
        return self.policy(for_policy(distinct))[:, places, 0]

    def plausibility(self, deals: Deals) -> Floats:
        """How much likelier than a blind guess each deal is, as logits [deals, companies]."""
        distinct, places = duplicate_deals.by_position(deals)
        logits: Floats = self.belief(for_belief(distinct))[places]
        return logits

    def bid_values(self, auctions: Auctions) -> Floats:
        """The game points that each option is worth to the player, as [options, auctions]."""
        if self.bidder is None:
            raise ValueError("only chiamata has an auction")
        values = np.where(auctions.allowed, self.bidder(bid_features(auctions))[..., 0], -np.inf)
        if auctions.doubling.any():
            return values * auctions.stakes - CAUTION_AT_A_HIGHER_STAKE * auctions.raises
        return values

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
        needed: list[tuple[Network | None, Floats, int]] = [
            (self.policy, for_policy(deals), 1),
            (self.belief, for_belief(deals), companies(seats).shape[1]),
        ]
        if deals.has_company:
            needed.append((self.critic, for_critic(deals), 2 * rows_judged(deals).size))
        if deals.has_secret_sides:  # An auction settles them.
            needed.append((self.bidder, bid_features(sample_auction()), 1))
        for network, inputs, outputs in needed:
            if not (network and np.isfinite(network(inputs)).all() and network.outputs == outputs):
                raise ValueError("the weights do not fit the features")


def _unusable(path: Path, fault: str) -> WeightsError:
    return WeightsError(f"The computer player's weights are {fault}: {path}. Reinstall Brisca.")


def weights_path(seats: int) -> Path:
    return WEIGHTS / f"{seats}-players.npz"


@cache
def networks_for(seats: int) -> TrainedNetworks:
    return TrainedNetworks.load(weights_path(seats), seats)


def check_weights() -> None:
    """Raise `WeightsError` unless every file of weights can be used."""
    for seats in ALL_TABLE_SIZES:
        TrainedNetworks.load(weights_path(seats), seats)
