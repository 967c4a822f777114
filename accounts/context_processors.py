from django.conf import settings
from django.http import HttpRequest


def mail(request: HttpRequest) -> dict[str, bool]:
    """So that no page promises a mail on a site that cannot send one."""
    return {"email_enabled": settings.EMAIL_ENABLED}


def operator(request: HttpRequest) -> dict[str, str]:
    return {"operator": settings.OPERATOR, "contact": settings.CONTACT}
