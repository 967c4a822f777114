from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest

from accounts.addresses import accounts_giving
from accounts.models import User
from accounts.names import fold
from accounts.signals import answers_to, asking_who_had_name

ACCOUNTS_TRIED = 3  # Of those that give one address.
SLOW_HASH = "pbkdf2_sha256"  # Kept until its owner next signs in.


class FoldedNameBackend(ModelBackend):
    """Signs in by a name in any case or Unicode form, or by an address, confirmed or not.

    It finds a suspended account too, so that allauth can say so. Sessions store this class's path.
    """

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        if not username or not password:
            return None
        if "@" in username:
            return _by_address(username, password)
        user = User.objects.filter(folded_name=fold(username)).first() or _former_holder(username)
        if user is None:
            make_password(password)  # As slow as a wrong password.
        return user if user and user.check_password(password) else None

    def get_user(self, user_id: int) -> User | None:
        """With their player, whom every page asks for."""
        return User.objects.select_related("player").filter(pk=user_id, is_active=True).first()


def _by_address(email: str, password: str) -> User | None:
    """The password picks the account. A refusal is as slow for an address that nobody gives."""
    users = accounts_giving(email, ACCOUNTS_TRIED)
    for user in users:
        if user.check_password(password):
            return user
    slow = sum(user.password.startswith(SLOW_HASH) for user in users)
    for _ in range(ACCOUNTS_TRIED - (len(users) - slow)):
        make_password(password)
    if not slow and User.objects.filter(password__startswith=SLOW_HASH).exists():
        make_password(password, hasher=SLOW_HASH)
    return None


def _former_holder(name: str) -> User | None:
    """Or a forced rename would lock out somebody who never learnt their new name."""
    return next(filter(None, answers_to(asking_who_had_name, name=name)), None)
