"""The browser that enters a code becomes its guest, and brings along whatever it had."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext

from accounts.carrying import codes
from accounts.higher_apps import steps
from accounts.models import PREFERENCES, Player
from accounts.players import GUEST_TOKEN, hold, lock


@transaction.atomic
def redeem(request: HttpRequest, typed: str, here: Player | None) -> None:
    """`here` is this browser's guest. A refusal leaves the code unspent."""
    code = codes.matching(typed)
    owner = code.values_list("player", flat=True).first()
    lock([owner, here.pk if here else None])
    if here and here.pk == owner:
        raise ValidationError(
            gettext("This browser already has those matches. Enter the code on the other device.")
        )
    if owner is None or not code.delete()[0]:
        raise ValidationError(
            gettext("That code is wrong, used or out of date. Check it, or get a new one.")
        )
    carried = Player.objects.get(pk=owner)
    if here:
        _merge(here, carried)
    carried.last_active_at = timezone.now()
    carried.save(update_fields=[*PREFERENCES, "last_choices", "last_active_at"])
    request.session.cycle_key()  # Whoever knew the old cookie does not become this guest.
    request.session[GUEST_TOKEN] = carried.guest_token


def _merge(here: Player, carried: Player) -> None:
    hold(here)
    steps.check_may_merge(here, carried)
    steps.guest_claimed(here, carried)
    untouched = Player()
    for name in PREFERENCES:
        if getattr(carried, name) == getattr(untouched, name):
            setattr(carried, name, getattr(here, name))
    carried.last_choices = here.last_choices | carried.last_choices
    here.delete()
