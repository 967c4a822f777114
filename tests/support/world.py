"""A small site with something in every table: people, matches, a closed day, ratings, puzzles."""

from copy import deepcopy
from dataclasses import dataclass
from datetime import timedelta
from functools import cache

import pytest
import time_machine
from allauth.account.models import EmailAddress
from django.apps import apps
from django.core import serializers
from django.core.management.color import no_style
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import Player
from games.bots import Level
from games.rules import Game, Variant
from leaderboard import attempts, closing, days
from leaderboard.contests import Contest
from leaderboard.leagues import membership
from leaderboard.links import entering
from leaderboard.models import Attempt, League, Link
from leaderboard.par.playing import par_of
from learning.models import Backlog, Puzzle
from matches.family import notes
from matches.invitations import lobby
from matches.invitations.models import Invitation
from matches.models import Match
from matches.moves import current_state, make_move
from moderation import reports
from moderation.models import Action, Announcement, BarredWord, Report
from ratings.models import Lapse, Rating
from ratings.people import following
from tests.support.alerts import leave_word_for
from tests.support.emptying import FILLED_BY_MIGRATE
from tests.support.family import lost_by, seat_together
from tests.support.people import new_guest, new_member
from tests.support.play import finish_hand, finish_match, resign, seeded_deals, start
from tests.support.puzzles import answer, new_puzzle
from tests.support.strangers import concede, paired, seek
from tests.support.tournaments import draw_next, enter_results, new_tournament
from tournaments.competition import Format
from tournaments.models import Entrant, StoredFixture, Tournament

EASY = Contest(Game.BRISCOLA, Level.EASY)


@dataclass(eq=False)
class World:
    owner: Player  # Sits in every match below, and owns the league.
    friend: Player
    guest: Player
    in_play: Match
    finished: Match
    live: Match
    daily: Attempt  # Finished, but private until today closes.
    past: Attempt  # The friend's, on a day that has closed.
    invitation: Invitation  # Waiting for players.
    league: League
    report: Report  # The owner's, of the friend.
    puzzle: Puzzle  # Today's, which the owner has failed.
    link: Link  # The owner's, which the guest has answered since the owner last looked.
    tournament: Tournament  # The owner's, with the friend helping. Round 2 awaits its results.
    fixture: StoredFixture  # One of those.
    entrant: Entrant  # The guest, who plays in it.


@pytest.fixture
def world(db, time_machine):
    """A copy of the one that this process has built. Ask for it before anything that makes rows."""
    built, rows, built_at = _built_once()
    time_machine.move_to(built_at)
    with transaction.atomic():  # Foreign keys are checked at its end, so any order will do.
        for row in serializers.deserialize("python", rows):
            row.save(force_insert=True)
    with connection.cursor() as cursor:  # A test that restores a backup winds the ids back.
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            cursor.execute(statement)
    return deepcopy(built)


@cache
def _built_once():
    models = [m for m in apps.get_models() if m not in FILLED_BY_MIGRATE and not m._meta.proxy]
    with transaction.atomic(), seeded_deals("the world"):
        built = build_world()
        rows = [row for model in models for row in model.objects.all()]
        rows = serializers.serialize("python", rows)
        transaction.set_rollback(True)
    return built, rows, timezone.now()


def build_world():
    owner, friend, guest = (
        new_member("Ángela", email="a@example.org"),
        new_member("Ciro"),
        new_guest(),
    )
    EmailAddress.objects.create(user=owner.user, email=owner.user.email, primary=True)
    with time_machine.travel(timezone.now() - timedelta(days=3)):
        _attempt(owner)
        past = _attempt(friend)
    closing.close_due_days()
    league = membership.found(owner, "La familia")
    membership.join(friend, league.invitation)
    start(guest)
    link = entering.make(owner, "", Contest(Game.BRISCA, Level.EASY))
    _play(link.opener)
    resign(entering.enter(guest, "Nonna", link).match)
    puzzle = new_puzzle(day=timezone.localdate())
    answer(owner, puzzle, right=False)
    new_puzzle(), new_puzzle(game=Game.BRISCA)
    Backlog.objects.create(player=friend, below=1)
    _meet_strangers(owner, friend)
    _play_as_a_family(owner, guest)
    leave_word_for(owner)
    live = lobby.invite(owner, "", Variant(Game.BRISCA))
    return World(
        owner,
        friend,
        guest,
        in_play=start(owner, Game.BRISCA),
        finished=finish_match(start(owner, length=1)).match,
        live=lobby.join(live.pk, guest, "Nonna").match,
        daily=_attempt(owner),
        past=past,
        invitation=lobby.invite(owner, "", Variant(Game.BRISCOLA, 4)),
        league=league,
        report=_keep_order(owner, friend),
        link=link,
        puzzle=puzzle,
        **_run_a_tournament(owner, friend, guest),
    )


def _run_a_tournament(owner, friend, guest):
    tournament = new_tournament(owner, 5, Format.SWISS, is_listed=True)
    tournament.officials.create(player=friend)
    draw_next(tournament), enter_results(tournament)
    state = draw_next(tournament)
    fixture = state.fixtures[state.competition.outstanding[0]]
    entrant = state.entries[fixture.entries[0]].lineup[0]
    entrant.player = guest
    entrant.save()
    return {"tournament": state.tournament, "fixture": fixture, "entrant": entrant}


def _play_as_a_family(owner, guest):
    lost_by(0, [owner, guest])
    match = seat_together([owner, guest])
    for _ in range(2):
        state = current_state(match.pk)
        seat, ply = state.hand.public.turn, state.match.ply
        card = state.hand.view(seat).hand[0]
        make_move(state, seat, ply, card, on_written=notes.enclose(state, seat, ply, card, "Baci"))
    resign(match)


def _keep_order(owner, friend):
    ends_at = timezone.now() + timedelta(days=1)
    Announcement.objects.create(text_en="Hello", text_es="Hola", text_it="Ciao", ends_at=ends_at)
    BarredWord.objects.create(word="baro")
    rude = new_member("Maleducato")
    reports.block(owner, reports.Subject(rude, "Maleducato"))
    Action.objects.create(player=owner, kind="hide", reason="cheating", undone_at=timezone.now())
    reports.report(owner, reports.Subject(friend, "Ciro"), "name", "A note")
    return Report.objects.get()


def _meet_strangers(owner, friend):
    concede(paired(owner, friend)[0])
    Rating.objects.update(is_settled=True)
    following.follow(owner, friend), following.note_seen(friend)
    Lapse.objects.create(player=friend)
    seek(friend, players=4)


def _attempt(player):
    return _play(attempts.start_or_resume(player, days.challenge_of(days.begin_today(), EASY)))


def _play(attempt):
    par_of(attempt.challenge)  # As beat would have.
    finish_hand(attempt.match)
    resign(attempt.match)
    return attempt
