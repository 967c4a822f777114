"""The estimate against the real score, for each kind of player, in both games and any company."""

from dataclasses import dataclass
from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import Floats
from games.rules import STOCK_GAMES, Game
from games.skill import Evidence, estimate, plays_as_hard
from games.skill.fitted import fitted_for
from games.training.skill.company import COMPANIES, judged_in_company
from games.training.skill.players import Player, Rng, new_deals, real_scores

# For each kind and game.
HANDS_SCORED: Final = 5000
HANDS_JUDGED: Final = 1600

MOST_ERROR: Final = 4
MOST_ERROR_OF_A_COMPANY: Final = 1.5  # Over all the kinds, beside the other companies.
MOST_DEVIATION: Final = 5.5  # From ten hands, two-handed, over all the kinds.
LEAST_HELD, MOST_HELD = 0.90, 0.99


@dataclass(frozen=True)
class Trial:
    """Of one kind in one game."""

    seats: int
    real: float
    judged: list[list[Evidence]]  # By company, and then by hand.

    @property
    def total(self) -> Evidence:
        return sum(self.totals(HANDS_JUDGED // len(COMPANIES)), Evidence())

    def totals(self, hands: int) -> list[Evidence]:
        """Of so many hands at a time in one company."""
        starts = range(0, len(self.judged[0]) - hands + 1, hands)
        return [sum(each[at : at + hands], Evidence()) for each in self.judged for at in starts]

    def errors(self, totals: list[Evidence]) -> Floats:
        """How far off each estimate is, and its interval, as [2, totals]."""
        found = np.array([estimate(total, self.seats) for total in totals if total.choices])
        return (found - [self.real, 0]).T


def trials_of(player: Player, seats: int, rng: Rng) -> list[Trial]:
    prospects, trials = fitted_for(seats).prospects, []
    for game in STOCK_GAMES:
        real = real_scores(player, _deals(game, seats, HANDS_SCORED, rng), rng).mean()
        judged = judged_in_company(player, _deals(game, seats, HANDS_JUDGED, rng), prospects, rng)
        trials.append(Trial(seats, float(real), judged))
    return trials


def is_accurate(by_kind: dict[str, list[Trial]]) -> bool:
    print(f"{'':40}      Brisca    Briscola    worst     from ten hands")
    print(f"{'':40}  real error  real error  company    deviation  held  as Hard")
    close = [_is_close(name, trials) for name, trials in by_kind.items()]
    trials = [trial for each in by_kind.values() for trial in each]

    leanings = _by_company(trials).mean(axis=0) - _by_company(trials).mean()
    pairs = zip(COMPANIES, leanings, strict=True)
    print("With", ", ".join(f"{company} {leaning:+.1f}" for company, leaning in pairs))
    is_met = all(close) and np.abs(leanings).max() <= MOST_ERROR_OF_A_COMPANY

    for hands in (1, 10, 100, 400):
        deviation, held, interval = _spread(trials, hands)
        print(f"From {hands}: deviation {deviation:.1f}, interval ±{interval:.1f}, held {held:.1%}")
        is_met &= LEAST_HELD <= held <= MOST_HELD
    is_met &= trials[0].seats > 2 or _spread(trials, 10)[0] <= MOST_DEVIATION

    accused = sum(plays_as_hard(total, trials[0].seats) for total in _of_strangers(by_kind))
    print(f"Kinds unlike Hard are taken for it {accused} times")
    return bool(is_met) and not accused


def _deals(game: Game, seats: int, hands: int, rng: Rng) -> Deals:
    deals = new_deals(seats, 3 * hands, rng)
    return deals.select(np.flatnonzero(deals.has_swap == (game == Game.BRISCA))[:hands])


def _is_close(name: str, trials: list[Trial]) -> bool:
    errors = [trial.errors([trial.total])[0, 0] for trial in trials]
    games = "".join(f"{t.real:6.1f}{error:+6.1f}" for t, error in zip(trials, errors, strict=True))
    worst = max(_by_company(trials).mean(axis=0), key=abs)
    deviation, held, _interval = _spread(trials, 10)
    total = sum((trial.total for trial in trials), Evidence())
    as_hard = total.as_hard / total.choices
    print(f"{name:40}{games}{worst:+9.1f}{deviation:13.1f}{held:6.0%}{as_hard:9.0%}")
    return bool(np.abs(errors).max() <= MOST_ERROR)


def _by_company(trials: list[Trial]) -> Floats:
    """The errors, as [trials, companies]."""
    return np.array([trial.errors(trial.totals(len(trial.judged[0])))[0] for trial in trials])


def _spread(trials: list[Trial], hands: int) -> tuple[float, float, float]:
    """From so many hands: the deviation, how often the interval holds, and its mean size."""
    found = [trial.errors(trial.totals(hands)) for trial in trials]
    errors, intervals = np.concatenate(found, axis=1)
    deviation = np.sqrt(np.mean([each[0].var(ddof=1) for each in found]))
    return deviation, np.mean(np.abs(errors) <= intervals), intervals.mean()


def _of_strangers(by_kind: dict[str, list[Trial]]) -> list[Evidence]:
    strangers = [t for name, each in by_kind.items() if name.startswith("unlike") for t in each]
    return [total for trial in strangers for n in (10, 50, 400) for total in trial.totals(n)]
