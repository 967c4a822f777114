"""The lesson's set cards and its words. Coins are trumps throughout, and the pupil has seat 0."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.rules import Game
from games.suit_words import sentence

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, kw_only=True)
class Step:
    title: "StrOrPromise"
    task: "StrOrPromise"
    outcome: "StrOrPromise"
    hand: str
    before: str = ""  # The moves before the pupil's: of the trick, or in chiamata of the hand,
    after: str = ""  # and after it.
    face_up: str = "6o"
    tricks_played: int = 0
    partner_talks: bool = False  # With signs, and by calling for a load.
    wrong: "dict[str, StrOrPromise]" = field(default_factory=dict)  # Any other move is right.
    right: str = ""  # Or, among many moves, the only right one,
    otherwise: "StrOrPromise" = ""  # and what is said of the rest.
    only_in: Game | None = None

    def correction_of(self, move: str) -> "StrOrPromise":
        return self.wrong.get(move, "" if move == self.right else self.otherwise)


STEPS = [
    Step(
        title=_("The aim"),
        task=_(
            "You each play one card, and the better card takes both: that is a trick. Tap any card."
        ),
        outcome=_(
            "Yours was higher, so you get the trick and its points. The pack holds 120: take more "
            "than 60 to win."
        ),
        hand="Jc Cc Kc",
        after="4c",
    ),
    Step(
        title=_("Who takes a trick"),
        task=sentence(
            _(
                "The first card sets the suit, here %(cups)s, and the highest card of that suit "
                "wins. Beat this five."
            )
        ),
        outcome=sentence(
            _(
                "Yours. You may always play any card you like, but the king of %(clubs)s would "
                "have lost this trick."
            )
        ),
        hand="4c Kb 7c",
        before="5c",
        wrong={
            "4c": sentence(_("That is the four of %(cups)s, which is lower than the five.")),
            "Kb": sentence(
                _("A king is high, but this is the king of %(clubs)s, and %(cups)s were led.")
            ),
        },
    ),
    Step(
        title=_("Trumps"),
        task=sentence(
            _(
                "The face-up card shows %(coins)s, so %(coins)s are trumps: they beat every other"
                " suit. Take this ace."
            )
        ),
        outcome=_("Even a low trump beats an ace of another suit. That is 11 points for you."),
        hand="Ke 4o Ac",
        before="Ae",
        wrong={
            "Ke": sentence(
                _("Nothing in %(swords)s beats the ace. Look for one of the %(coins)s.")
            ),
            "Ac": _("An ace of another suit cannot win, and you would lose it too."),
        },
    ),
    Step(
        title=_("What cards are worth"),
        task=sentence(
            _(
                "From the top: ace 11 points, three 10, king 4, %(knight_as_drawn)s 3, jack 2, "
                "the rest nothing. Beat this king."
            )
        ),
        outcome=_(
            "In its suit the three is second only to the ace. The order is always under “?” or "
            "beside the table."
        ),
        hand="7b 3b Cb",
        before="Kb",
        wrong={
            "7b": _("The seven is a bigger number, but it ranks below the jack."),
            "Cb": sentence(_("%(the_knight)s ranks just below the king.")),
        },
    ),
    Step(
        title=_("Giving nothing away"),
        task=_("There are no points in this trick. Lose it as cheaply as you can."),
        outcome=_(
            "It cost you nothing, and your trump is waiting for a trick with an ace or a three in "
            "it."
        ),
        hand="3c Ko 4b",
        before="5e",
        wrong={
            "3c": _("That would hand over 10 points."),
            "Ko": _("It would win, but a trump is wasted on an empty trick."),
        },
    ),
    Step(
        title=_("Leading"),
        task=_(
            "Whoever takes a trick leads the next. Any lead may be trumped, so risk as little as "
            "you can."
        ),
        outcome=_(
            "Lead cards that score nothing. Keep aces and threes for when you play last and can "
            "see that they win."
        ),
        hand="Ac 4o 5e",
        after="7e",
        wrong={
            "Ac": _("Any trump would take your 11 points."),
            "4o": _("Keep your trump for catching an ace or a three."),
        },
    ),
    Step(
        title=_("The swap"),
        task=sentence(
            _(
                "In Brisca the seven of trumps may be swapped for a face-up ace, three, king, "
                "%(knight)s or jack. Take that ace."
            )
        ),
        outcome=_(
            "The best card in the pack is yours, and it is still your turn. The two of trumps "
            "swaps for a 4, 5, 6 or 7."
        ),
        hand="7o 4c 5b",
        face_up="Ao",
        wrong=dict.fromkeys(("7o", "4c", "5b"), _("Press SWAP first, before you play a card.")),
        only_in=Game.BRISCA,
    ),
    Step(
        title=_("The draw"),
        task=_(
            "After a trick its winner draws first. Two cards are left, and the last is the face-up "
            "ace. Get it."
        ),
        outcome=_(
            "Losing an empty trick got you the ace of trumps. With nothing left to draw, three "
            "last tricks remain."
        ),
        hand="7c 4e Jc",
        before="5c",
        face_up="Ao",
        tricks_played=16,
        wrong=dict.fromkeys(
            ("7c", "Jc"), _("That wins, so you would draw first and leave the ace behind.")
        ),
    ),
    Step(
        title=_("Loading a partner"),
        task=_(
            "Four play in pairs. Your partner, opposite, is winning this trick, and you play last: "
            "give it all you can."
        ),
        outcome=_("Well loaded: 15 points for your side."),
        hand="6e Ab 4o",
        before="5c Kc 4e",
        wrong={
            "6e": _("The trick is safe, and this adds no points to it."),
            "4o": _("It is your side’s trick already, so keep your trump."),
        },
    ),
    Step(
        title=_("Signs and calls"),
        task=_(
            "Pursed lips are a sign, for you alone: the ace of trumps. Everybody hears the call. "
            "Trust your partner."
        ),
        outcome=_(
            "You can call too: in a match, tap “Load it!” and then your card. That is all you need "
            "to start."
        ),
        hand="3b 6c 4o",
        before="4e",
        after="5e Ao",
        tricks_played=1,
        partner_talks=True,
        wrong={
            "6c": _("Nothing beats the ace of trumps, so your points are safe."),
            "4o": _("Your partner will take the trick, so keep your trump."),
        },
    ),
]
