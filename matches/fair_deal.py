"""Checking a revealed deck against the fingerprint that was shown before the hand."""

import re
from dataclasses import dataclass
from urllib.parse import urlencode

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.rules import Card, Game, MalformedError, Variant
from games.rules.shuffle import fingerprint, hand_salt, shuffled_deck
from games.rules.variant import TABLE_SIZES
from games.suit_words import sentence
from matches.models import StoredHand

EXAMPLE_SEED = "an example"
PACKS = [sorted(Variant(Game.BRISCA, players).pack) for players in TABLE_SIZES]
AS_TYPED = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}


@dataclass(frozen=True)
class Deal:
    """A salt of hex digits and real cards: nothing that a shell could take for a command."""

    salt: str
    deck: tuple[Card, ...]

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.salt, self.deck)

    @property
    def shell_line(self) -> str:
        return f"printf %s '{self.salt} {' '.join(self.deck)}' | sha256sum"

    @property
    def check_url(self) -> str:
        query = {"fingerprint": self.fingerprint, "salt": self.salt, "deck": " ".join(self.deck)}
        return f"{reverse('matches:fair_deal')}?{urlencode(query)}#check"


EXAMPLE = Deal(hand_salt(EXAMPLE_SEED, 1), shuffled_deck(EXAMPLE_SEED, 1))


def check_url(stored: StoredHand) -> str:
    """It reveals the deck, so it is only for a hand that was played out."""
    return Deal(stored.salt, stored.cards).check_url


class CheckForm(forms.Form):
    """static/js/fair-deal.js reads what is typed in the same way."""

    fingerprint = forms.RegexField(
        r"\A[0-9a-fA-F]{64}\Z",
        strip=True,
        label=_("Fingerprint"),
        help_text=_("As the table showed it before the first card."),
        error_messages={"invalid": _("A fingerprint is 64 characters, from 0–9 and a–f.")},
        widget=forms.Textarea({"rows": 3, **AS_TYPED}),
    )
    salt = forms.RegexField(
        r"\A[0-9a-fA-F]{1,128}\Z",
        strip=True,
        # Translators: the random number that is hashed with the deck.
        label=_("Salt"),
        error_messages={"invalid": _("A salt is written with 0–9 and a–f only.")},
        widget=forms.TextInput(AS_TYPED),
    )
    deck = forms.CharField(
        max_length=1000,
        label=_("Deck"),
        help_text=_("The cards in the order dealt."),
        widget=forms.Textarea({"rows": 5, **AS_TYPED}),
    )

    def clean_deck(self) -> tuple[Card, ...]:
        deck = []
        # Quotes, commas and brackets pass, so that a deck can be pasted from a record.
        for code in re.findall(r"""[^\s,"'\[\]]+""", self.cleaned_data["deck"]):
            try:
                deck.append(Card(code))
            except MalformedError:
                message = gettext("“%(code)s” is not a card.")
                raise forms.ValidationError(message, params={"code": code[:12]}) from None
        if sorted(deck) not in PACKS:
            raise forms.ValidationError(
                sentence(
                    _(
                        "A deck holds each of the 40 cards once. Three play without the two of "
                        "%(cups)s, and six with no twos."
                    )
                )
            )
        return tuple(deck)

    @property
    def deal(self) -> Deal | None:
        if not self.is_valid():
            return None
        return Deal(self.cleaned_data["salt"].lower(), self.cleaned_data["deck"])

    @property
    def agrees(self) -> bool:
        deal = self.deal
        return deal is not None and deal.fingerprint == self.cleaned_data["fingerprint"].lower()
