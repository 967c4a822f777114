"""What some hands tell of a player's strength, as sums, so that a running total is enough."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from operator import add
from typing import Any, Final, NamedTuple, Self

from games.skill.appraisal import Situation

# Raised whenever a hand would be judged differently. Stored evidence is then to be worked again.
METHOD: Final = 3

_NONE: Final = (0,) * len(Situation)


class Mark(NamedTuple):
    """What one choice tells."""

    situation: int
    cost: float
    is_hards: bool


@dataclass(frozen=True, slots=True)
class Evidence:
    """Of hands at one size of table. `Evidence()` is none."""

    hands: int = 0  # Those with a choice to judge.
    as_hard: int = 0  # The choices that were Hard's.
    # By `Situation`: the choices, their costs, and the squares of those.
    counts: tuple[int, ...] = _NONE
    costs: tuple[float, ...] = _NONE
    squares: tuple[float, ...] = _NONE

    @classmethod
    def of_a_hand(cls, marks: Iterable[Mark]) -> Self:
        as_hard, counts = 0, [*_NONE]
        costs, squares = [0.0] * len(counts), [0.0] * len(counts)
        for situation, cost, is_hards in marks:
            as_hard += is_hards
            counts[situation] += 1
            costs[situation] += cost
            squares[situation] += cost**2
        return cls(int(any(counts)), as_hard, tuple(counts), tuple(costs), tuple(squares))

    @property
    def choices(self) -> int:
        return sum(self.counts)

    def __add__(self, other: Self) -> Self:
        return type(self)(
            self.hands + other.hands,
            self.as_hard + other.as_hard,
            tuple(map(add, self.counts, other.counts)),
            tuple(map(add, self.costs, other.costs)),
            tuple(map(add, self.squares, other.squares)),
        )

    def dump(self) -> dict[str, Any]:
        return {"method": METHOD, **asdict(self)}

    @classmethod
    def parse(cls, stored: Mapping[str, Any]) -> Self:
        """What was dumped. That of another method, or `{}`, counts as no evidence."""
        if stored.get("method") != METHOD:
            return cls()
        sums = (tuple(stored[name]) for name in ("counts", "costs", "squares"))
        return cls(stored["hands"], stored["as_hard"], *sums)
