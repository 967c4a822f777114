"""The set phrases that stand in for chat. Each reader sees them in their own language."""

from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from matches import store
from matches.models import Seat
from matches.moves import NotAllowedError
from matches.state import MatchState

SHOWN_FOR = timedelta(seconds=8)
SHOWN_TOGETHER = 3  # So that one said in haste does not replace the last before it is read.


class Phrase(models.TextChoices):
    HELLO = "hello", pgettext_lazy("phrase", "Hello!")
    GOOD_LUCK = "good_luck", pgettext_lazy("phrase", "Good luck!")
    WELL_PLAYED = "well_played", pgettext_lazy("phrase", "Well played!")
    THANKS = "thanks", pgettext_lazy("phrase", "Thanks!")
    LOAD = "load", pgettext_lazy("call to a partner", "Load it!")
    PLAY_LOW = "play_low", pgettext_lazy("call to a partner", "Play low!")
    TRUMP_IT = "trump_it", pgettext_lazy("call to a partner", "Trump it!")
    ANY_TRUMP = "any_trump", pgettext_lazy("call to a partner", "Have you a trump?")
    YES = "yes", pgettext_lazy("call to a partner", "Yes")
    NO = "no", pgettext_lazy("call to a partner", "No")


GREETINGS = (Phrase.HELLO, Phrase.GOOD_LUCK, Phrase.WELL_PLAYED, Phrase.THANKS)


def phrases_for(state: MatchState, seat: int) -> tuple[Phrase, ...]:
    """Greetings among people; the calls too for a seat whose partner is a person."""
    if not state.has_company:
        return ()
    partner = state.match.variant.partner_of(seat)
    if partner is None or state.seats[partner].is_played_by_computer:
        return GREETINGS
    return tuple(Phrase)


def seconds_left(seat: Seat) -> float:
    if not (seat.phrase and seat.phrase_at):
        return 0
    return max((seat.phrase_at + SHOWN_FOR - timezone.now()).total_seconds(), 0)


def current_phrases(seat: Seat) -> list[Phrase]:
    return [Phrase(code) for code in seat.phrase.split()] if seconds_left(seat) else []


def say(state: MatchState, seat: int, phrase: Phrase) -> MatchState:
    def change(state: MatchState) -> None:
        if phrase not in phrases_for(state, seat):
            raise NotAllowedError(gettext("Nobody here could answer that."), state)
        earlier = [each for each in current_phrases(state.seats[seat]) if each != phrase]
        said = " ".join([*earlier, phrase][-SHOWN_TOGETHER:])
        state.change_seat(seat, phrase=said, phrase_at=timezone.now())

    return store.update(state, change)
