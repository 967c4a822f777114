"""A stored match as the record that `replay` reads."""

from typing import Any

from games.formats.json_fields import dump_house_rules
from games.formats.records import RECORD_FORMAT
from matches.models import Match, StoredHand


def played_out(match: Match) -> list[StoredHand]:
    """The hands whose decks may be revealed: not one in play, nor one that was resigned."""
    hands = sorted(match.hands.all(), key=lambda hand: hand.number)
    return hands[: len(match.points)]


def match_record(match: Match) -> dict[str, Any]:
    score = match.score_of(0)
    result: dict[str, Any] = {
        "hands": list(match.standing.hands_won),
        "score": score.total if score else None,
        "resigned": match.resigned,
    }
    if len(match.variant.sides) > 2:
        result |= {"withdrawn": match.withdrawn, "places": list(match.standing.places)}
    if match.variant.is_chiamata:
        result["scores"] = list(match.standing.totals)
    return {
        "format": RECORD_FORMAT,
        "game": match.game,
        "players": match.players,
        "level": match.level or None,
        "hands_to_win": match.length,
        "trick_before_swap": match.trick_before_swap,
        **({"signs": True} if match.signs else {}),
        **dump_house_rules(match.variant),
        "hands": [
            {
                "leader": hand.leader,
                "deck": hand.deck.split(),
                "moves": hand.moves.split(),
                **({"calls": hand.calls} if hand.calls else {}),
                "salt": hand.salt,
                "fingerprint": hand.fingerprint,
            }
            for hand in played_out(match)
        ],
        "result": result if match.is_over else None,
    }
