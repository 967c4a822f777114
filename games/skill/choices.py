"""The choices that one seat made in a hand, and what each of its legal moves would have lost."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from games.bots.bitboards import CARD_OF
from games.bots.deal_from_view import deal_of
from games.rules import SWAP, Hand, Move, View, hand_winner
from games.skill.appraisal import appraise, situations
from games.skill.evidence import Mark
from games.skill.fitted import fitted_for


@dataclass(frozen=True, slots=True)
class Choice:
    index: int  # Among the hand's moves.
    view: View
    played: Move
    # The chance of the hand, 0 to 1, that each legal move gives up. Hard's move is the first.
    losses: Mapping[Move, float]
    slips: Mapping[Move, float]  # Of each card: how far behind Hard's it is, as appraised.
    mark: Mark | None = None  # A swap has none: the card that follows it is what tells.

    @property
    def loss(self) -> float:
        return self.losses[self.played]

    @property
    def best(self) -> Move:
        return min(self.losses, key=self.losses.__getitem__)


def choices_of(positions: Sequence[Hand], seat: int, helped: Collection[int] = ()) -> list[Choice]:
    """Those that were the seat's own, and made while the hand could still go either way."""
    choices = []
    for index, played in enumerate(positions[-1].public.moves):
        public = positions[index].public
        if public.turn != seat or index in helped or hand_winner(public.points) is not None:
            continue
        view = positions[index].view(seat)
        if len(view.legal) > 1:
            choices.append(_choice(index, view, played))
    return choices


def _choice(index: int, view: View, played: Move) -> Choice:
    deal = deal_of(view)
    appraisal = appraise(deal, fitted_for(deal.seats).prospects)
    lost, costs, is_hards, behind = (each[:, 0].tolist() for each in appraisal)
    cards: list[Move] = [CARD_OF[view.public.trump][number] for number in deal.cards[:, 0]]
    losses: dict[Move, float] = {SWAP: 0.0} if SWAP in view.legal else {}
    for place in sorted(range(len(cards)), key=lambda place: not is_hards[place]):
        losses[cards[place]] = lost[place]
    slips = dict(zip(cards, behind, strict=True))
    if played == SWAP:
        return Choice(index, view, played, losses, slips)
    place = cards.index(played)
    mark = Mark(int(situations(deal)[0]), costs[place], is_hards[place])
    return Choice(index, view, played, losses, slips, mark)
