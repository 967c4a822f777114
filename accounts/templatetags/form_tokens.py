"""Built in, in place of Django's own `{% csrf_token %}`, so that no form can lack its page's id."""

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.double_submit import PAGE_ID_FIELD, page_id

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.RequestContext) -> SafeString:
    return format_html(
        '{}<input type="hidden" name="{}" value="{}">',
        CsrfTokenNode().render(context),
        PAGE_ID_FIELD,
        page_id(context.request),
    )
