"""The set phrases that stand in for chat. Each reader sees them in their own language."""

from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from games.bots.talking import has_a_trump
from games.names import CALL_WORDS
from games.rules import Ask
from matches import store
from matches.models import Seat
from matches.moves import NotAllowedError, require_talk
from matches.state import MatchState

SHOWN_FOR = timedelta(seconds=8)
SHOWN_TOGETHER = 3  # So that one said in haste does not replace the last before it is read.


class Phrase(models.TextChoices):
    HELLO = "hello", pgettext_lazy("phrase", "Hello!")
    GOOD_LUCK = "good_luck", pgettext_lazy("phrase", "Good luck!")
    WELL_PLAYED = "well_played", pgettext_lazy("phrase", "Well played!")
    THANKS = "thanks", pgettext_lazy("phrase", "Thanks!")
    OOPS = "oops", pgettext_lazy("phrase", "Oops!")
    MOMENT = "moment", pgettext_lazy("phrase: wait a moment", "Hold on!")
    GOOD_GAME = "good_game", pgettext_lazy("phrase", "Good game!")
    ANOTHER = "another", pgettext_lazy("phrase: one more match", "One more?")
    BYE = "bye", pgettext_lazy("phrase", "See you!")
    LOAD = "load", CALL_WORDS[Ask.LOAD]
    PLAY_LOW = "play_low", CALL_WORDS[Ask.LOW]
    TRUMP_IT = "trump_it", CALL_WORDS[Ask.TRUMP]
    ANY_TRUMP = "any_trump", pgettext_lazy("call to a partner", "Have you a trump?")
    YES = "yes", pgettext_lazy("call to a partner", "Yes")
    NO = "no", pgettext_lazy("call to a partner", "No")


COURTESIES = (Phrase.WELL_PLAYED, Phrase.THANKS)
IN_PLAY = (Phrase.HELLO, Phrase.GOOD_LUCK, *COURTESIES, Phrase.OOPS, Phrase.MOMENT)
FAREWELLS = (Phrase.GOOD_GAME, *COURTESIES, Phrase.ANOTHER, Phrase.BYE)
# These let a player call without waiting for their own card.
CALLS = {Phrase.LOAD: Ask.LOAD, Phrase.PLAY_LOW: Ask.LOW, Phrase.TRUMP_IT: Ask.TRUMP}


def phrases_for(state: MatchState, seat: int) -> tuple[Phrase, ...]:
    """Small talk among people, and from the second trick of a hand, words for a partner."""
    if state.match.no_talk:
        return ()
    for_now = FAREWELLS if state.match.is_over else IN_PLAY
    public, small_talk = state.hand.public, for_now if state.has_company else ()
    is_under_way = public.tricks and not (public.is_over or state.match.is_over)
    if not (public.variant.is_in_pairs and is_under_way) or state.seats[seat].stand_in:
        return small_talk
    calls = CALLS if state.has_company and state.may_call(seat) else ()
    answers = () if state.computer_partner_of(seat) else (Phrase.YES, Phrase.NO)
    return (*small_talk, *calls, Phrase.ANY_TRUMP, *answers)


def seconds_left(seat: Seat) -> float:
    if not (seat.phrase and seat.phrase_at):
        return 0
    if seat.is_played_by_computer and seat.phrase_at < seat.match.moved_at:
        return 0  # Its answer was true of the cards that it held then.
    return max((seat.phrase_at + SHOWN_FOR - timezone.now()).total_seconds(), 0)


def current_phrases(seat: Seat) -> list[Phrase]:
    return [Phrase(code) for code in seat.phrase.split()] if seconds_left(seat) else []


def say(state: MatchState, seat: int, phrase: Phrase) -> MatchState:
    """A partner who is a person may be told any phrase. It is a call only if the rules allow."""

    def change(state: MatchState) -> None:
        require_talk(state)
        is_offered, computer = phrase in phrases_for(state, seat), state.computer_partner_of(seat)
        is_offered |= state.has_company and phrase in IN_PLAY  # The match may just have ended.
        if not is_offered and (computer or not state.match.variant.is_in_pairs):
            raise NotAllowedError(gettext("That cannot be said now."), state)
        if phrase in CALLS and is_offered:
            state.call(seat, CALLS[phrase])
        elif state.has_company:
            earlier = [each for each in current_phrases(state.seats[seat]) if each != phrase]
            said = " ".join([*earlier, phrase][-SHOWN_TOGETHER:])
            state.seats[seat].phrase, state.seats[seat].phrase_at = said, timezone.now()
        if phrase == Phrase.ANY_TRUMP and computer:
            answer = Phrase.YES if has_a_trump(state.hand.view(computer.number)) else Phrase.NO
            computer.phrase, computer.phrase_at = answer, timezone.now()

    return store.update(state, change)
