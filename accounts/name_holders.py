"""A name can change hands while a page is open, so a form says which holder of it was meant."""

from django.core.signing import BadSignature, Signer
from django.db.models import Q
from django.http import HttpRequest
from django.utils.http import urlencode

from accounts.models import Player
from accounts.names import fold


def query_for(member: Player, name: str) -> str:
    """Signed with the name, so that nobody can look members up by number."""
    return urlencode({"holder": _signer(name).sign(str(member.pk))})


def holder_meant(request: HttpRequest, name: str) -> Q:
    """Matches the player for whom the request's page was made, or else today's holder."""
    try:
        return Q(pk=_signer(name).unsign(request.GET.get("holder", "")))
    except BadSignature:
        return Q(user__folded_name=fold(name))


def _signer(name: str) -> Signer:
    return Signer(salt=f"{__name__} {fold(name)}")
