"""Which columns of a row have changed in memory, so that no list of them is kept by hand."""

from copy import deepcopy
from typing import Any

from django.db.models import Model

Values = dict[str, Any]


def values_of(row: Model) -> Values:
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return values | {name: deepcopy(v) for name, v in values.items() if isinstance(v, list | dict)}


def changes_in(row: Model, before: Values) -> Values:
    return {name: now for name, value in before.items() if (now := getattr(row, name)) != value}
