"""The choices that one seat made in a hand, and what each of its legal moves would have lost."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from games.bots import exact_ending
from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, Floats
from games.bots.deal_from_view import deal_of
from games.bots.learned.trained_networks import networks_for
from games.rules import SWAP, Hand, Move, View, hand_winner
from games.rules.standing import HALF_THE_POINTS

LOSS_PER_LOGIT: Final = 0.004
LOGITS_OF_A_SWAP: Final = 5.0


@dataclass(frozen=True, slots=True)
class Choice:
    index: int  # Among the hand's moves.
    view: View
    played: Move
    losses: Mapping[Move, float]  # The chance of the hand, 0 to 1, that each legal move gives up.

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
            choices.append(Choice(index, view, played, _losses(view)))
    return choices


def _losses(view: View) -> dict[Move, float]:
    deal = deal_of(view)
    worth = _worth(deal)
    cards = [CARD_OF[view.public.trump][number] for number in deal.cards[:, 0]]
    losses: dict[Move, float] = dict(zip(cards, (worth.max() - worth).tolist(), strict=True))
    if SWAP not in view.legal:
        return losses
    forgone = LOGITS_OF_A_SWAP * LOSS_PER_LOGIT
    return {SWAP: 0.0} | {card: loss + forgone for card, loss in losses.items()}


def _worth(deal: Deals) -> Floats:
    if exact_ending.is_exact(deal):
        return np.sign(exact_ending.points_by_card(deal)[:, 0] - HALF_THE_POINTS) / 2
    return LOSS_PER_LOGIT * networks_for(deal.seats).card_scores(deal)[:, 0]
