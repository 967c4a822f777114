"""What `train_skill` fits for a size of table, and the file it ships in."""

import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple, Self
from zipfile import BadZipFile

import numpy as np

from games.bots import WeightsError
from games.bots.learned.network import Network
from games.rules.variant import PAIRS

WEIGHTS: Final = Path(__file__).parent / "weights"
TABLE_SIZES: Final = (2, PAIRS)


class Scale(NamedTuple):
    flawless: float  # The log-odds of the score of play that costs nothing.
    slopes: tuple[float, ...]  # How they fall with the mean cost in each `Situation`.
    model_error: float  # The standard error, in points, that no number of hands removes.
    easy: float  # The real scores of these levels.
    hard: float


@dataclass(frozen=True)
class Fitted:
    # From a card's features to its prospects, whose tanh is the expected result from -1 to 1, and
    # the final lead, on the critic's scale. Both are of Hard playing on against Medium.
    prospects: Network
    scale: Scale

    def save(self, path: Path) -> None:
        layers = enumerate(self.prospects.layers)
        arrays = {f"layer{depth}": layer.astype(np.float16) for depth, layer in layers}
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays, **self.scale._asdict())

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
                layers = [saved[name] for name in sorted(saved) if name.startswith("layer")]
                scale = Scale(*(saved[name].tolist() for name in Scale._fields))
        except (BadZipFile, EOFError, KeyError, OSError, ValueError, zlib.error):
            raise WeightsError(
                f"The weights that judge strength cannot be read: {path}. Reinstall Brisca."
            ) from None
        return cls(Network(tuple(layer.astype(np.float32) for layer in layers)), scale)


@cache
def fitted_for(players: int) -> Fitted:
    return Fitted.load(WEIGHTS / f"{players}-players.npz")
