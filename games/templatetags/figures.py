from django import template
from django.template.defaultfilters import floatformat

from games.analysis.verdicts import EVEN, GAME_POINT

register = template.Library()


@register.filter
def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


@register.filter
def game_points(amount: float) -> str:
    """An amount on the analysis's scale, such as a loss, in the game points of chiamata."""
    return floatformat(amount / GAME_POINT, 2).replace("-", "−")


@register.filter
def expected_game_points(chance: float) -> str:
    return f"{'+' * (chance > EVEN)}{game_points(chance - EVEN)}"
