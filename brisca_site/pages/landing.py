"""The pages on which a match begins: home, and each game's own."""

from dataclasses import asdict, dataclass, fields
from typing import Self

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.players import find_player
from games.bots import Level
from games.names import GAME_NAMES, LEVEL_NAMES, games_in_order
from games.rules import Game, Variant
from games.rules.variant import PAIRS, USUAL_LENGTH
from matches.forms import StartForm
from matches.starting import choices_of
from ratings.pairing.hall import hall_for

NAMED_IN_THE_HALL = 2


@dataclass(frozen=True)
class Choices:
    """What the Start form holds before it is touched."""

    players: int
    hands_to_win: int
    level: str = Level.MEDIUM.value
    trick_before_swap: bool = False
    signs: bool = False

    @classmethod
    def last_of(cls, player: Player | None, game: Game) -> Self:
        usual = choices_of(Variant.usual(game))
        last = usual | (player.last_choices.get(game, {}) if player else {})
        return cls(**{field.name: last[field.name] for field in fields(cls) if field.name in last})

    @property
    def level_name(self) -> str:
        return str(LEVEL_NAMES[Level(self.level)])

    @property
    def has_signs(self) -> bool:
        return self.signs and self.players == PAIRS

    @property
    def is_usual_length(self) -> bool:
        return self.hands_to_win == USUAL_LENGTH


@dataclass(frozen=True)
class Offer:
    """A game as its Start form shows it."""

    game: str
    name: str
    choices: Choices

    @classmethod
    def of(cls, game: Game, player: Player | None) -> Self:
        return cls(game, GAME_NAMES[game], Choices.last_of(player, game))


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
    asked = {"game": game, "rated": "rated" in request.GET}
    form = StartForm(initial=asdict(Choices.last_of(player, game)) | asked)
    context = {"game": game, "name": GAME_NAMES[game], "form": form}
    return render(request, f"pages/{game}.html", context)
