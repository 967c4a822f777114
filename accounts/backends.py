from allauth.account.auth_backends import AuthenticationBackend

from accounts.models import User
from accounts.names import fold


class FoldedNameBackend(AuthenticationBackend):  # type: ignore[misc]
    """Finds a name in any case or Unicode form, where SQLite would only fold ASCII."""

    def _authenticate_by_username(self, username: str, password: str) -> User | None:
        named = User.objects.filter(folded_name=fold(username)).first()
        user: User | None = self._check_password(named, password)
        return user
