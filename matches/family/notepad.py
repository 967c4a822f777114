"""What a private table shows of its notes."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.http import HttpRequest

from matches import turns
from matches.family import drafts, notes
from matches.family.models import NOTE_LENGTH
from matches.seating import Seating
from matches.state import MatchState


class NoteShown(NamedTuple):
    name: str
    card: str
    text: str
    written_at: datetime
    is_mine: bool


@dataclass(frozen=True)
class Notepad:
    notes: list[NoteShown]  # The latest first.
    news: list[NoteShown]  # The others', since the viewer last chose a move.
    on_the_felt: NoteShown | None
    has_others: bool
    last_sent: int | None  # The ply of the viewer's latest, by which a script knows that it came.
    is_muted: bool
    may_write: bool
    draft: str
    length: int = NOTE_LENGTH


def notepad_for(
    request: HttpRequest, state: MatchState, seating: Seating, is_muted: bool
) -> Notepad | None:
    if not notes.has_notes(state):
        return None
    me = seating.viewer
    rows, since = notes.read_by(state, me, is_muted=is_muted), _last_seen(state, me)
    shown = [
        NoteShown(seating.short_names[row.seat], row.card, row.text, row.written_at, row.seat == me)
        for row in rows
    ]
    recent = shown[: sum(row.ply >= since for row in rows)]
    news = [note for note in recent if not note.is_mine]
    return Notepad(
        shown,
        news,
        on_the_felt=next(iter(news or recent), None),
        has_others=not all(note.is_mine for note in shown),
        last_sent=next((row.ply for row in rows if row.seat == me), None),
        is_muted=is_muted,
        may_write=not (state.match.is_over or state.seats[me].left),
        draft=drafts.draft_for(request, state.match),
    )


def _last_seen(state: MatchState, seat: int) -> int:
    """A ply. Before their first move of a hand, it is two tricks before the deal."""
    chose_at = turns.last_choice(state.positions, state.stored, seat)
    return state.dealt_at + (-1 - 2 * state.match.players if chose_at is None else chose_at)
