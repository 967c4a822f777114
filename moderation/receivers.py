from typing import Any

from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connection
from django.dispatch import receiver
from django.utils.translation import gettext as _

from accounts.inactive import InactiveError
from accounts.models import Player, User
from accounts.signals import (
    asking_who_had_name,
    asking_who_is_kept_apart,
    inactive_user_came,
    name_chosen,
)
from matches.signals import seats_handed_over
from moderation import actions, names, reports
from moderation.models import Action

MODERATORS = "Moderators"
MODERATORS_MAY = ("view_report", "view_action", "add_action", "change_action")


class SuspendedError(InactiveError):
    template = "moderation/suspended.html"

    def __init__(self, suspension: Action) -> None:
        super().__init__(_("This account is suspended"))
        self.context = {"action": suspension}


@receiver(name_chosen)
def refuse_barred_names(name: str, is_personal: bool, **kwargs: Any) -> None:
    names.check_name(name, is_personal)


@receiver(asking_who_had_name)
def tell_who_was_renamed(name: str, **kwargs: Any) -> User | None:
    """Until they have chosen another."""
    for action in names.renames_from(name):
        if (user := action.player.user) and user.username == action.renamed:
            return user
    return None


@receiver(inactive_user_came)
def lift_or_explain_suspension(user: User, **kwargs: Any) -> None:
    if player := Player.objects.filter(user=user).first():
        if suspension := actions.lift_if_due(player):
            raise SuspendedError(suspension)
        user.refresh_from_db(fields=["is_active"])


@receiver(asking_who_is_kept_apart)
def tell_of_blocks(player: Player, **kwargs: Any) -> set[int]:
    return reports.kept_apart_from(player)


@receiver(seats_handed_over)
def move_reports_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    reports.hand_over(guest, player)


def keep_the_moderators_group(**kwargs: Any) -> None:
    """A group of that name that the operator has made or changed is left as it is."""
    if Action._meta.db_table in connection.introspection.table_names():
        group, is_new = Group.objects.get_or_create(name=MODERATORS)
        if is_new:
            create_permissions(**kwargs)  # Django's own receiver may come after this one.
            own = Permission.objects.filter(content_type__app_label="moderation")
            group.permissions.set(own.filter(codename__in=MODERATORS_MAY))
