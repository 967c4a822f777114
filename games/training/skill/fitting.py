"""The whole fit: a critic, then the network that it teaches, and then the scale."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from tqdm import tqdm

from games.bots import Level
from games.bots.learned.network import Network
from games.bots.learned.trained_networks import networks_for
from games.skill.evidence import Evidence
from games.skill.fitted import Fitted, Scale
from games.skill.scale import estimate_on
from games.training.skill.company import judged_in_company
from games.training.skill.critic_trainer import CriticTrainer
from games.training.skill.made_up_players import made_up
from games.training.skill.players import LEVELS, Liking, new_deals, real_scores, self_taught
from games.training.skill.prospects_trainer import ProspectsTrainer
from games.training.trainer import teach

# The hands of each stage. Where they go by seats, the keys are the sizes of table.
HANDS_OF_THE_CRITIC: Final = 240_000
HANDS_SELF_TAUGHT: Final = 12_288
HANDS_OF_THE_NETWORK: Final = {2: 40_000, 4: 30_000}
HANDS_JUDGED: Final = {2: 1000, 4: 1600}  # These three are for each player.
HANDS_SCORED: Final = 2500
HANDS_OF_AN_ANCHOR: Final = 20_000
PLAYERS: Final = 100
# Keeps the slope at 0 for a situation that never arises at this table.
RIDGE: Final = 1e-8


def fit(seats: int, seed: int) -> Fitted:
    stranger = self_taught(seats, HANDS_SELF_TAUGHT, seed + 1)
    trainer = ProspectsTrainer(seats, _critic(seats, seed), stranger, seed)
    teach(trainer, HANDS_OF_THE_NETWORK[seats], "prospects")
    prospects = trainer.optimiser.network
    return Fitted(prospects, scale_from(*_trials(seats, prospects, stranger, seed)))


def scale_from(scores: Sequence[float], totals: Sequence[Sequence[Evidence]]) -> Scale:
    """From each player's real score and its evidence by company, with the levels first."""
    evidence = [total for companies in totals for total in companies]
    real = np.repeat(scores, len(totals[0]))
    costs = np.array([np.divide(each.costs, np.maximum(each.counts, 1)) for each in evidence])
    # Least squares on the log-odds, weighted to be nearly that on the score.
    shares = real.clip(1, 99) / 100
    weights = shares * (1 - shares)
    terms = weights[:, None] * np.column_stack([np.ones(len(costs)), -costs])
    ridge = RIDGE * len(terms) * np.diag([0, *[1] * costs.shape[1]])
    aims = weights * np.log(shares / (1 - shares))
    flawless, *slopes = np.linalg.solve(terms.T @ terms + ridge, terms.T @ aims).tolist()

    easy, _medium, hard = scores[: len(LEVELS)]
    scale = Scale(flawless, tuple(slopes), 0.0, easy, hard)
    errors = [estimate_on(scale, each).score for each in evidence] - real
    return scale._replace(model_error=float(np.sqrt(np.mean(errors**2))))


def _critic(seats: int, seed: int) -> Network:
    if critic := networks_for(seats).critic:
        return critic
    trainer = CriticTrainer(seats, seed)
    teach(trainer, HANDS_OF_THE_CRITIC, "critic")
    return trainer.critic.network


def _trials(
    seats: int, prospects: Network, stranger: Liking, seed: int
) -> tuple[list[float], list[list[Evidence]]]:
    scores, totals, levels = [], [], list(LEVELS.values())
    for number in tqdm(range(PLAYERS), "scale", unit=" players"):
        rng = np.random.default_rng([seed, number])
        player = levels[number] if number < len(levels) else made_up(stranger, rng)
        is_even = player is LEVELS[Level.MEDIUM]
        hands = HANDS_OF_AN_ANCHOR if player in levels and not is_even else HANDS_SCORED
        score = float(real_scores(player, new_deals(seats, hands, rng), rng).mean())
        scores.append(50.0 if is_even else score)
        judged = judged_in_company(
            player, new_deals(seats, HANDS_JUDGED[seats], rng), prospects, rng
        )
        totals.append([sum(company, Evidence()) for company in judged])
    return scores, totals
