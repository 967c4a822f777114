"""An estimate in words, by the computer's levels."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext_lazy as _

from games.bots import Level
from games.skill import Evidence, anchors, estimate

# From the weakest up: below Easy, and then each level and the gap above it.
OF_A_MATCH = (
    _("Your play: below Easy"),
    _("Your play: about Easy"),
    _("Your play: Easy to Medium"),
    _("Your play: about Medium"),
    _("Your play: Medium to Hard"),
    _("Your play: about Hard"),
)
OF_A_PLAYER = (
    _("You play below Easy, for now"),
    _("You play about as well as Easy"),
    _("You play between Easy and Medium"),
    _("You play about as well as Medium"),
    _("You play between Medium and Hard"),
    _("You play about as well as Hard"),
)
NEAR = 5.5  # A quarter of the way from one level to the next.


@dataclass(frozen=True)
class Strength:
    score: float
    interval: float
    players: int

    @classmethod
    def of(cls, evidence: Evidence, players: int) -> Self | None:
        found = estimate(evidence, players)
        return cls(found.score, found.interval, players) if found else None

    @property
    def figure(self) -> str:
        return f"{self.score:.0f}\N{NO-BREAK SPACE}±{self.interval:.0f}"

    @property
    def low(self) -> float:
        return self.score - self.interval

    @property
    def high(self) -> float:
        return self.score + self.interval

    @property
    def said_of_a_match(self) -> str:
        return str(OF_A_MATCH[self._step])

    @property
    def said_of_a_player(self) -> str:
        return str(OF_A_PLAYER[self._step])

    @property
    def _step(self) -> int:
        easy, medium, hard = (anchors(self.players)[level] for level in Level)
        edges = (easy - NEAR, easy + NEAR, medium - NEAR, medium + NEAR, hard - NEAR)
        return sum(self.score >= edge for edge in edges)
