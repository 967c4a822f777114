"""A hand of chiamata: its auction, its secret partner, and its game points."""

from collections.abc import Iterator, Sequence

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.analysis.verdicts import EVEN, GAME_POINT, Verdict
from games.house_rules import stake_line
from games.names import bid_name, the_card
from games.rules import AnyMove, Bid, Card, ChiamataPublic, ChiamataView, Standing
from games.rules.cards import PACK_POINTS, in_suits
from games.rules.chiamata.auction import BIDS, PASS, THROW_IN
from games.templatetags.figures import signed
from matches.presenters.auction import Bidder, BidShown, BidsOffered, Contract, SheetLine
from matches.presenters.presenter import Event, Marks, Presenter, ShownMove

BIDS_AT_HAND = 10  # The rest take a second tap.
BIDS_RECALLED = 4  # Of each seat.


class ChiamataPresenter(Presenter[ChiamataView, ChiamataPublic]):
    templates = "matches/chiamata/"
    stylesheets = ("css/table/auction.css",)
    middle_part = "contract"
    has_open_sides = has_room_for_decider = False
    keys_line = gettext_lazy(
        "Keys 1 to 8 play a card. The arrow keys move onto a card or a bid, and Enter plays it."
    )
    totals_label = chance_label = gettext_lazy("Game points")
    chance_heading = chart_title = gettext_lazy("Game points expected")
    chance_legend = gettext_lazy("Game points expected, move by move. Arrows mark errors.")
    chance_axis = ("+2", "0", "−2")

    @staticmethod
    def total(total: int) -> str:
        return signed(total)

    @staticmethod
    def figures(ours_first: Sequence[int]) -> str:
        return signed(ours_first[0])

    def hand_line(self, standing: Standing, deals: int, public: ChiamataPublic) -> str:
        is_counted = public.is_over and any(public.result)
        number = standing.hands_played + (not is_counted)  # A passed deal is no hand.
        return _("Hand %(number)d of %(all)d") % {"number": number, "all": standing.variant.length}

    def scores(self, standing: Standing, points: Sequence[int | None]) -> tuple[SheetLine, ...]:
        played, totals = [scores for scores in standing.points if any(scores)], standing.totals
        winners, conceded = standing.winners, standing.conceded
        return tuple(
            SheetLine(
                self.seating.short_names[seat],
                tuple(scores[seat] for scores in played),
                totals[seat],
                seat in winners,
                seat in conceded,
            )
            for seat in self.seating.sides
        )

    def middle(self, view: ChiamataView) -> Contract:
        auction = view.public.auction
        if auction.caller is None:
            return Contract(stake=view.public.stake)
        caller, bid = self.seating.short_names[auction.caller], bid_name(BIDS[auction.level])
        partner_line, stake = self._partner_line(view), view.public.stake
        return Contract(caller, bid, auction.called, auction.target, partner_line, stake)

    def marks(self, view: ChiamataView, is_in_play: bool) -> dict[int, Marks]:
        public = view.public
        return {
            seat: Marks(role="caller" if seat == public.auction.caller else "partner")
            for seat in (public.callers if public.trump else ())
        }

    def news(self, views: Sequence[ChiamataView]) -> str:
        """Who the partner is, from when the called card falls until the viewer's next card."""
        view = views[-1]
        if view.public.partner is None:
            return ""
        since = [each for each in views[:-1] if each.public.partner is not None]
        has_played = any(each.public.turn == view.seat for each in since)
        return "" if has_played else self._unmasking(view.public.partner, view.public)

    def in_order(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return in_suits(cards)  # Eight are too many to bid on unsorted.

    def bidders(self, public: ChiamataPublic) -> tuple[Bidder, ...]:
        """In the order in which they speak."""

        def shown(seat: int) -> Bidder:
            bids = [bid for speaker, bid in public.auction.said if speaker == seat]
            labels = tuple(BidShown.of(bid).label for bid in bids[-BIDS_RECALLED:])
            place, name = self.seating.places[seat], self.seating.short_names[seat]
            return Bidder(place, name, labels, PASS in bids, seat == public.auction.caller)

        return () if public.trump else tuple(map(shown, public.variant.sides_from(public.leader)))

    def bids_offered(self, view: ChiamataView, hinted: AnyMove | None) -> BidsOffered | None:
        doubling = view.public.variant.doubling
        bids = tuple(BidShown.of(bid, hinted, doubling) for bid in view.public.auction.legal)
        return BidsOffered(bids[: 1 + BIDS_AT_HAND], bids[1 + BIDS_AT_HAND :]) if bids else None

    def deal_event(self, view: ChiamataView) -> Event:
        sentence = _("Your cards: %(cards)s.") % {"cards": ", ".join(map(the_card, view.hand))}
        place = self.seating.places[view.public.leader]
        return Event("deal", place, (), sentence if view.hand else "")

    def event_without_a_card(self, before: ChiamataPublic, move: AnyMove) -> Event:
        bid, seat = BidShown.of(Bid(move)), before.turn
        place, is_own = self.seating.places[seat], seat == self.seating.you
        words = {"name": self.seating.names[seat], "bid": bid.name}
        if move == THROW_IN:
            return Event("bid", place, (), self._throwing_in(seat), bid.label)
        if called := before.auction.after(bid.move).called:
            sentence = _("You call %(card)s.") if is_own else _("%(name)s calls %(card)s.")
            sentence %= words | {"card": the_card(called)}
            return Event("call", place, (), sentence, sentence)
        if move == PASS:
            sentence = _("You pass.") if is_own else _("%(name)s passes.")
        else:
            sentence = _("You bid: %(bid)s.") if is_own else _("%(name)s bids: %(bid)s.")
        return Event("bid", place, (), sentence % words, bid.label)

    def move_without_a_card(self, before: ChiamataPublic, move: AnyMove) -> ShownMove:
        return ShownMove(move, None, bid_name(Bid(move)))

    def events_with_the_card(
        self, before: ChiamataPublic, after: ChiamataPublic
    ) -> Iterator[Event]:
        if after.moves[-1] == after.auction.called:
            sentence = self._unmasking(before.turn, after)
            yield Event("unmask", self.seating.places[before.turn], (), sentence, sentence)

    def tie_line(self, public: ChiamataPublic) -> str:
        if public.auction.is_thrown_in:
            return _("Thrown in: nobody scores")
        return _("Everybody passed: nobody scores")

    def ending_line(self, public: ChiamataPublic) -> str:
        return self.contract_line(public) if public.winners else self.tie_line(public)

    def final_points(self, public: ChiamataPublic) -> tuple[int, ...]:
        callers, others = public.callers_points, PACK_POINTS - public.callers_points
        return (callers, others) if self.seating.viewer in public.callers else (others, callers)

    def margin(self, public: ChiamataPublic) -> int:
        spare = public.callers_points - public.auction.target
        return spare + 1 if spare >= 0 else -spare  # The point that reaches the target wins.

    def contract_line(self, public: ChiamataPublic) -> str:
        callers = sorted(public.callers, key=lambda seat: seat != public.auction.caller)
        if not callers:
            thrower = self._throwing_in(public.turn) if public.auction.is_thrown_in else ""
            next_hand = _("The next hand counts double.") if public.doubles_next else ""
            return f"{thrower} {next_hand}".strip()
        line = _("%(names)s: %(taken)d, with %(target)d points needed.") % {
            "names": " + ".join(self.seating.names[seat] for seat in callers),
            "taken": public.callers_points,
            "target": public.auction.target,
        }
        return f"{line} {stake_line(public.stake)}".strip()

    def amount(self, amount: float) -> str:
        return floatformat(amount / GAME_POINT, 2).replace("-", "−")

    def chance(self, chance: float) -> str:
        return "+" * (chance > EVEN) + self.amount(chance - EVEN)

    def chance_line(self, chance: float) -> str:
        return f"{self.chance_heading}: {self.chance(chance)}"

    def loss_line(self, verdict: Verdict) -> str:
        words = {"loss": self.amount(verdict.loss.mean), "margin": self.amount(verdict.loss.margin)}
        return _("It cost about %(loss)s game points, give or take %(margin)s.") % words

    def _partner_line(self, view: ChiamataView) -> str:
        public, holder = view.public, view.holder
        if holder is None:
            return _("Partner: a secret")
        if holder == public.auction.caller:
            return _("No partner")
        if public.partner is None and holder == self.seating.you:
            return _("You are the secret partner")
        return _("Partner: %(name)s") % {"name": self.seating.short_names[holder]}

    def _throwing_in(self, seat: int) -> str:
        if seat == self.seating.you:
            return _("You throw the deal in.")
        return _("%(name)s throws the deal in.") % {"name": self.seating.names[seat]}

    def _unmasking(self, partner: int, public: ChiamataPublic) -> str:
        is_own, words = partner == self.seating.you, {"name": self.seating.names[partner]}
        if partner == public.auction.caller:
            alone = _("You are playing alone!") if is_own else _("%(name)s is playing alone!")
            return alone % words
        if is_own:
            return _("Now everybody knows that you are the partner!")
        return _("%(name)s is the partner!") % words
