from typing import Any

from django.conf import settings
from django.core import checks


@checks.register(deploy=True)
def check_that_players_know_whom_to_ask(**kwargs: Any) -> list[checks.CheckMessage]:
    hint = "The privacy and fair-play pages name it, and so does any page that says to ask."
    given = {"BRISCA_OPERATOR": settings.OPERATOR, "BRISCA_CONTACT": settings.CONTACT}
    return [
        checks.Warning(f"{name} is not set.", hint, id=f"brisca.W00{number}")
        for number, (name, value) in enumerate(given.items(), start=1)
        if not value
    ]
