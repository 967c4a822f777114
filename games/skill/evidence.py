"""What some hands tell of a player's strength, as sums, so that a running total is enough."""

from collections.abc import Mapping
from dataclasses import asdict, astuple, dataclass
from typing import Final, Self

# Raised whenever a hand would be judged differently. Stored evidence is then to be worked again.
METHOD: Final = 1


@dataclass(frozen=True, slots=True)
class Evidence:
    """Of hands at one size of table. `Evidence()` is none."""

    hands: int = 0  # Those with a choice to judge.
    choices: int = 0
    loss: float = 0.0
    loss_squared: float = 0.0  # Hand by hand.
    as_hard: int = 0  # The choices that were Hard's.

    def __add__(self, other: Self) -> Self:
        return type(self)(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __sub__(self, other: Self) -> Self:
        """What came after an earlier total."""
        return type(self)(*(a - b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def dump(self) -> dict[str, float]:
        return {"method": METHOD, **asdict(self)}

    @classmethod
    def parse(cls, stored: Mapping[str, float]) -> Self:
        """What was dumped. That of another method, or `{}`, counts as no evidence."""
        sums = dict(stored)
        return cls(**sums) if sums.pop("method", None) == METHOD else cls()  # type: ignore[arg-type]
