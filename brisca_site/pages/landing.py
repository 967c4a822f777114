"""The pages on which a match begins: home, and each game's own."""

from dataclasses import dataclass
from typing import Any, Self

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.players import find_player
from games.bots import Level
from games.names import GAME_NAMES, LEVEL_NAMES, games_in_order
from games.rules import Game, Variant
from games.rules.variant import HOUSE_RULES, OPTIONS, RATED_LENGTHS
from matches.forms import StartForm
from matches.starting import choices_of
from ratings.pairing.hall import hall_for

NAMED_IN_THE_HALL = 2


def last_choices(player: Player | None, game: Game) -> dict[str, Any]:
    """What the Start form holds before it is touched."""
    usual = choices_of(Variant.usual(game)) | {"level": Level.MEDIUM.value}
    return usual | (player.last_choices.get(game, {}) if player else {})


@dataclass(frozen=True)
class Offer:
    """A game as its Start form shows it."""

    variant: Variant
    level: Level

    @classmethod
    def of(cls, game: Game, player: Player | None) -> Self:
        last = last_choices(player, game)
        wishes = [name for name in OPTIONS if last[name]]
        return cls(
            Variant.wished(game, last["players"], last["hands_to_win"], wishes),
            Level(last["level"]),
        )

    @property
    def game(self) -> Game:
        return self.variant.game

    @property
    def name(self) -> str:
        return GAME_NAMES[self.game]

    @property
    def level_name(self) -> str:
        return str(LEVEL_NAMES[self.level])

    @property
    def ticked(self) -> list[str]:
        return [name for name in OPTIONS if getattr(self.variant, name)]


@require_safe
@never_cache  # Or Back from the table would show it without the match just begun.
def home(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    context = {
        "offers": [Offer.of(game, player) for game, _ in games_in_order()],
        "player": player,
        "hall": hall_for(player).naming_at_most(NAMED_IN_THE_HALL),
    }
    return render(request, "pages/home.html", context)


@require_safe
@never_cache
def game(request: HttpRequest, game: str) -> HttpResponse:
    player, game = find_player(request), Game(game)
    initial = last_choices(player, game)
    if "rated" in request.GET:  # Nothing is offered that a rated match would refuse.
        initial |= {"rated": True, **dict.fromkeys(HOUSE_RULES, False)}
        if initial["hands_to_win"] not in RATED_LENGTHS:
            initial["hands_to_win"] = game.kind.usual_length
    form = StartForm(initial=initial)
    context = {"game": game, "name": GAME_NAMES[game], "form": form}
    return render(request, f"pages/{game}.html", context)
