from django import template

from games import house_rules

register = template.Library()
register.filter(house_rules.unusual_rules)
