from typing import Any

from allauth.core import ratelimit
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest

from accounts.addresses import accounts_giving, holder_of
from accounts.higher_apps import steps
from accounts.known_browsers import STRANGERS, known_here
from accounts.models import User
from accounts.names import fold

ACCOUNTS_TRIED = 3  # Of those that give one address.
SLOW_HASH = "pbkdf2_sha256"  # Kept until its owner next signs in.


class FoldedNameBackend(ModelBackend):
    """Signs in by a name in any case or Unicode form, or by an address, confirmed or not.

    It finds an inactive account too: see `inactive`. Sessions store this class's path.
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
        users = accounts_called(username)
        if "@" in username:
            return _by_address(_open_to(request, username, users) if request else users, password)
        if not users:
            make_password(password)  # As slow as a wrong password.
        return next((user for user in users if user.check_password(password)), None)

    def get_user(self, user_id: int) -> User | None:
        """With their player, whom every page asks for."""
        return User.objects.select_related("player").filter(pk=user_id).first()


def accounts_called(login: str) -> list[User]:
    """Those that a password given with this name or address is tried against."""
    if "@" in login:
        return accounts_giving(login, ACCOUNTS_TRIED)
    user = User.objects.filter(folded_name=fold(login)).first() or steps.former_holder(login)
    return [user] if user else []


def allowance(login: str, guesser: str) -> str:
    """A key of the limit `login_failed`. A new password ends a lock-out, whoever sets it."""
    login = fold(login)
    user = holder_of(login) if "@" in login else User.objects.filter(folded_name=login).first()
    return repr((login, user.password if user else "", guesser))


def _open_to(request: HttpRequest, email: str, users: list[User]) -> list[User]:
    """Giving another's address to an account of one's own must earn no more guesses at theirs."""
    known = known_here(request, users)
    if not known or known == users:
        return users
    may_guess = ratelimit.consume(request, action="login_failed", key=allowance(email, STRANGERS))
    return users if may_guess else known


def _by_address(users: list[User], password: str) -> User | None:
    """The password picks the account. A refusal is as slow for an address that nobody gives."""
    for user in users:
        if user.check_password(password):
            return user
    slow = sum(user.password.startswith(SLOW_HASH) for user in users)
    for _ in range(ACCOUNTS_TRIED - (len(users) - slow)):
        make_password(password)
    if not slow and User.objects.filter(password__startswith=SLOW_HASH).exists():
        make_password(password, hasher=SLOW_HASH)
    return None
