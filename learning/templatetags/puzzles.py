"""The puzzles' share of the profile."""

from django import template

from accounts.models import Player
from learning.puzzles.progress import Progress

register = template.Library()


@register.inclusion_tag("learning/progress.html")
def puzzle_progress(player: Player) -> dict[str, Progress]:
    return {"progress": Progress.of(player)}
