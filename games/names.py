"""The games' words in the player's language: cards, levels, and the reasons for a move."""

from functools import cache

from django.utils.translation import get_language, gettext, gettext_lazy, pgettext, pgettext_lazy

from games.bots import Level
from games.bots.reasons import Reason
from games.rules import STOCK_GAMES, Ask, Bid, Card, Game, Rank, Sign, Suit
from games.rules.chiamata.auction import OFFERS, THROW_IN, TRUMPS_NAMED, USUAL_TARGET
from games.suit_words import Wording, phrase, readers_words, word, wording

GAME_NAMES = {Game.BRISCA: "Brisca", Game.BRISCOLA: "Briscola", Game.CHIAMATA: "Chiamata"}
TABLE_NAMES = {
    2: gettext_lazy("1 v 1"),
    3: gettext_lazy("1 v 1 v 1"),
    4: gettext_lazy("2 v 2"),
    5: gettext_lazy("5 players"),
    6: gettext_lazy("3 v 3"),
}
LEVEL_NAMES = {
    Level.EASY: gettext_lazy("Easy"),
    Level.MEDIUM: gettext_lazy("Medium"),
    Level.HARD: gettext_lazy("Hard"),
}
SUIT_NAMES = {
    Suit.COINS: word("coins"),
    Suit.CUPS: word("cups"),
    Suit.SWORDS: word("swords"),
    Suit.CLUBS: word("clubs"),
}
RANK_NAMES = {
    Rank.ACE: pgettext_lazy("rank", "ace"),
    Rank.TWO: pgettext_lazy("rank", "two"),
    Rank.THREE: pgettext_lazy("rank", "three"),
    Rank.FOUR: pgettext_lazy("rank", "four"),
    Rank.FIVE: pgettext_lazy("rank", "five"),
    Rank.SIX: pgettext_lazy("rank", "six"),
    Rank.SEVEN: pgettext_lazy("rank", "seven"),
    Rank.JACK: pgettext_lazy("rank", "jack"),
    Rank.KNIGHT: word("knight"),
    Rank.KING: pgettext_lazy("rank", "king"),
}
# Whole, since the article goes by the rank: la sota but el rey, l’asso but il re.
NAMES_IN_A_SENTENCE = {
    Rank.ACE: gettext_lazy("the ace of %(suit)s"),
    Rank.TWO: gettext_lazy("the two of %(suit)s"),
    Rank.THREE: gettext_lazy("the three of %(suit)s"),
    Rank.FOUR: gettext_lazy("the four of %(suit)s"),
    Rank.FIVE: gettext_lazy("the five of %(suit)s"),
    Rank.SIX: gettext_lazy("the six of %(suit)s"),
    Rank.SEVEN: gettext_lazy("the seven of %(suit)s"),
    Rank.JACK: gettext_lazy("the jack of %(suit)s"),
    Rank.KNIGHT: gettext_lazy("%(the_knight)s of %(suit)s"),
    Rank.KING: gettext_lazy("the king of %(suit)s"),
}
SIGN_MEANINGS = {
    Sign.ACE: pgettext_lazy("a sign", "ace of trumps"),
    Sign.THREE: pgettext_lazy("a sign", "three of trumps"),
    Sign.KING: pgettext_lazy("a sign", "king of trumps"),
    Sign.KNIGHT: phrase(pgettext_lazy("a sign", "%(knight)s of trumps")),
    Sign.JACK: pgettext_lazy("a sign", "jack of trumps"),
    Sign.SMALL: pgettext_lazy("a sign", "a small trump"),
    Sign.NONE: pgettext_lazy("a sign", "no trump"),
    Sign.HEAVY: pgettext_lazy("a sign", "ace or three of another suit"),
}
CALL_WORDS = {
    Ask.LOAD: pgettext_lazy("call to a partner", "Load it!"),
    Ask.LOW: pgettext_lazy("call to a partner", "Play low!"),
    Ask.TRUMP: pgettext_lazy("call to a partner", "Trump it!"),
}
PROMISE = pgettext_lazy("call to a partner", "Load it, I’ll take it!")
APOLOGIES = {
    Ask.LOAD: pgettext_lazy("answer to a call", "Sorry, I had no points to give."),
    Ask.LOW: pgettext_lazy("answer to a call", "Sorry, I had nothing cheaper."),
    Ask.TRUMP: pgettext_lazy("answer to a call", "Sorry, I had no trump for it."),
}
REASONS = {
    Reason.SWAP: gettext_lazy("Swapping gives you a stronger trump."),
    Reason.LAST_CARD: gettext_lazy("It is your last card."),
    Reason.WINS_HAND: gettext_lazy("This trick gives your side enough points to win the hand."),
    Reason.ASKED_FOR: gettext_lazy("It is what your partner called for."),
    Reason.COUNTED: gettext_lazy(
        "With the stock gone the cards can be counted, and no other card ends with more points."
    ),
    Reason.LOADS_PARTNER: gettext_lazy("Your partner’s trick is safe, so this adds points to it."),
    Reason.BACKS_PARTNER: gettext_lazy(
        "Your partner is winning the trick so far, and this adds points to it."
    ),
    Reason.LEAVES_TO_PARTNER: gettext_lazy(
        "Your partner is winning the trick, so you can keep your trumps."
    ),
    Reason.DUCKS_FOR_FACE_UP: gettext_lazy("Losing this trick gets you the face-up trump."),
    Reason.TAKES_WITHOUT_TRUMP: gettext_lazy(
        "It takes the trick and its points without spending a trump."
    ),
    Reason.TRUMPS_RICH_TRICK: gettext_lazy("It trumps a trick that holds an ace or a three."),
    Reason.TAKES_POINTS: gettext_lazy("It is sure to take the trick, and the points in it."),
    Reason.UNBEATABLE: gettext_lazy("No card that your opponents could hold beats it."),
    Reason.TAKES_THE_LEAD: gettext_lazy(
        "It beats the cards played so far, so your opponents must beat it or lose the trick."
    ),
    Reason.SAFE_LEAD: gettext_lazy("It leads no points and spends no trump."),
    Reason.CHEAPEST_LEAD: gettext_lazy("It risks the fewest points without spending a trump."),
    Reason.KEEPS_HEAVY_CARDS: gettext_lazy("It keeps your aces and threes for a safer moment."),
    Reason.SAVES_TRUMPS: gettext_lazy(
        "There are no points in this trick yet, so it saves your trumps for a better one."
    ),
    Reason.GIVES_NOTHING: gettext_lazy(
        "It adds no points to a trick that your opponents are winning."
    ),
    Reason.GIVES_LEAST: gettext_lazy(
        "None of your cards can take this trick, and this one gives away the fewest points."
    ),
    Reason.KEEPS_TRUMPS: gettext_lazy("It keeps your trumps for later."),
    Reason.LOWEST_TRUMP: gettext_lazy("It is your lowest trump, so you keep the stronger ones."),
    Reason.WORTH_A_BID: gettext_lazy("Your cards look strong enough to call."),
    Reason.NOT_WORTH_A_BID: gettext_lazy("Your cards look worth more if somebody else calls."),
    Reason.POOR_HAND: gettext_lazy("Your cards are poor enough to ask for a new deal."),
    Reason.LONGEST_SUIT: gettext_lazy("None of your suits is longer."),
    Reason.JUDGEMENT: gettext_lazy(
        "No simple rule decides here: this is the computer’s judgement."
    ),
}


