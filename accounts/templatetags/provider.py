from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def provider_name() -> str:
    """Empty on a site with no provider to sign in with."""
    return settings.OIDC_NAME
