"""The lesson of chiamata, for somebody who knows how tricks are taken. The pupil has seat 0."""

from django.utils.translation import gettext_lazy as _

from games.suit_words import sentence
from learning.lesson.steps import Step

STRONG_IN_CUPS = "Ac Kc Cc 6c 4c 3o 5e 2b"
WITH_THE_THREE = "3c 5c Ao 4o Ke 6e 7b 2b"

STEPS = [
    Step(
        title=_("The auction"),
        task=sentence(
            _(
                "A bid names a card that you want on your side. The ace has been bid, so go "
                "lower: bid the best of the %(cups)s that you lack."
            )
        ),
        outcome=_("Each bid names a lower card. The others have passed, so you are the caller."),
        hand=STRONG_IN_CUPS,
        before="bid:A pass",
        after="pass pass pass",
        right="bid:3",
        otherwise=sentence(
            _(
                "You have the ace, the king and %(the_knight)s of %(cups)s. What you lack is the "
                "three."
            )
        ),
    ),
    Step(
        title=_("Naming trumps"),
        task=_("The caller names a suit, which is trumps. Choose your strongest."),
        outcome=sentence(
            _(
                "Whoever holds the three of %(cups)s is now your partner, and only they know it. "
                "Together you need 61 points."
            )
        ),
        hand=STRONG_IN_CUPS,
        before="bid:3 pass pass pass pass",
        right="trump:c",
        otherwise=sentence(_("Five of your eight cards are %(cups)s.")),
    ),
    Step(
        title=_("When to pass"),
        task=_("A new deal, with two cards of each suit. A caller needs about four trumps."),
        outcome=_("A pass is final. With two aces you may well be called, and win as the partner."),
        hand="Ao 4o Jc 5c Ae 6e 7b 2b",
        before="bid:A",
        right="pass",
        otherwise=_("No suit of yours is long enough to be trumps."),
    ),
    Step(
        title=_("The secret partner"),
        task=_(
            "You hold the called three, so you are the partner. The caller’s ace of trumps has "
            "this trick: add all you can."
        ),
        outcome=_("That is 11 more for your side, though the others may now suspect you."),
        hand=WITH_THE_THREE,
        before="bid:3 pass pass pass pass trump:c Ac 4e 5b 6o",
        right="Ao",
        otherwise=_("Keep your trumps, and give the card that is worth the most."),
    ),
    Step(
        title=_("The unmasking"),
        task=_("A defender’s king of trumps is taking 25 points. Show who you are."),
        outcome=_(
            "If your side gets 61, the caller scores 2, you 1, and each of the others −1. If not, "
            "it is the other way round."
        ),
        hand=WITH_THE_THREE,
        before="bid:3 pass pass pass pass trump:c 4b Ae 3o Kc",
        right="3c",
        otherwise=_("Only your three of trumps beats that king."),
    ),
]
