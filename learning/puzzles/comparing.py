"""The right card against a wrong one: a line for each on the same deal, and the case for each."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

import numpy as np
from django.core.cache import cache
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.costly_work import claim
from games.names import the_card
from games.puzzles.endings import best_line, wins_by_hidden_card, worst_deal
from games.puzzles.imagining import Imagined, Prospect, cards_won, imagine
from games.puzzles.posing import Position
from games.rules import Card, Hand, View
from games.rules.standing import HALF_THE_POINTS
from learning.puzzles import certainties
from learning.puzzles.playing import Line

KEPT_SECONDS = 3600
CLEAR_TENTHS = 2  # Two shares that are closer than this may differ only by chance.


class Case(NamedTuple):
    card: Card
    heading: str
    sentences: list[str]


@dataclass(frozen=True)
class Comparison(ABC):
    position: Position
    right: Card
    wrong: Card

    @staticmethod
    def of(line: Line) -> "Comparison":
        """Of a line that is over: where it went wrong, or else against the next best card."""
        position, played = line.turning_point
        wrongs = [card for card in position.figures if card not in position.right_cards]
        right, wrong = position.solution, played
        if played not in wrongs:
            right, wrong = played, max(wrongs, key=position.figures.__getitem__)
        return (Counted if position.exact else Judged)(position, right, wrong)

    @property
    def view(self) -> View:
        return self.position.view

    @property
    def need(self) -> str:
        points = self.view.public.points[self.view.side]
        words = ngettext(
            "With %(points)d already, your side needs %(more)d more point.",
            "With %(points)d already, your side needs %(more)d more points.",
            more := HALF_THE_POINTS + 1 - points,
        )
        return words % {"points": points, "more": more}

    @property
    def cases(self) -> list[Case]:
        headings = {self.right: _("Why %(card)s"), self.wrong: _("Why not %(card)s")}
        return [
            Case(
                card,
                heading % {"card": the_card(card)},
                list(
                    filter(None, [*self.certain(card), *self._outlook(card), self._verdict(card)])
                ),
            )
            for card, heading in headings.items()
        ]

    @property
    def premise(self) -> str:
        """What the player could know of the cards that the lines show."""
        if certainties.is_all_known(self.view):
            return _("Counting the cards gone tells you where all the others lie.")
        return self._supposition

    def gist(self, card: Card) -> str:
        """The most telling sentence of its case that rests on no hidden card."""
        view, right, wrong = self.view, self.right, self.wrong
        trick = certainties.this_trick(view, card)
        if card == wrong:
            spends = certainties.what_it_spends(view, wrong, right)
            return spends or (trick if wrong.points else self._verdict(wrong))
        is_worth_keeping = wrong.points or wrong.suit == view.public.trump
        keeps = certainties.what_it_keeps(view, right, wrong) if is_worth_keeping else ""
        is_ours = view.public.after(right).bottom_taker == view.seat
        draw = certainties.last_draw(view, right, wrong) if is_ours else ""
        return draw or certainties.reason_instead(view, right, wrong) or keeps or trick

    @abstractmethod
    def line(self, card: Card) -> list[Hand]:
        """Every position, from the one in which the card is to be played."""

    @property
    @abstractmethod
    def _supposition(self) -> str: ...

    @abstractmethod
    def _outlook(self, card: Card) -> list[str]: ...

    @abstractmethod
    def _verdict(self, card: Card) -> str:
        """How it fares, over all the ways in which the hidden cards could lie."""

    def certain(self, card: Card) -> list[str]:
        view, right, wrong = self.view, self.right, self.wrong
        other = wrong if card == right else right
        trick = certainties.this_trick(view, card)
        draw, lead = (
            certainties.last_draw(view, card, other),
            certainties.next_lead(view, card, other),
        )
        if card == wrong:
            sentences = [trick, draw, certainties.what_it_spends(view, wrong, right), lead]
        else:
            keeps = certainties.what_it_keeps(view, right, wrong)
            reason = certainties.reason_instead(view, right, wrong)
            sentences = [trick, draw, keeps, reason, lead]
        return list(filter(None, sentences))


class Counted(Comparison):
    """An exact ending, on the deal that is worst for the wrong card, as the player met it."""

    def line(self, card: Card) -> list[Hand]:
        return self._lines[card]

    @property
    def _supposition(self) -> str:
        words = _("You could not know which card lay face down. Suppose that it is %(card)s.")
        return words % {"card": the_card(self.line(self.right)[0].stock[0])}

    def gist(self, card: Card) -> str:
        return self._fate(card) if certainties.is_all_known(self.view) else super().gist(card)

    @cached_property
    def _lines(self) -> dict[Card, list[Hand]]:
        deal = worst_deal(self.view, self.wrong)
        return {card: best_line(deal, card) for card in (self.right, self.wrong)}

    def _outlook(self, card: Card) -> list[str]:
        return [self._fate(card), self._count(card)]

    def _fate(self, card: Card) -> str:
        """Of the richest card that changes sides between the lines."""
        view, end = self.view, self.line(card)[-1].public
        gained, lost = (cards_won(line[-1].public, view.side) for line in self._lines.values())
        prize = max(gained - lost, key=lambda each: (each.points, each.ordinal))
        trick = next(trick for trick in end.tricks if prize in trick.cards)
        taker = trick.cards[trick.winner != trick.leader]
        if trick.winner == view.seat and prize == taker:
            words = _("With best play, you bring home %(card)s, in a trick worth %(points)d.")
        elif trick.winner == view.seat:
            words = _(
                "With best play, you capture %(card)s with %(taker)s, in a trick worth %(points)d."
            )
        elif prize == taker:
            words = _(
                "With best play, your opponent brings home %(card)s, in a trick worth %(points)d."
            )
        else:
            words = _(
                "With best play, you lose %(card)s to %(taker)s, in a trick worth %(points)d."
            )
        return words % {"card": the_card(prize), "taker": the_card(taker), "points": trick.points}

    def _count(self, card: Card) -> str:
        view, end = self.view, self.line(card)[-1].public
        tricks = end.tricks[len(view.public.tricks) :]
        taken = [trick.points for trick in tricks if trick.winner == view.seat and trick.points]
        total = end.points[view.side]
        terms = " + ".join(map(str, [view.public.points[view.side], *taken]))
        if total > HALF_THE_POINTS:
            words = _("Against the best defence you end with %(sum)s, and win.")
        elif total == HALF_THE_POINTS:
            words = _("The best defence holds you to %(sum)s, which only ties.")
        else:
            words = _("The best defence holds you to %(sum)s, and you lose.")
        return words % {"sum": f"{terms} = {total}" if taken else total}

    def _verdict(self, card: Card) -> str:
        if certainties.is_all_known(self.view):
            return ""
        wins = wins_by_hidden_card(self.view, card)
        if all(wins):
            words = _("Whichever card lies face down, you are sure of at least %(points)d.")
        elif not any(wins):
            words = _("Whichever card lies face down, the best defence stops you winning.")
        else:
            words = _(
                "It is a gamble: of the %(possible)d cards that could lie face down, "
                "it is sure to win with only %(lucky)d."
            )
        counts = {"possible": len(wins), "lucky": sum(wins)}
        return words % {"points": self.position.figures[card], **counts}


class Judged(Comparison):
    """A matter of chances, with one imagined deal for an example."""

    def line(self, card: Card) -> list[Hand]:
        return self._imagined.deal.follow(self._prospect(card).example)

    @property
    def _supposition(self) -> str:
        return _(
            "You could not know the hidden cards. This is one way that they could lie, picked to "
            "show the difference."
        )

    @cached_property
    def _imagined(self) -> Imagined:
        """Raises `BusyError` while it is being worked out. Every step must show the same deal."""
        digest = sha256(repr((self.view, self.right, self.wrong)).encode())
        key = f"imagined:{digest.hexdigest()}"
        imagined: Imagined | None = cache.get(key)
        if imagined is None:
            with claim(key):
                rng = np.random.default_rng(list(digest.digest()))
                imagined = imagine(self.view, self.right, self.wrong, rng)
                cache.set(key, imagined, KEPT_SECONDS)
        return imagined

    def _prospect(self, card: Card) -> Prospect:
        return self._imagined.right if card == self.right else self._imagined.wrong

    def _outlook(self, card: Card) -> list[str]:
        return [self._trick_odds(card), self._fate(card), self._average(card)]

    def _verdict(self, card: Card) -> str:
        words = _("With a tie as half, it wins the hand about %(chance)d times in 100.")
        return words % {"chance": self.position.figures[card]}

    def _trick_odds(self, card: Card) -> str:
        is_finished = len(self.view.public.trick) + 1 == self.view.public.variant.players
        shares = self._imagined.right.takes_trick, self._imagined.wrong.takes_trick
        is_clear = abs(_tenths(shares[0]) - _tenths(shares[1])) >= CLEAR_TENTHS
        if is_finished or not is_clear or self._prospect(card).takes_trick == 1:
            return ""
        tenths = _tenths(self._prospect(card).takes_trick)
        words = {
            0: _("Your side seldom or never takes this trick."),
            10: _("Your side nearly always takes this trick."),
        }.get(tenths, _("Your side takes this trick in about %(tenths)d of 10 deals."))
        return words % {"tenths": tenths}

    def _fate(self, card: Card) -> str:
        """Of the card whose points most depend on the choice."""
        gained, lost = self._imagined.right.ends_with, self._imagined.wrong.ends_with
        clear = [c for c in gained if _tenths(gained[c]) - _tenths(lost[c]) >= CLEAR_TENTHS]
        if not clear:
            return ""
        prize = max(clear, key=lambda each: each.points * (gained[each] - lost[each]))
        tenths = _tenths(self._prospect(card).ends_with[prize])
        words = {
            0: _("Your side seldom or never ends up with %(card)s."),
            10: _("Your side always or nearly always ends up with %(card)s."),
        }.get(tenths, _("Your side ends up with %(card)s in about %(tenths)d of 10 deals."))
        return words % {"card": the_card(prize), "tenths": tenths}

    def _average(self, card: Card) -> str:
        words = ngettext(
            "On average your side ends with about %(points)d point.",
            "On average your side ends with about %(points)d points.",
            points := round(self._prospect(card).points),
        )
        return words % {"points": points}


def _tenths(share: float) -> int:
    return round(10 * share)
