"""Whether the interval shown holds a simulated player's true rating.

Matches are played hand by hand on logistic odds, which the rating's model knows nothing of.
"""

import random
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import asin, exp, inf, log, sin

from games.bots import Level
from games.rules import Game
from games.rules.variant import RATED_LENGTHS, USUAL_LENGTH
from ratings.anchors import anchor
from ratings.skill import NEWCOMER, Skill, lead_for
from ratings.trust import Entrant, after_result

PEOPLE = 1000  # In each row, over as many separate sites as that takes.
CHECKPOINTS = (5, 20, 50, 100)  # In matches played.
ABOUT_95 = (0.92, 0.99)
# Of true ratings, by players. A seat in pairs decides half as much, as the anchors show.
SPREAD = {2: 250, 4: 125}
DRIFT = 5  # Points a match, at random.
ROUNDS_REMEMBERED = 10  # For `meetings`.


@dataclass(frozen=True, slots=True)
class Scenario:
    name: str
    players: int
    people: int  # On one site.
    against_computer: float  # The share of rounds.
    lengths: Sequence[int] = (USUAL_LENGTH,)
    mean: float = NEWCOMER.points  # Of true ratings.


SCENARIOS = (
    Scenario("alone", players=2, people=1, against_computer=1),
    Scenario("alone, any length", players=2, people=1, against_computer=1, lengths=RATED_LENGTHS),
    Scenario("alone, in pairs", players=4, people=1, against_computer=1),
    Scenario("a crowd", players=2, people=100, against_computer=0.2),
    Scenario("a crowd, in pairs", players=4, people=100, against_computer=0.2),
    Scenario("five people", players=2, people=5, against_computer=0.2),
)
# A known miss, printed but not checked: only matches against the computer undo an error that
# everybody shares, and no one player's deviation knows of it.
WEAK_CROWD = Scenario("a weak crowd", players=2, people=100, against_computer=0.2, mean=1400)


@dataclass(eq=False, slots=True)
class Player:
    true_points: float
    entrant: Entrant = field(default_factory=Entrant)
    shown: list[tuple[Skill, float]] = field(default_factory=list)  # With the truth, by match.
    met: list[Sequence["Player"]] = field(default_factory=list)

    @property
    def skill(self) -> Skill:
        return self.entrant.skill

    @property
    def is_computer(self) -> bool:
        return self.entrant.is_computer

    def meetings_with(self, opponents: Sequence["Player"]) -> int:
        recent = self.met[-ROUNDS_REMEMBERED:]
        people = (each for each in opponents if not each.is_computer)
        return max((sum(each in side for side in recent) for each in people), default=0)

    def is_held_after(self, matches: int) -> bool:
        skill, true_points = self.shown[matches - 1]
        return abs(skill.points - true_points) <= skill.margin

    def matches_to_settle(self) -> float:
        return next((n for n, (skill, _) in enumerate(self.shown, 1) if skill.is_settled), inf)


Sides = tuple[Sequence[Player], Sequence[Player]]
SCALE = statistics.NormalDist(sigma=lead_for(statistics.NormalDist().cdf(1), USUAL_LENGTH))


def log_odds(true_points: float, seats: int) -> float:
    """A seat's part in the odds of a hand. A true rating says how often its like beat Medium."""
    matches_won = SCALE.cdf(seats * (true_points - NEWCOMER.points))
    hands_won = 0.5 - sin(asin(1 - 2 * matches_won) / 3)  # Solves p²(3 − 2p) = matches_won.
    return log(hands_won / (1 - hands_won)) / seats


def first_side_wins(sides: Sides, hands_to_win: int, chance: random.Random) -> bool:
    first, second = (sum(log_odds(each.true_points, len(side)) for each in side) for side in sides)
    hands = (chance.random() < 1 / (1 + exp(second - first)) for _ in range(2 * hands_to_win - 1))
    return sum(hands) >= hands_to_win


def play(sides: Sides, hands_to_win: int, chance: random.Random) -> None:
    first_won = first_side_wins(sides, hands_to_win, chance)
    before = {each: each.entrant for side in sides for each in side}
    for (side, opponents), won in ((sides, first_won), (sides[::-1], not first_won)):
        for person in (each for each in side if not each.is_computer):
            person.entrant = after_result(
                before[person],
                [before[each] for each in side if each is not person],
                [before[each] for each in opponents],
                won=won,
                hands_to_win=hands_to_win,
                meetings=person.meetings_with(opponents),
            )
            person.shown.append((person.skill, person.true_points))
            person.met.append(opponents)


def one_round(scenario: Scenario, people: list[Player], chance: random.Random) -> Iterator[Sides]:
    """A match for everybody. Whoever is left over plays the computer."""
    seats = scenario.players // 2
    seeking = [each for each in people if chance.random() >= scenario.against_computer]
    seeking = chance.sample(seeking, len(seeking) - len(seeking) % scenario.players)
    seeking.sort(key=lambda each: chance.gauss(each.skill.points, 100))
    for start in range(0, len(seeking), scenario.players):
        table = chance.sample(seeking[start : start + scenario.players], scenario.players)
        yield table[:seats], table[seats:]
    for person in (each for each in people if each not in seeking):
        skill = anchor(Game.BRISCOLA, scenario.players, chance.choice(list(Level)))
        computer = Player(skill.points, Entrant(skill))
        yield [person, *[computer] * (seats - 1)], [computer] * seats


def one_site(scenario: Scenario, drift: float, chance: random.Random) -> list[Player]:
    spread = SPREAD[scenario.players]
    people = [Player(chance.gauss(scenario.mean, spread)) for _ in range(scenario.people)]
    for _ in range(max(CHECKPOINTS)):
        for sides in one_round(scenario, people, chance):
            play(sides, chance.choice(scenario.lengths), chance)
        for person in people:
            person.true_points += chance.gauss(0, drift)
    return people


def measure(scenario: Scenario, drift: float) -> bool:
    name = f"{scenario.name}, {'drifting' if drift else 'steady'}"
    chance, sites = random.Random(name), PEOPLE // scenario.people
    people = [person for _ in range(sites) for person in one_site(scenario, drift, chance)]
    held = [statistics.fmean(each.is_held_after(n) for each in people) for n in CHECKPOINTS]
    settling = sorted(each.matches_to_settle() for each in people)
    print(
        f"{name:30} held",
        *(f"{share:6.1%} after {n}," for n, share in zip(CHECKPOINTS, held, strict=True)),
        f"settles in {settling[len(people) // 2]}, nine in ten {settling[len(people) * 9 // 10]}",
        flush=True,
    )
    return all(ABOUT_95[0] <= share <= ABOUT_95[1] for share in held)


def measure_all() -> bool:
    met = [measure(scenario, drift) for scenario in SCENARIOS for drift in (0, DRIFT)]
    print("Not checked:")
    measure(WEAK_CROWD, DRIFT)
    return all(met)
