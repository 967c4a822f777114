from typing import Any

from django.conf import settings
from django.core import checks

from brisca_site import environment as env


@checks.register(deploy=True)
def check_that_players_know_whom_to_ask(**kwargs: Any) -> list[checks.CheckMessage]:
    hint = "The privacy and fair-play pages name it, and so does any page that says to ask."
    given = {"BRISCA_OPERATOR": settings.OPERATOR, "BRISCA_CONTACT": settings.CONTACT}
    return [
        checks.Warning(f"{name} is not set.", hint, id=f"brisca.W00{number}")
        for number, (name, value) in enumerate(given.items(), start=1)
        if not value
    ]


@checks.register(deploy=True)
def check_that_no_backup_holds_the_sealing_key(**kwargs: Any) -> list[checks.CheckMessage]:
    given, key = (env.read(name, str, "") for name in ("BRISCA_SECRET_KEY", "BRISCA_SEALING_KEY"))
    if key or not env.holds(settings.SECRET_FILE, given):
        return []
    message = "BRISCA_SECRET_KEY is the generated secret, which earlier backups hold."
    hint = "Set BRISCA_SEALING_KEY on every machine: see docs/backups.md."
    return [checks.Warning(message, hint, id="brisca.W003")]
