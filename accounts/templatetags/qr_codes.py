import segno
from django import template

register = template.Library()


@register.filter
def qr_code(text: str) -> str:
    """An SVG picture for an `<img>`. It brings its own white, without which it would not scan."""
    return segno.make(text, error="m").svg_data_uri(scale=4, light="#fff")
