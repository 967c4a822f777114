"""Having Hard play a challenge from the player's seat, once."""

from contextlib import suppress
from itertools import chain

from django.db import IntegrityError
from django.db.models import Exists, OuterRef

from accounts.costly_work import BusyError, claim
from games.bots import Level
from leaderboard import attempts, clock, days
from leaderboard.contests import Contest
from leaderboard.models import Attempt, Challenge, Day, Par
from matches import computer
from matches.models import Seat
from matches.starting import deal_match


def par_of(challenge: Challenge) -> Par | None:
    """Played now if no job has. None while somebody else plays it: a page then does without."""
    if not hasattr(challenge, "par"):
        with suppress(BusyError), claim(f"par:{challenge.pk}"):
            challenge.par = Par.objects.filter(pk=challenge.pk).first() or _store(_play(challenge))
    return getattr(challenge, "par", None)


def may_see_points(day: Day, mine: Attempt | None) -> bool:
    """Par and others' card points say how the deals lie, so not until that cannot matter."""
    return day.is_closed or (mine is not None and mine.is_finished)


def par_to_show(day: Day, contest: Contest, mine: Attempt | None) -> Par | None:
    if not may_see_points(day, mine):
        return None
    challenge = mine.challenge if mine else days.find_challenge(day, contest)
    return par_of(challenge) if challenge else None


def play_next() -> bool:
    """Today's and tomorrow's, then past days' that were tried, which profiles would leave out."""
    today, waiting = days.today().date, Challenge.objects.filter(par=None).select_related("day")
    coming = waiting.filter(day__date__range=(today, today + clock.ONE_DAY)).order_by("day", "pk")
    tried = Exists(Attempt.objects.filter(challenge=OuterRef("pk")))
    past = waiting.filter(tried, day__lt=today).order_by("-day", "pk")
    return any(map(par_of, chain(coming, past[:1])))


def _store(par: Par) -> Par:
    """The first that is stored stands, should a slow claimant have been taken for dead."""
    with suppress(IntegrityError):  # Its link was erased meanwhile.
        Par.objects.bulk_create([par], ignore_conflicts=True)
    return Par.objects.filter(pk=par.pk).first() or par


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
