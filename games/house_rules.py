"""How a variant differs from its game's usual match, in the player's language."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.rules import Variant

SENTENCES = {
    "no_swap": _("The face-up card cannot be swapped."),
    "trick_before_swap": _("A trick must be won before swapping."),
    "no_talk": _("There is no talk: no signs, calls or phrases."),
    "signs": _("Partners make signs to each other."),
    "doubling": _("A target from 71 counts double, and from 81 treble."),
    "throwing_in": _(
        "A player with 4 card points or fewer may throw the deal in, "
        "and the next hand counts double."
    ),
}


def length_line(variant: Variant) -> str:
    length = variant.length
    if variant.is_chiamata:
        line = ngettext("The match is %(hands)s hand.", "The match is %(hands)s hands.", length)
    elif variant.plays_all:
        line = ngettext(
            "%(hands)s hand is played, and whoever wins it takes the match.",
            "All %(hands)s hands are played, and whoever wins most takes the match.",
            length,
        )
    else:
        line = ngettext("%(hands)s hand wins the match.", "%(hands)s hands win the match.", length)
    return line % {"hands": length}


def stake_line(stake: int) -> str:
    return gettext("This hand counts ×%(stake)d.") % {"stake": stake} if stake > 1 else ""


def label_of(variant: Variant) -> str:
    """For a line with room for two words. Signs and the length have words of their own there."""
    rules = {*variant.house_rules} - {"plays_all"}
    count = len(rules) + variant.trick_before_swap
    return gettext("House rules") if count > 1 else gettext("House rule") if count else ""


def options_in_words(variant: Variant) -> list[str]:
    return [str(sentence) for name, sentence in SENTENCES.items() if getattr(variant, name)]


def unusual_rules(variant: Variant) -> list[str]:
    options = options_in_words(variant)
    return options if variant.is_usual_length else [length_line(variant), *options]
