"""The one Start form: which of a Django form's choices apply, and where its links lead.

The game and the company are links, so each page holds only their fields and needs no script.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from django.forms import BoundField
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, pgettext

from games.names import all_games_in_order, local_game
from games.rules import Game, Variant
from matches.forms import StartForm, TableForm, VariantForm
from ratings.pairing.forms import FindForm

COMMON = ("level", "days")
RARE = ("rated", "clocked", "public")  # They share the fold of the house rules.


class Company(StrEnum):
    COMPUTER = "computer"
    FRIENDS = "friends"
    ANYBODY = "anybody"
    INVITEE = "invitee"  # One person, chosen on an earlier page.


@dataclass(frozen=True)
class Link:
    value: str
    label: str
    url: str
    is_current: bool


@dataclass(frozen=True)
class Start:
    form: TableForm
    request: HttpRequest

    @cached_property
    def game(self) -> Game:
        asked = self.form["game"].value()
        return Game(asked) if asked in self._offered("game") else local_game()

    @cached_property
    def company(self) -> Company:
        if isinstance(self.form, StartForm):
            return Company.COMPUTER
        if isinstance(self.form, FindForm):
            return Company.ANYBODY
        if self.request.path != reverse("invitations:new"):
            return Company.INVITEE
        return Company.ANYBODY if "public" in self.request.GET else Company.FRIENDS

    @property
    def games(self) -> list[Link]:
        return [
            Link(game, name, self._page(game, self.company), game == self.game)
            for game, name in all_games_in_order()
        ]

    @property
    def companies(self) -> list[Link]:
        if self.company == Company.INVITEE:
            return []
        labels = {
            Company.COMPUTER: gettext("Computer"),
            Company.FRIENDS: pgettext("with whom to play", "Friends"),
            Company.ANYBODY: pgettext("with whom to play", "Anybody"),
        }
        return [
            Link(company, label, self._page(self.game, company), company == self.company)
            for company, label in labels.items()
        ]

    @property
    def action(self) -> str:
        if isinstance(self.form, StartForm):
            return reverse("matches:new")
        if isinstance(self.form, FindForm):
            return reverse("ratings:find")
        return self._page(self.game, self.company) if self._is_public else self.request.path

    @property
    def settled(self) -> dict[str, object]:
        """What is sent without being asked."""
        settled: dict[str, object] = {"game": self.game}
        if self._usual.is_chiamata:
            settled["players"] = self._usual.players
        if self._is_public:
            settled["public"] = "on"
        return settled

    @property
    def common(self) -> list[BoundField]:
        return self._fields(COMMON)

    @property
    def has_fold(self) -> bool:
        return isinstance(self.form, VariantForm)

    @cached_property
    def rare(self) -> list[BoundField]:
        return self._fields(RARE)

    @property
    def is_unfolded(self) -> bool:
        """Nobody should start on unusual terms that they cannot see."""
        has_unusual_rules = isinstance(self.form, VariantForm) and self.form.is_unusual
        return has_unusual_rules or any(field.value() for field in self.rare)

    @property
    def _usual(self) -> Variant:
        return Variant.usual(self.game)

    @property
    def _is_public(self) -> bool:
        return self.company == Company.ANYBODY and "public" in self.form.fields

    def _offered(self, name: str) -> list[object]:
        return [option.data["value"] for option in self.form[name]]

    def _fields(self, names: tuple[str, ...]) -> list[BoundField]:
        return [self.form[name] for name in names if self._applies(name)]

    def _applies(self, name: str) -> bool:
        conditions = {
            "rated": self.request.user.is_authenticated and not self._usual.is_chiamata,
            "clocked": not self._is_public,
            "days": not self._is_public,
            "public": self.company == Company.FRIENDS,
        }
        return name in self.form.fields and conditions.get(name, True)

    def _page(self, game: Game, company: Company) -> str:
        match company:
            case Company.COMPUTER:
                return reverse("game", args=[game])
            case Company.FRIENDS:
                return reverse("invitations:new", query={"game": game})
            case Company.INVITEE:
                return f"{self.request.path}?game={game}"
            case Company.ANYBODY if game == Game.CHIAMATA:  # It has no queue, but public tables.
                return reverse("invitations:new", query={"game": game, "public": "on"})
            case Company.ANYBODY:
                return reverse("ratings:play", query={"game": game})
