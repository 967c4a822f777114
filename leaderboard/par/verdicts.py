"""A result beside par, in figures and in words."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from leaderboard.models import Par, Result


@dataclass(frozen=True)
class AgainstPar:
    own: Result
    par: Par

    @classmethod
    def of(cls, own: Result, par: Par | None) -> Self | None:
        return cls(own, par) if par else None

    @property
    def lead(self) -> int:
        return self.own.score - self.par.score

    @property
    def lead_per_hand(self) -> int:
        """In card points. Any lead is at least 1, so that the words agree with the board."""
        exact = self.own.mark.points_per_hand - self.par.mark.points_per_hand
        return round(exact) or (exact > 0) - (exact < 0)

    @property
    def side(self) -> str:
        if self.own.mark == self.par.mark:
            return "level"
        return "above" if self.own.mark > self.par.mark else "below"

    @property
    def standing(self) -> str:
        """By the score, or by card points where that is equal."""
        if self.lead:
            words = _("%(lead)d above par") if self.lead > 0 else _("%(lead)d below par")
            return words % {"lead": abs(self.lead)}
        if self.side == "level":
            return _("Level with par")
        if self.side == "above":
            return _("Above par on card points")
        return _("Below par on card points")

    @property
    def story(self) -> str:
        if self.own.conceded:
            return self._what_hard_did()
        return f"{self._what_hard_did()} {self._in_points()}"

    def _what_hard_did(self) -> str:
        if self.own.is_won and self.par.is_won:
            return _("Hard won with these cards too.")
        if self.own.is_won:
            return _("Hard lost with these very cards.")
        if self.par.is_won:
            return _("Hard found a way to win with these cards.")
        return _("Hard lost with these cards too.")

    def _in_points(self) -> str:
        points = abs(self.lead_per_hand)
        if not points:
            return _("You took as many points a hand.")
        if self.lead_per_hand > 0:
            words = ngettext(
                "You took %(points)d point a hand more.",
                "You took %(points)d points a hand more.",
                points,
            )
        else:
            words = ngettext(
                "You took %(points)d point a hand fewer.",
                "You took %(points)d points a hand fewer.",
                points,
            )
        return words % {"points": points}
