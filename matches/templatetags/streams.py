from django import template

from matches import streams

register = template.Library()
register.simple_tag(streams.stream_url)