def games_in_order() -> list[tuple[Game, str]]:
    """The two with a stock and their names, the reader's own first."""
    return sorted(
        ((game, GAME_NAMES[game]) for game in STOCK_GAMES), reverse=get_language() == "it"
    )


def all_games_in_order() -> list[tuple[Game, str]]:
    return [*games_in_order(), (Game.CHIAMATA, GAME_NAMES[Game.CHIAMATA])]


def bid_name(bid: Bid) -> str:
    """As it is said at the table."""
    if bid in TRUMPS_NAMED:
        return str(SUIT_NAMES[TRUMPS_NAMED[bid]])
    if bid == THROW_IN:
        return pgettext("in an auction: to give up a poor deal, a monte", "throw in")
    if bid not in OFFERS:
        return pgettext("in an auction", "pass")
    rank, target = OFFERS[bid]
    return (
        str(RANK_NAMES[rank])
        if target == USUAL_TARGET
        else gettext("two at %(target)d") % {"target": target}
    )


def local_game() -> Game:
    """For a visitor who has played neither."""
    return Game.BRISCA if get_language() == "es" else Game.BRISCOLA


def the_card(card: Card) -> str:
    """Its name inside a sentence, with its article."""
    return _the_card(card, wording())


@cache
def _the_card(card: Card, _wording: Wording) -> str:
    return str(NAMES_IN_A_SENTENCE[card.rank]) % {**readers_words(), "suit": SUIT_NAMES[card.suit]}


def card_name(card: Card) -> str:
    """Its name as a label."""
    return _card_name(card, wording())


@cache
def _card_name(card: Card, _wording: Wording) -> str:
    # Translators: a card, such as "ace of coins".
    pattern = gettext("%(rank)s of %(suit)s")
    return pattern % {"rank": RANK_NAMES[card.rank], "suit": SUIT_NAMES[card.suit]}
