"""What some hands tell of a player's habits, as sums, so that a running total is enough."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Self

from games.skill.habits.lapses import Lapse
from games.skill.habits.rules import Habit

_PARTS: Final = 10_000  # Of a hand. Whole numbers add up exactly.


@dataclass(frozen=True, slots=True)
class Tally:
    """Of hands at any tables. `Tally()` is none."""

    hands: int = 0
    in_pairs: int = 0  # Of those hands.
    lapses: Counter[Habit] = field(default_factory=Counter)
    parts_lost: Counter[Habit] = field(default_factory=Counter)

    @classmethod
    def of_a_hand(cls, lapses: Iterable[Lapse], *, in_pairs: bool = False) -> Self:
        tally = cls(1, int(in_pairs))
        for lapse in lapses:
            tally.lapses[lapse.habit] += 1
            tally.parts_lost[lapse.habit] += round(_PARTS * lapse.cost)
        return tally

    def __add__(self, other: Self) -> Self:
        return type(self)(
            self.hands + other.hands,
            self.in_pairs + other.in_pairs,
            self.lapses + other.lapses,
            self.parts_lost + other.parts_lost,
        )

    def cost(self, habit: Habit) -> float:
        """The hands in 100 that it loses."""
        return 100 * self.parts_lost[habit] / _PARTS / max(self.hands, 1)

    def dump(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    @classmethod
    def parse(cls, stored: Mapping[str, Any]) -> Self:
        """What was dumped. `{}` is no tally."""

        def counted(name: str) -> Counter[Habit]:
            return Counter({Habit(habit): n for habit, n in stored.get(name, {}).items()})

        return cls(
            stored.get("hands", 0),
            stored.get("in_pairs", 0),
            counted("lapses"),
            counted("parts_lost"),
        )
