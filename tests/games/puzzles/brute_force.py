"""Endings solved again from a printed view, with nothing from the rule book."""

ORDER = "24567JCK3A"
POINTS = {"A": 11, "3": 10, "K": 4, "C": 3, "J": 2}
PACK = [rank + suit for suit in "oceb" for rank in ORDER]


def follower_wins(led, card, trump):
    if card[1] == led[1]:
        return ORDER.index(card[0]) > ORDER.index(led[0])
    return card[1] == trump


def swapped_for(face_up):
    return {"2": None}.get(face_up[0], ("7" if face_up[0] in POINTS else "2") + face_up[1])


def worth(*cards):
    return sum(POINTS.get(card[0], 0) for card in cards)


def sure_points(view):
    """For each card, the least that it ends with on any deal that fits, with best play after."""
    trump, face_up, turn, me = view["turned"][1], view["turned"], view["leader"], view["seat"]
    led, score, gone, taken = None, 0, set(), set()
    for move in view["moves"]:
        if move == "swap":
            taken.add(face_up)
            face_up = swapped_for(face_up)
            continue
        gone.add(move)
        if led is None:
            led, turn = move, 1 - turn
        else:
            turn = turn if follower_wins(led, move, trump) else 1 - turn
            led, score = None, score + worth(led, move) * (turn == me)
    unseen = set(PACK) - gone - set(view["hand"])
    stocks = [()]
    if len(gone) < 34:
        unseen.remove(face_up)
        stocks = [(card, face_up) for card in unseen - taken]

    def after(card, hands, turn, led, stock):
        """What seat `me` takes from here on, once `turn` has played this card."""
        hands = {**hands, turn: hands[turn] - {card}}
        if led is None:
            return best(hands, 1 - turn, card, stock)
        winner = turn if follower_wins(led, card, trump) else 1 - turn
        if stock:
            hands = {winner: hands[winner] | {stock[0]}, 1 - winner: hands[1 - winner] | {stock[1]}}
        return worth(led, card) * (winner == me) + best(hands, winner, None, ())

    def best(hands, turn, led, stock):
        ways = [after(card, hands, turn, led, stock) for card in hands[turn]]
        if stock and view["game"] == "brisca" and (given := swapped_for(stock[1])) in hands[turn]:
            swapped = {**hands, turn: hands[turn] - {given} | {stock[1]}}
            ways.append(best(swapped, turn, led, (stock[0], given)))
        return (max if turn == me else min)(ways, default=0)

    def on_deal(card, stock):
        return after(card, {me: set(view["hand"]), 1 - me: unseen - set(stock)}, me, led, stock)

    return {card: score + min(on_deal(card, stock) for stock in stocks) for card in view["hand"]}
