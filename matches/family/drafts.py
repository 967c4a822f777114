"""A note that has yet to go with a card. Without JavaScript, only the session can keep it."""

from django.http import HttpRequest

from matches.family.models import NOTE_LENGTH
from matches.family.notes import has_notes, tidy
from matches.models import Match
from matches.state import MatchState

DRAFT = "draft"
LONGEST = 10 * NOTE_LENGTH  # One that was refused as too long is kept, to be shortened.


def draft_for(request: HttpRequest, match: Match) -> str:
    return str(request.session.get(DRAFT, {}).get(str(match.pk), ""))


def keep_unsent(request: HttpRequest, state: MatchState, seat: int, ply: int | None) -> None:
    """After any of the table's buttons, which all post the note's field."""
    if "note" not in request.POST or not has_notes(state):
        return
    match, text = state.match, tidy(request.POST["note"])[:LONGEST]
    sent_at = [note.ply for note in match.notes.filter(seat=seat, text=text)]
    if text and "HX-Request" not in request.headers and ply not in sent_at:
        request.session[DRAFT] = {str(match.pk): text}
    elif draft_for(request, match):
        del request.session[DRAFT]
