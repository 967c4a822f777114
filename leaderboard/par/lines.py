"""One hand as a player played it and as Hard did, a trick at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self, cast

from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext as _

from games.rules import Card, Hand, Swap, Trick, parse_move
from leaderboard.models import Challenge, Par
from matches.models import Match, StoredHand
from matches.records import played_out
from matches.review.felt import Link


@dataclass(frozen=True)
class TrickPlayed:
    """From seat 0."""

    trick: Trick
    held: tuple[Card, ...]  # As its card was chosen.
    swaps: tuple[Swap, ...]
    face_up: Card | None
    points: tuple[int, ...]  # Afterwards, by side.

    @classmethod
    def of(cls, positions: list[Hand], number: int) -> Self:
        during = [each for each in positions if len(each.public.tricks) == number - 1]
        after = next(each.public for each in positions if len(each.public.tricks) == number)
        choosing = [each for each in during if each.public.turn == 0][-1]
        swaps = after.swaps[len(during[0].public.swaps) :]
        return cls(after.tricks[-1], choosing.held[0], swaps, choosing.public.face_up, after.points)

    @property
    def led(self) -> bool:
        return self.trick.leader == 0

    @property
    def won(self) -> bool:
        return self.trick.winner == 0

    @property
    def own(self) -> Card:
        return self.trick.cards[0 if self.led else 1]

    @property
    def computers(self) -> Card:
        return self.trick.cards[1 if self.led else 0]


@dataclass(frozen=True)
class TwoLines:
    stored: StoredHand
    own: list[Hand]
    pars: list[Hand]

    @classmethod
    def of(cls, match: Match, par: Par) -> Iterator[Self]:
        """The hands that both played out, so that resigning still reveals no deck."""
        for stored, moves in zip(played_out(match), par.moves, strict=False):
            own = cast(list[Hand], stored.replay(match.variant))  # No challenge is of chiamata.
            yield cls(stored, own, own[0].follow(map(parse_move, moves.split())))

    @cached_property
    def parting(self) -> int | None:
        """The number of the trick in which they first differ."""
        pairs = zip(self.own, self.own[1:], self.pars[1:], strict=False)
        apart = (before for before, own, pars in pairs if own.public.moves != pars.public.moves)
        return next((len(before.public.tricks) + 1 for before in apart), None)

    @property
    def points(self) -> tuple[int, int]:
        return self.own[-1].public.points[0], self.pars[-1].public.points[0]

    @property
    def url(self) -> str:
        return self.url_of(self.parting or 1)

    def url_of(self, trick: int) -> str:
        return reverse("leaderboard:par", args=[self.stored.match_id, self.stored.number, trick])


@dataclass(frozen=True)
class Step:
    hands: list[TwoLines]
    hand: TwoLines
    number: int  # Of the trick.

    @classmethod
    def at(cls, match: Match, par: Par, hand: int, trick: int) -> Self:
        hands = list(TwoLines.of(match, par))
        if not (1 <= hand <= len(hands) and 1 <= trick <= match.variant.tricks_in_hand):
            raise Http404
        return cls(hands, hands[hand - 1], trick)

    @property
    def own(self) -> TrickPlayed:
        return TrickPlayed.of(self.hand.own, self.number)

    @property
    def pars(self) -> TrickPlayed:
        return TrickPlayed.of(self.hand.pars, self.number)

    @property
    def trump(self) -> str:
        return self.hand.own[0].public.trump

    @cached_property
    def trick_urls(self) -> list[str]:
        tricks = self.hand.own[-1].public.tricks
        return [self.hand.url_of(number) for number, _ in enumerate(tricks, start=1)]

    @property
    def hand_urls(self) -> dict[int, str]:
        return {each.stored.number: each.url for each in self.hands}

    @property
    def steps(self) -> list[Link]:
        """After the last trick comes the parting of the next hand."""
        earlier = self.trick_urls[: self.number - 1]
        later = [*self.trick_urls[self.number :], self.hand_urls.get(self.hand.stored.number + 1)]
        return [
            Link("previous-trick", _("Previous trick"), earlier[-1] if earlier else None),
            Link("next-trick", _("Next trick"), later[0]),
        ]


def first_parting_url(match: Match, challenge: Challenge) -> str | None:
    """None while the challenge is open: whoever is yet to play could copy the line."""
    if not (challenge.is_closed and match.points):
        return None
    par = getattr(challenge, "par", None)  # If there is none yet, the page itself has it played.
    parted = (each.url for each in (TwoLines.of(match, par) if par else ()) if each.parting)
    return next(parted, reverse("leaderboard:par", args=[match.pk, 1, 1]))
