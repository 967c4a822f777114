"""A hand's analysis as it is stored. Its words are fixed here, whatever the code calls things.

To change them, raise `FORMAT`, and go on reading every earlier one.
"""

from typing import Any

from games.analysis.verdicts import Estimate, HandAnalysis, Verdict
from games.bots.reasons import Reason
from games.rules import parse_any_move

Json = dict[str, Any]

FORMAT = 1
REASONS = {
    "swap": Reason.SWAP,
    "last_card": Reason.LAST_CARD,
    "wins_hand": Reason.WINS_HAND,
    "asked_for": Reason.ASKED_FOR,
    "counted": Reason.COUNTED,
    "loads_partner": Reason.LOADS_PARTNER,
    "backs_partner": Reason.BACKS_PARTNER,
    "leaves_to_partner": Reason.LEAVES_TO_PARTNER,
    "ducks_for_face_up": Reason.DUCKS_FOR_FACE_UP,
    "takes_without_trump": Reason.TAKES_WITHOUT_TRUMP,
    "trumps_rich_trick": Reason.TRUMPS_RICH_TRICK,
    "takes_points": Reason.TAKES_POINTS,
    "unbeatable": Reason.UNBEATABLE,
    "takes_the_lead": Reason.TAKES_THE_LEAD,
    "safe_lead": Reason.SAFE_LEAD,
    "cheapest_lead": Reason.CHEAPEST_LEAD,
    "keeps_heavy_cards": Reason.KEEPS_HEAVY_CARDS,
    "saves_trumps": Reason.SAVES_TRUMPS,
    "gives_nothing": Reason.GIVES_NOTHING,
    "gives_least": Reason.GIVES_LEAST,
    "keeps_trumps": Reason.KEEPS_TRUMPS,
    "lowest_trump": Reason.LOWEST_TRUMP,
    "worth_a_bid": Reason.WORTH_A_BID,
    "not_worth_a_bid": Reason.NOT_WORTH_A_BID,
    "poor_hand": Reason.POOR_HAND,
    "longest_suit": Reason.LONGEST_SUIT,
    "judgement": Reason.JUDGEMENT,
}
_REASON_WORDS = {reason: word for word, reason in REASONS.items()}


def dump(hand: HandAnalysis) -> Json:
    return {
        "format": FORMAT,
        "points": list(hand.points),
        "verdicts": [_dump_verdict(verdict) for verdict in hand.verdicts],
        "edges": [_dump_estimate(edge) for edge in hand.edges],
    }


def parse(stored: Json) -> HandAnalysis:
    if (version := stored.get("format", 1)) > FORMAT:
        raise ValueError(f"analysis format {version} is from a later release")
    return HandAnalysis(
        points=tuple(stored["points"]),
        verdicts=tuple(map(_parse_verdict, stored["verdicts"])),
        edges=tuple(map(_parse_estimate, stored["edges"])),
    )


def _dump_verdict(verdict: Verdict) -> Json:
    return {
        "index": verdict.index,
        "seat": verdict.seat,
        "played": verdict.played,
        "chance": verdict.chance,
        "better": verdict.better,
        "loss": _dump_estimate(verdict.loss),
        "reason": verdict.reason and _REASON_WORDS[verdict.reason],
        "other_losses": [[move, _dump_estimate(loss)] for move, loss in verdict.other_losses],
        "mattered": verdict.mattered,
        "exact": verdict.exact,
        "points_lost": verdict.points_lost,
    }


def _parse_verdict(stored: Json) -> Verdict:
    return Verdict(
        index=stored["index"],
        seat=stored["seat"],
        played=parse_any_move(stored["played"]),
        chance=stored["chance"],
        better=stored["better"] and parse_any_move(stored["better"]),
        loss=_parse_estimate(stored["loss"]),
        reason=stored["reason"] and REASONS[stored["reason"]],
        # Earlier releases kept none.
        other_losses=tuple(
            (parse_any_move(move), _parse_estimate(loss))
            for move, loss in stored.get("other_losses", ())
        ),
        mattered=stored["mattered"],
        exact=stored["exact"],
        points_lost=stored["points_lost"],
    )


def _dump_estimate(estimate: Estimate) -> Json:
    return {"mean": estimate.mean, "noise": estimate.noise}


def _parse_estimate(stored: Json) -> Estimate:
    return Estimate(stored["mean"], stored["noise"])
