"""Having Hard play a challenge from the player's seat, once."""

from contextlib import suppress
from itertools import chain, islice

from django.db import IntegrityError
from django.db.models import Exists, OuterRef

from games.bots import Level
from leaderboard import attempts, days
from leaderboard.contests import CONTESTS, Contest
from leaderboard.models import Attempt, Challenge, Day, Par
from matches import computer
from matches.models import Seat
from matches.starting import deal_match

PLAYED_AT_ONCE = 2 * len(CONTESTS)  # So that a new site's week of deals holds up no other job.


def par_of(challenge: Challenge) -> Par:
    """Played now if no job has. The first that is stored stands."""
    if not hasattr(challenge, "par"):
        par = _play(challenge)
        with suppress(IntegrityError):  # Its link was erased meanwhile.
            Par.objects.bulk_create([par], ignore_conflicts=True)
        challenge.par = Par.objects.filter(pk=challenge.pk).first() or par
    return challenge.par


def par_to_show(day: Day, contest: Contest, mine: Attempt | None) -> Par | None:
    """None until it cannot matter, since it says how the deals lie. So do others' card points."""
    if mine is not None and mine.is_finished:
        return par_of(mine.challenge)
    challenge = day.is_closed and days.find_challenge(day, contest)
    return par_of(challenge) if challenge else None


def play_ahead() -> None:
    """Then the past days that were tried but have no par, which profiles would leave out."""
    today, waiting = days.today().date, Challenge.objects.filter(par=None).select_related("day")
    coming = waiting.filter(day__gte=today).order_by("day", "pk")
    tried = Exists(Attempt.objects.filter(challenge=OuterRef("pk")))
    past = waiting.filter(tried, day__lt=today).order_by("-day", "pk")
    for challenge in islice(chain(coming, past), PLAYED_AT_ONCE):
        par_of(challenge)


def _play(challenge: Challenge) -> Par:
    """The match of somebody who follows every hint. Only the computer's replies are stored."""
    terms, variant = attempts.terms_of(challenge), challenge.contest.variant
    state = deal_match(variant, [Seat(number=0)], Level(challenge.level), terms)
    par = Par(challenge_id=challenge.pk)
    while not state.match.is_over:
        if state.hand.public.is_over:
            state.deal_next()
        computer.answer(state)
        while not state.hand.public.is_over:
            state.play(computer.advise(state, 0))
            computer.answer(state)
        par.moves.append(state.stored.moves)
    par.set_standing(state.match.standing)
    return par
