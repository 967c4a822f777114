from django import template

from games import house_rules

register = template.Library()
register.filter(house_rules.unusual_rules)
register.filter(house_rules.length_line)
register.filter("house_rules_label", house_rules.label_of)
