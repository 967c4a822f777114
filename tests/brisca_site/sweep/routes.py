"""Every route in the URLconf, so that a new one is swept without anybody remembering to."""

from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from django.core.cache import cache
from django.db import transaction
from django.urls import URLResolver, get_resolver
from django.utils import translation
from django.utils.regex_helper import normalize


@dataclass(frozen=True)
class Route:
    template: str  # Such as "/matches/%(match_id)s/".
    parameters: tuple[str, ...]

    @property
    def is_admin(self):
        return self.template.startswith("/admin/")

    def path(self, world, **chosen):
        values = sample_values(world) | chosen
        missing = set(self.parameters) - set(values)
        assert not missing, f"add a sample of {missing} for {self.template}"
        return self.template % values


@lru_cache(maxsize=1)  # Some take a query, and every path asks for them all.
def sample_values(world):
    return {
        "match_id": world.in_play.pk,
        "invitation_id": world.invitation.pk,
        "league_id": world.league.pk,
        "invitation": world.league.invitation,
        "attempt_id": world.past.pk,
        "link_id": world.link.pk,
        "puzzle_id": world.puzzle.pk,
        "tournament_id": world.tournament.pk,
        "number": world.fixture.number,
        "entry": world.entrant.entry.number,
        "entry_key": world.tournament.entry_key,
        "entrant_key": world.entrant.key,
        "helper_id": world.friend.offices.get().pk,
        "helper_key": world.tournament.helper_key,
        "unsubscribe_key": world.owner.wishes.unsubscribe_key,
        "channel": "0" * 32,
        "name": world.friend.user.username,
        "player_id": world.friend.pk,
        "seat": 1,
        "report_id": world.report.pk,
        "game": "brisca",
        "language": "es",
        "hand": 1,
        "step": 2,
        "trick": 2,
        # allauth's:
        "key": "a-key",
        "uidb36": "1",
        # The admin's:
        "app_label": "accounts",
        "content_type_id": 1,
        "id": world.owner.user_id,
        "object_id": world.owner.user_id,
        "url": "no-such-page",
    }


def all_routes():
    return sorted(set(_walk(get_resolver().url_patterns, "")), key=lambda route: route.template)


def _walk(patterns, prefix):
    for pattern in patterns:
        regex = prefix + pattern.pattern.regex.pattern.removeprefix("^")
        if isinstance(pattern, URLResolver):
            yield from _walk(pattern.url_patterns, regex)
        else:
            template, parameters = normalize(regex)[0]
            yield Route(f"/{template}", tuple(parameters))


def paths_of(route, world):
    """One for each kind of match, if the route takes a match."""
    matches = (world.in_play, world.live, world.finished, world.daily.match)
    return sorted({route.path(world, match_id=match.pk) for match in matches})


@contextmanager
def undone(client):
    """Whatever a request does, even signing out or deleting the account, the next finds undone."""
    cookies = {name: morsel.value for name, morsel in client.cookies.items()}
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    cache.clear()
    translation.deactivate()
    client.cookies.clear()
    client.cookies.load(cookies)
