"""What happens, in order, at each moment that concerns several apps."""

from collections.abc import Callable
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from accounts import blocks, players
from accounts.models import Player, User
from accounts.name_holders import query_for
from brisca_site.models import JobRecord
from leaderboard import attempts, daily_alert, previewing
from leaderboard.boards import hiding
from leaderboard.leagues import membership
from leaderboard.links import entering
from leaderboard.links import news as link_news
from leaderboard.par import news as par_news
from leaderboard.result_panel import against_par
from learning.puzzles import progress as puzzles
from learning.strength import counting, for_staff, judging, merging
from learning.strength import results as strength
from learning.strength.level import Strength
from matches import admission, endings, in_play, store, tallies
from matches.family import notes, scoreboard, scores
from matches.history import latest_in_series
from matches.invitations import lobby, rematches
from matches.invitations import rows as invitation_rows
from matches.models import Match
from matches.review import dealt_counts
from matches.review.retrying import original_url
from matches.state import MatchState
from matches.table.scene import MatchScene
from moderation import actions, decisions, names, reports
from notices import alerts, inbox
from notices.models import Notice
from notices.rows import Row
from ratings import results
from ratings.pairing import found, leavers, seeking
from ratings.people.following import change_profile
from ratings.result_panel import rating_change
from tournaments import owners, reported_names
from tournaments.online import results as tournament_results
from tournaments.own import calls as tournament_calls
from tournaments.places import latest_places

WORDING: dict[Notice.Kind, inbox.Wording] = {
    **endings.WORDING,
    Notice.Kind.REFUSED: invitation_rows.refusal_row,
    Notice.Kind.SEAT_FREED: invitation_rows.freed_seat_row,
    Notice.Kind.ANSWERED: link_news.answers_row,
    Notice.Kind.RETURNED: link_news.return_row,
    Notice.Kind.TABLE_READY: tournament_calls.ready_row,
    Notice.Kind.HELD_UP: tournament_calls.held_up_row,
    Notice.Kind.LINE_OPENED: par_news.opened_line_row,
}
ALERTS: dict[alerts.Topic, alerts.Wording] = {
    alerts.Topic.TURN: in_play.turn_alert,
    alerts.Topic.REMINDER: in_play.reminder_alert,
    alerts.Topic.INVITATION: invitation_rows.invitation_alert,
    alerts.Topic.OPPONENT: found.opponent_alert,
    alerts.Topic.TABLE: tournament_calls.table_alert,
    alerts.Topic.ANSWER: link_news.answer_alert,
    alerts.Topic.DAILY: daily_alert.daily_alert,
}


def waiting_for(request: HttpRequest, player: Player) -> list[Row]:
    """What stands now, and then what has happened."""
    return [
        *decisions.rows_for(request, player),
        *in_play.rows_for(player),  # Before the notices, since it ends overdue matches.
        *invitation_rows.rows_for(player),
        *inbox.rows_for(player, WORDING),
    ]


def count_waiting_for(player: Player) -> int:
    """How many of those rows need the player, in five queries at most."""
    return (
        decisions.count_for(player)
        + in_play.count_for(player)
        + invitation_rows.count_for(player)
        + inbox.count_for(player)
    )


def may_be_called(request: HttpRequest) -> bool:
    """Whether a guest who seeks nobody must listen for calls. It costs no query."""
    return tournament_calls.is_listening(request)


def call_for(request: HttpRequest, player: Player, at: str) -> Row | None:
    """What calls a player to a table from the page that they are `at`."""
    return tournament_calls.call_for(request, player, at) or invitation_rows.call_for(player)


def time_last_kept() -> datetime | None:
    """When the job that acts on deadlines last ran."""
    runs = JobRecord.objects.filter(task="matches.tasks.keep_time")
    return runs.values_list("succeeded_at", flat=True).first()


def seat_left(state: MatchState) -> None:
    """In the transaction in which somebody leaves a match that goes on without them."""
    endings.tell(state)


def hand_played_out(state: MatchState) -> None:
    """Once its last move has been written, with no lock held. Nothing here may fail that move."""
    judging.judge_new_hands(state)


def match_ended(state: MatchState) -> None:
    """Once, in the transaction that ends it, with its players locked."""
    tallies.count_result(state)
    scores.count_result(state)
    dealt_counts.count_cards_dealt(state)
    counting.count_result(state)
    attempts.record_result(state.match)
    results.apply_result(state)
    leavers.note_lapses(state)
    endings.tell(state)
    if state.match.points:
        players.retire_pointers([seat.player for seat in state.people if seat.player])
    tournament_results.enter(state)  # Last, since it locks the tournament.


def guest_claimed(guest: Player, player: Player) -> None:
    """A guest has signed in, or entered a code. Both are locked, and the guest is then deleted."""
    store.hand_over(guest, player)  # First, since it locks their matches.
    tallies.hand_over(guest, player)
    scores.hand_over(guest, player)
    notes.hand_over(guest, player)
    dealt_counts.hand_over(guest, player)
    lobby.hand_over(guest, player)
    attempts.claim(guest, player)
    puzzles.hand_over(guest, player)
    merging.hand_over(guest, player)
    leavers.hand_over(guest, player)
    seeking.hand_over(guest, player)
    blocks.hand_over(guest, player)
    reports.hand_over(guest, player)
    owners.hand_over(guest, player)
    inbox.hand_over(guest, player)
    alerts.hand_over(guest, player)


