"""One seat's part in one finished hand."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from games.rules import Hand, Variant
from games.skill.choices import choices_of
from games.skill.evidence import Evidence
from games.skill.fitted import TABLE_SIZES
from games.skill.habits import Lapse, Tally, lapses_in


@dataclass(frozen=True, slots=True)
class Judgement:
    evidence: Evidence
    lapses: tuple[Lapse, ...]
    tally: Tally


def can_judge(variant: Variant) -> bool:
    return variant.players in TABLE_SIZES


def judge(positions: Sequence[Hand], seat: int, helped: Collection[int] = ()) -> Judgement:
    """From the deal and the position after each move. `helped` has indexes among the moves."""
    choices = choices_of(positions, seat, helped)
    lapses, in_pairs = lapses_in(choices), positions[0].public.variant.is_in_pairs
    tally = Tally.of_a_hand(lapses, in_pairs=in_pairs) if choices else Tally()
    evidence = Evidence.of_a_hand(choice.mark for choice in choices if choice.mark)
    return Judgement(evidence, lapses, tally)
