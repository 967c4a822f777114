"""A hand of Brisca or Briscola: its stock, its swaps, and what partners tell each other."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.analysis.verdicts import Verdict
from games.names import SIGN_MEANINGS, the_card
from games.rules import SWAP, AnyMove, Card, Public, Standing, Swap, View
from games.rules.standing import lead_of
from matches.presenters import talk
from matches.presenters.presenter import Event, Marks, Presenter, ShownMove


class StockShown(NamedTuple):
    face_up: Card | None
    size: int


class SideShown(NamedTuple):
    key: str
    name: str
    points: int | None  # None for a player who prefers to count.
    hands_won: int
    hands_to_win: int | None  # None if all hands are played.


class StockPresenter(Presenter[View, Public]):
    templates = "matches/stock/"
    middle_part = "stock"
    has_open_sides = has_room_for_decider = True
    keys_line = gettext_lazy(
        "Keys 1, 2 and 3 play a card, and S swaps. "
        "The arrow keys move onto a card, and Enter plays it."
    )
    totals_label = gettext_lazy("Hands won")
    chance_label = pgettext_lazy("of winning", "Chance")
    chance_heading = gettext_lazy("Chance of winning")
    chance_legend = gettext_lazy("Chance of winning, trick by trick. Arrows mark errors.")
    chance_axis = ("100%", "50%", "0%")

    @staticmethod
    def total(total: int) -> str:
        return str(total)

    @staticmethod
    def figures(ours_first: Sequence[int]) -> str:
        return "–".join(map(str, ours_first))

    def hand_line(self, standing: Standing, deals: int, public: Public) -> str:
        if not standing.variant.plays_all:
            return _("Hand %(number)d") % {"number": deals}
        number = standing.hands_played + (not (public.is_over and public.winners))
        if number > standing.variant.length:
            return _("Extra hand")
        return _("Hand %(number)d of %(all)d") % {"number": number, "all": standing.variant.length}

    def scores(self, standing: Standing, points: Sequence[int | None]) -> tuple[SideShown, ...]:
        seating, won, variant = self.seating, standing.hands_won, standing.variant
        needed = None if variant.plays_all else variant.length
        return tuple(
            SideShown(seating.pile_of(n), seating.short_side_name(n), points[n], won[n], needed)
            for n in seating.sides
        )

    def middle(self, view: View) -> StockShown:
        return StockShown(view.public.face_up, view.public.stock_size)

    def marks(self, view: View, is_in_play: bool) -> dict[int, Marks]:
        partner = view.public.variant.partner_of(view.seat)
        if partner is None:
            return {}
        if not is_in_play:
            return {partner: Marks(view.partner or ())}
        calls = talk.calls_heard(view.public, self.seating)
        partners = Marks(view.partner or (), view.signs or (), calls.get(partner, ""))
        return {seat: Marks(call=words) for seat, words in calls.items()} | {partner: partners}

    def news(self, views: Sequence[View]) -> str:
        lines = talk.apology_line(views, self.seating), self._swaps_line(views)
        return " ".join(filter(None, lines))

    def calls_said(self, public: Public, since: int = 0) -> list[str]:
        sayings = talk.said_out_of_turn(public, self.seating, since)
        return [saying.sentence(self.seating) for saying in sayings]

    def signs_line(self, view: View) -> str:
        if view.signs is None or (partner := view.public.variant.partner_of(view.seat)) is None:
            return ""
        meanings = ", ".join(str(SIGN_MEANINGS[sign]) for sign in view.signs)
        name = self.seating.names[partner]
        return _("%(name)s signs: %(signs)s.") % {"name": name, "signs": meanings}

    def seen_line(self, views: Sequence[View]) -> str:
        if len(views) > 1:
            return self._swaps_line(views)
        public, words = views[0].public, _("%(name)s holds %(card)s.")
        if not (public.stock_size or public.variant.has_partners):
            return ""  # The opponent holds all that have not gone.
        return " ".join(
            words % {"name": self.seating.names[seat], "card": the_card(card)}
            for card, seat in public.known_holders.items()
            if card in views[0].unseen
        )

    def deal_event(self, view: View) -> Event:
        turned, place = view.public.turned, self.seating.places[view.public.leader]
        words = {"turned": the_card(turned), "cards": ", ".join(map(the_card, view.hand))}
        if self.seating.you is None:
            return Event("deal", place, (turned,), _("Turned up: %(turned)s.") % words)
        sentence = _("Turned up: %(turned)s. Your cards: %(cards)s.") % words
        return Event("deal", place, (turned,), sentence)

    def event_without_a_card(self, before: Public, move: AnyMove) -> Event:
        swap = before.after(SWAP).swaps[-1]
        place, sentence = self.seating.places[swap.seat], self._swap_sentence(swap)
        return Event("swap", place, (swap.gave, swap.took), sentence, sentence)

    def move_without_a_card(self, before: Public, move: AnyMove) -> ShownMove:
        swap = before.after(SWAP).swaps[-1]
        words = {"gave": the_card(swap.gave), "took": the_card(swap.took)}
        return ShownMove(move, swap.took, _("swap: %(gave)s for %(took)s") % words)

    def events_with_the_card(self, before: Public, after: Public) -> Iterator[Event]:
        place = self.seating.places[before.turn]
        for saying in talk.said_with_the_card(before, after, self.seating) if after.calls else ():
            yield Event("say", place, (), saying.sentence(self.seating), saying.words)

    def events_after_the_trick(self, before: Public, after: View) -> Iterator[Event]:
        public, seating = after.public, self.seating
        for steps in public.variant.seats if before.stock_size else ():
            seat = public.variant.seat_after(public.turn, steps)
            is_face_up = not public.stock_size and steps == public.variant.players - 1
            kind, place = "take" if is_face_up else "draw", seating.places[seat]
            if seat == seating.you:
                drawn = after.hand[-1]
                sentence = _("You draw %(card)s.") % {"card": the_card(drawn)}
                yield Event(kind, place, (drawn,), sentence)
            elif is_face_up:
                sentence = _("%(name)s draws the face-up card.") % {"name": seating.names[seat]}
                yield Event(kind, place, (), sentence)
            else:
                yield Event(kind, place)

    def tie_line(self, public: Public) -> str:
        return _("A tie: this hand counts for nobody")

    def ending_line(self, public: Public) -> str:
        points = self.figures(self.seating.ours_first(public.points))
        return _("The hand ends %(points)s.") % {"points": points}

    def final_points(self, public: Public) -> tuple[int, ...]:
        return self.seating.ours_first(public.points)

    def margin(self, public: Public) -> int:
        return abs(lead_of(public.points, self.seating.sides[0]))

    def points_line(self, public: Public) -> str:
        ours, *others = self.seating.ours_first(public.points)
        return _("Points: %(ours)d to %(theirs)d.") % {"ours": ours, "theirs": max(others)}

    def amount(self, amount: float) -> str:
        return floatformat(amount, 0).replace("-", "−")

    def chance(self, chance: float) -> str:
        return f"{floatformat(chance, 0)}%"

    def chance_line(self, chance: float) -> str:
        return _("Chance of winning: %(chance)s in 100") % {"chance": floatformat(chance, 0)}

    def loss_line(self, verdict: Verdict) -> str:
        loss = verdict.loss
        words = {"loss": floatformat(loss.mean, 0), "margin": floatformat(loss.margin, 0)}
        if verdict.exact:
            return _("The chance of winning the hand fell by exactly %(loss)s in 100.") % words
        line = _(
            "The chance of winning the hand fell by about %(loss)s in 100, give or take %(margin)s."
        )
        return line % words

    def _swaps_line(self, views: Sequence[View]) -> str:
        """Those made since the viewer last played a card."""
        swaps, told = views[-1].public.swaps, 0
        for before, after in pairwise(views if swaps else ()):
            if before.legal and isinstance(after.public.moves[-1], Card):
                told = len(before.public.swaps)
        return " ".join(map(self._swap_sentence, swaps[told:]))

    def _swap_sentence(self, swap: Swap) -> str:
        name = self.seating.names[swap.seat]
        words = {"name": name, "gave": the_card(swap.gave), "took": the_card(swap.took)}
        if swap.seat == self.seating.you:
            return _("You swapped %(gave)s for %(took)s.") % words
        return _("%(name)s swapped %(gave)s for %(took)s.") % words
