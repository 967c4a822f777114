from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.looks import Look
from games.names import CALL_WORDS, GAME_NAMES, RANK_NAMES, SIGN_MEANINGS
from games.rules import Card, Game, Score, Sign, Standing, Suit, Variant, briscola_score
from games.rules.cards import PACK_POINTS, WEAKEST_FIRST
from games.suit_words import readers_words

# Card points, hand by hand, of the matches whose scores the rules page works out.
SCORE_EXAMPLES = ((70, 65), (61, 40, 61), (90, 59, 30), (120, 120))
HAND_TO_BID_ON = ("Ac", "Kc", "Cc", "6c", "4c", "3o", "5e", "2b")
SIGNERS = {Game.BRISCA: "carmen", Game.BRISCOLA: "rosa"}  # The portraits that show the gestures.
ITALIAN_CORNERS = _(
    "In an Italian pack the jack, knight and king are numbered 8, 9 and 10. Those numbers are not "
    "their points."
)
OTHER_CORNERS = {
    "spanish": _(
        "In the Spanish pack the jack, knight and king are numbered 10, 11 and 12. Those numbers "
        "are not their points."
    ),
    "french": _("In the French-suited pack the jack, queen and king are marked J, Q and K."),
}
GESTURES = {
    Sign.ACE: _("Purse your lips"),
    Sign.THREE: _("Twist your mouth"),
    Sign.KING: _("Look up"),
    Sign.KNIGHT: _("Lift one shoulder"),
    Sign.JACK: _("Show the tip of your tongue"),
    Sign.SMALL: _("Rub thumb on finger"),
    Sign.NONE: _("Screw up your eyes"),
    Sign.HEAVY: _("Puff out your cheeks"),
}


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    variant = Variant.usual(Game(game))
    look = Look.with_usual_marks(variant.game)
    context = {
        "game": game,
        "name": GAME_NAMES[variant.game],
        "variant": variant,
        "look": look,
        "corners": OTHER_CORNERS.get(look.pack, ITALIAN_CORNERS),
        "words": readers_words(),
        "suits": list(Suit),
        "strongest_first": [
            (Card.of(rank, Suit.COINS), RANK_NAMES[rank]) for rank in reversed(WEAKEST_FIRST)
        ],
        "score_examples": [(hands, _score(variant, hands)) for hands in SCORE_EXAMPLES],
        "signer": SIGNERS[variant.game.family],
        "signs": [(sign, SIGN_MEANINGS[sign], GESTURES[sign]) for sign in Sign],
        "calls": CALL_WORDS,
        "hand_to_bid_on": HAND_TO_BID_ON,
    }
    return render(request, [f"games/{game}_rules.html", "games/rules.html"], context)


def _score(variant: Variant, hands: tuple[int, ...]) -> Score | None:
    return briscola_score(Standing(variant, [(points, PACK_POINTS - points) for points in hands]))
