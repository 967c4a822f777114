"""One seat's part in one finished hand."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from games.rules import Hand, Variant
from games.rules.variant import PAIRS
from games.skill.choices import Choice, choices_of
from games.skill.evidence import Evidence
from games.skill.habits import Lapse, Tally, lapses_in


@dataclass(frozen=True, slots=True)
class Judgement:
    evidence: Evidence
    lapses: tuple[Lapse, ...]
    tally: Tally


def can_judge(variant: Variant) -> bool:
    return variant.players in (2, PAIRS)


def judge(positions: Sequence[Hand], seat: int, helped: Collection[int] = ()) -> Judgement:
    """From the deal and the position after each move. `helped` has indexes among the moves."""
    choices = choices_of(positions, seat, helped)
    lapses, in_pairs = lapses_in(choices), positions[0].public.variant.is_in_pairs
    tally = Tally.of_a_hand(lapses, in_pairs=in_pairs) if choices else Tally()
    return Judgement(_evidence(choices), lapses, tally)


def _evidence(choices: Sequence[Choice]) -> Evidence:
    if not choices:
        return Evidence()
    loss = sum(choice.loss for choice in choices)
    return Evidence(1, len(choices), loss, loss**2, sum(not choice.loss for choice in choices))
