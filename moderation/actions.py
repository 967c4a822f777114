"""What staff can do about a report, and how each thing is undone."""

import secrets
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import players
from accounts.higher_apps import steps
from accounts.inactive import InactiveError
from accounts.look_alikes import skeleton
from accounts.models import Player, User
from matches.family import notes
from matches.invitations.lobby import withdraw_rematches
from matches.nicknames import take_nickname_away
from moderation.models import Action, Reason, Report
from moderation.reports import open_reports_of

Kind = Action.Kind


class ActionError(Exception):
    """Nothing was changed. The message is for staff."""


class SuspendedError(InactiveError):
    template = "moderation/suspended.html"

    def __init__(self, suspension: Action) -> None:
        super().__init__(_("This account is suspended"))
        self.context = {"action": suspension}


@transaction.atomic
def take(staff: User, report: Report, kind: Kind, explanation: str = "", days: int = 0) -> Action:
    """It answers every open report that makes the same complaint."""
    player = _hold(staff, report.subject)
    answered = open_reports_of(player, report.reason, report.name, report.tournament, report.match)
    if not answered.filter(pk=report.pk).exists():
        raise ActionError("Somebody has already answered that report.")
    if player.user is None and kind in (Kind.HIDE, Kind.SUSPEND):
        raise ActionError("A guest is on no board, and has no account to suspend.")
    action = Action(
        player=player, kind=kind, reason=report.reason, explanation=explanation, taken_by=staff
    )
    if kind == Kind.RENAME and report.tournament:
        _take_name_off(action, report)
    elif kind == Kind.RENAME:
        _take_name_away(action, report)
    elif kind == Kind.TAKE_DOWN:
        _take_notes_down(action, report)
    elif kind == Kind.HIDE:
        steps.set_hidden_by_staff(player, is_hidden=True)
    elif kind == Kind.SUSPEND:
        _suspend(action, days)
    action.save()
    answered.update(closed_by=action)
    return action


@transaction.atomic
def undo(staff: User, action: Action) -> None:
    """A dismissal's reports go back to the queue. The others' stay answered."""
    player = _hold(staff, action.player)
    standing = Action.objects.filter(pk=action.pk, undone_at=None)
    if not standing.update(undone_at=timezone.now(), undone_by=staff, is_read=False):
        raise ActionError("That was already undone.")
    if action.kind == Kind.DISMISS:
        action.reports.update(closed_by=None)
    elif action.kind == Kind.RENAME:
        _give_name_back(action, player)
    elif action.kind == Kind.TAKE_DOWN:
        notes.put_back(action.taken_off)
    elif action.kind == Kind.SUSPEND:
        lift_if_due(player)
    elif not player.actions.filter(kind=Kind.HIDE, undone_at=None).exists():
        steps.set_hidden_by_staff(player, is_hidden=False)


def unlifted_suspensions() -> QuerySet[Action]:
    return Action.objects.filter(kind=Kind.SUSPEND, is_served=False)


@transaction.atomic
def lift_if_due(player: Player) -> Action | None:
    """Returns the suspension that has longest to run, if any is still in force."""
    if player.user_id is None or not players.lock_user(player.user_id):
        return None
    own = unlifted_suspensions().filter(player=player)
    in_force = own.filter(undone_at=None, until__gt=timezone.now()).order_by("until").last()
    if in_force is None and own.update(is_served=True):
        User.objects.filter(pk=player.user_id).update(is_active=True)
    return in_force


def lift_or_explain(user: User) -> None:
    if player := Player.objects.filter(user=user).first():
        if suspension := lift_if_due(player):
            raise SuspendedError(suspension)
        user.refresh_from_db(fields=["is_active"])


def _hold(staff: User, subject: Player) -> Player:
    if subject.user_id is not None:
        players.lock_user(subject.user_id)
    players.lock([subject.pk])
    player = Player.objects.select_related("user").filter(pk=subject.pk).first()
    if player is None:
        raise ActionError("That player has just signed in, or erased their data.")
    if player.user and player.user.is_staff and not staff.is_superuser:
        raise ActionError("Only a superuser can judge a member of staff.")
    return player


def _suspend(action: Action, days: int) -> None:
    user = action.player.user
    assert user
    if user == action.taken_by:
        raise ActionError("You cannot suspend yourself.")
    if not (user.is_active or unlifted_suspensions().filter(player=action.player).exists()):
        raise ActionError("That account is already closed, and a suspension's end would reopen it.")
    action.until = timezone.now() + timedelta(days=days)
    User.objects.filter(pk=user.pk).update(is_active=False)
    transaction.on_commit(partial(withdraw_rematches, [action.player]))


def _take_notes_down(action: Action, report: Report) -> None:
    if report.reason == Reason.NOTES and report.match:
        action.taken_off = notes.take_down(action.player, report.match)
    if not action.taken_off:
        raise ActionError("That report has no notes to take down.")


def _take_name_away(action: Action, report: Report) -> None:
    """A member gets a neutral name until they choose one. A guest loses their nickname."""
    player = action.player
    if user := player.user:
        if user.username != report.name:
            raise ActionError(f"That player is now called {user.username}.")
        action.renamed = _neutral_name()
        _set_name(user, action.renamed)
    else:
        action.renamed = take_nickname_away(player, report.name)
    action.old_name, action.old_skeleton = report.name, skeleton(report.name)
    action.taken_off = steps.take_name_off(player, report.name, None)


def _take_name_off(action: Action, report: Report) -> None:
    """Their own name stays. This one is not barred, since it may be somebody's real name."""
    action.old_name = report.name
    action.taken_off = steps.take_name_off(action.player, report.name, report.tournament)
    if not action.taken_off:
        raise ActionError("That name is no longer in the tournament.")


def _give_name_back(action: Action, player: Player) -> None:
    """Whoever has chosen another since keeps that, and may change back at once."""
    user = player.user
    if isinstance(action.renamed, list):
        player.seats.filter(pk__in=action.renamed).update(nickname=action.old_name)
    elif user and action.renamed:
        is_free = not User.objects.named_like(action.old_name)
        is_restored = is_free and user.username == action.renamed
        _set_name(user, action.old_name if is_restored else user.username)
    steps.put_names_back(action.taken_off)


def _set_name(user: User, name: str) -> None:
    user.username, user.renamed_at = name, None
    user.save(update_fields=["username", "renamed_at"])


def _neutral_name() -> str:
    while User.objects.named_like(name := f"Player{secrets.randbelow(10**6):06}"):
        pass
    return name