def player_leaving(player: Player) -> None:
    """They are about to be deleted, by their own wish, by staff or as a forgotten guest."""
    store.lock_with_matches(player)
    scores.forget(player)
    entering.forget(player)
    if player.user_id is not None:  # A guest is on no board and in no league.
        hiding.forget(player)
        membership.leave_all(player)
    owners.leave_all(player)
    store.vacate(player)


def guest_forgotten(guest: Player) -> None:
    """Before `player_leaving`, when they did not ask to be erased."""
    store.lock_with_matches(guest)
    owners.leave_names_behind(guest)


def active_without_a_move(since: datetime) -> Q:
    """Matches the guests who are not to be forgotten yet."""
    return owners.taking_part_since(since)


def check_may_sign_in(guest: Player, player: Player) -> None:
    """Raises `RefusedError`. Both are locked."""
    admission.check_may_take_over(guest, player)


def check_may_merge(guest: Player, other: Player) -> None:
    """A guest has entered the other's code. Raises `RefusedError`. Both are locked."""
    admission.check_may_merge(guest, other)


def check_new_name(name: str, *, is_personal: bool) -> None:
    """Raises `ValidationError`. A league's name is not personal."""
    names.check_name(name, is_personal)


def check_for_a_list_of_names() -> Callable[[str], None]:
    """As `check_new_name`, for many names that are not personal."""
    return names.check_for_a_list()


def former_holder(name: str) -> User | None:
    return names.renamed_from(name)


def take_name_off(player: Player, name: str, tournament: UUID | None) -> list[Any]:
    """What they typed in that tournament, or with none their own name wherever they play under it.

    The player is locked. Returns what `put_names_back` needs.
    """
    if tournament:
        return reported_names.take_off(tournament, player, name)
    return reported_names.take_off_entrants(player, name)


def put_names_back(taken_off: list[Any]) -> None:
    reported_names.put_back(taken_off)


def inactive_member_came(user: User) -> None:
    """They are made active if their suspension is over. If it is not, this raises."""
    actions.lift_or_explain(user)


def set_hidden_by_staff(player: Player, *, is_hidden: bool) -> None:
    hiding.set_hidden_after_a_report(player, is_hidden=is_hidden)
    change_profile(player, is_hidden=is_hidden)


def evidence_about(player: Player) -> list[str]:
    """For staff who are judging a report. No line names a card."""
    return [
        *previewing.evidence_about(player),
        *for_staff.evidence_about(player),
        *results.evidence_about(player),
    ]


def strengths_in(matches: QuerySet[Match]) -> dict[int, Strength]:
    """How well each player played in these finished matches, for a board. It takes one query."""
    return strength.strengths_in(matches)


def result_head(match: Match) -> str:
    """The template of what a table's page must load, if anything, for its result to come."""
    return "leaderboard/parts/result_head.html" if match.panel else ""


def result_shown(request: HttpRequest, match: Match, scene: MatchScene | None) -> dict[str, Any]:
    """What a finished match offers. An onlooker has no scene."""

    def part(template: str, **context: Any) -> SafeString:
        return render_to_string(template, {"match": match, "scene": scene, **context}, request)

    is_challenge = scene and match.panel
    together = scoreboard.at_the_result(scene.presenter.seating) if scene and scene.company else {}
    if match.is_in_tournament:
        onward = part(
            "tournaments/online/way_back.html", **tournament_calls.way_back(request, match)
        )
    elif scene:
        dealt = rematches.dealt_after(match) if match.is_in_days else None
        onward = part("invitations/rematch.html", dealt=dealt)
    else:
        onward = part("invitations/rematch.html", latest=latest_in_series(match))
    line = scene and strength.line_for(scene.presenter.seating.seats[0])
    return {
        "strength": part("learning/strength/result.html", line=line) if line else "",
        "panel": is_challenge and part("leaderboard/parts/result.html", **against_par(match)),
        "actions": [
            part("ratings/result.html", **rating_change(request, match)),
            part("leaderboard/parts/other_challenges.html"),
            part("family/running_score.html", **together),
            onward,
            part("review/_buttons.html", original_url=original_url(match)),
            part("moderation/parts/report_seat.html"),
        ],
    }


def profile_actions(request: HttpRequest, member: Player) -> list[SafeString]:
    """What another member's public profile offers, beside following them."""
    context = {"member": member, "holder": query_for(member, str(member))}
    return [render_to_string("moderation/parts/report_member.html", context, request)]


def places_shown(player: Player, *, is_own: bool) -> SafeString:
    """A section of a profile, or nothing."""
    places = latest_places(player, is_own=is_own)
    return render_to_string("tournaments/places.html", {"places": places})
