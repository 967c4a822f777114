"""A visitor's usual game and level, with which the daily's pages open."""

from collections import Counter
from collections.abc import Mapping, Sequence

from accounts.models import Player
from games.bots import Level
from games.rules import STOCK_GAMES, Game
from games.rules.variant import games_of
from leaderboard.contests import Contest
from leaderboard.models import Day
from leaderboard.results import Offer, attempts_of
from matches.history import seats_of, usual_game

REMEMBERED = 12


def usual_contest(player: Player | None, games: Sequence[Game] = STOCK_GAMES) -> Contest:
    """The commonest among their latest attempts, or else matches. Of equals, the latest."""
    if player is not None:
        attempts = attempts_of(player).filter(challenge__game__in=games).order_by("-pk")
        seats = seats_of(player).filter(match__game__in=games_of(games)).exclude(match__level="")
        for played in (
            attempts.values_list("challenge__game", "challenge__level"),
            seats.values_list("match__game", "match__level"),
        ):
            latest = ((Game(game).family, level) for game, level in played[:REMEMBERED])
            for commonest, _ in Counter(latest).most_common(1):
                return Contest.of(*commonest)
    game = usual_game(player)  # Matches with other people have no level.
    return Contest(game if game in games else games[0], Level.MEDIUM)


def first_contest(
    offers: Mapping[Contest, Offer], player: Player | None, games: Sequence[Game] = STOCK_GAMES
) -> Contest:
    """Today's one challenge: that which they have left unfinished, or else their usual one."""
    for contest, offer in offers.items():
        if contest.game in games and offer.attempt and not offer.attempt.is_finished:
            return contest
    return usual_contest(player, games)


def last_level(player: Player | None, game: Game, day: Day) -> Level:
    """At which they had last played this game's daily by that day."""
    played = attempts_of(player).filter(challenge__game=game, challenge__day__lte=day.date)
    return Level(played.values_list("challenge__level", flat=True).last() or Level.MEDIUM)
