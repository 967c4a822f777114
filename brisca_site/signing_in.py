"""What signing in must ask of the apps above `accounts`."""

from django.db import transaction
from django.http import HttpRequest

from accounts import players
from accounts.models import Player, User
from matches.admission import check_may_take_over
from notices.account_mail import MailingAdapter


class Adapter(MailingAdapter):
    @transaction.atomic
    def login(self, request: HttpRequest, user: User) -> None:
        guest, own = players.find_player(request), Player.objects.filter(user=user).first()
        if guest and own and guest.user_id is None:
            players.lock_user(user.pk)
            players.lock([guest.pk, own.pk])
            check_may_take_over(guest, own)
        super().login(request, user)
