"""Changing one entry. Each acts on a state that `store.changing` has locked."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from http import HTTPStatus

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.players import hold
from tournaments import store
from tournaments.confirming import Consent, amend, require
from tournaments.entries.names import called, likeness, names_entered
from tournaments.errors import CannotError, Obstacle
from tournaments.models import Entrant, LogLine, Official, StoredEntry
from tournaments.refusals import TournamentError
from tournaments.state import TournamentState


@contextmanager
def naming(official: Official) -> Iterator[TournamentState]:
    """As `store.changing`, for a change that makes the official an author."""
    with transaction.atomic():
        hold(official.player)
        with store.changing(official.tournament_id, official) as state:
            yield state


def entry_in(state: TournamentState, number: int) -> StoredEntry:
    if number not in state.entries:
        cause = _("There is no such entry. It may have been removed.")
        raise TournamentError(cause, state.tournament, HTTPStatus.NOT_FOUND)
    return state.entries[number]


def was_drawn(state: TournamentState, number: int) -> bool:
    return any(number in fixture.entries for fixture in state.fixtures.values())


def correct(state: TournamentState, number: int, typed: Mapping[str, str], author: Player) -> None:
    """`typed` has any of "team", "club", "player_0" and so on."""
    entry = entry_in(state, number)
    if not typed:
        return
    for entrant in entry.lineup:
        entrant.name = typed.get(f"player_{entrant.position}", entrant.name)
    Entrant.objects.bulk_update(entry.lineup, ["name"])
    entry.team, entry.club = typed.get("team", entry.team), typed.get("club", entry.club)
    entry.author = author
    entry.save(update_fields=["team", "club", "author"])
    state.note(LogLine.Kind.RENAMED, entries=[number])


def remove(state: TournamentState, number: int, consent: Consent) -> None:
    if number not in state.entries:
        return
    if was_drawn(state, number):
        cause = _("This entry has been drawn, so it cannot be removed. Withdraw it instead.")
        raise TournamentError(cause, state.tournament)
    others = tuple(entry for entry in state.competition.entries if entry.number != number)
    question = _("Remove %(name)s from the list?") % {"name": state.names[number]}
    amend(state, replace(state.competition, entries=others), consent, question)
    state.entries.pop(number).delete()
    state.note(LogLine.Kind.REMOVED, entries=[number])


def substitute(
    state: TournamentState, number: int, leaving: int, name: str, author: Player, consent: Consent
) -> None:
    """`leaving` is the id of an entrant."""
    entry = entry_in(state, number)
    old = next((each for each in entry.lineup if each.pk == leaving), None)
    if old is None:
        raise TournamentError(_("That player has been replaced already."), state.tournament)
    _check_between_matches(state, number)
    words = {"old": called(old), "name": name}
    question = _("Replace %(old)s with %(name)s?") % words
    require(state, consent, question, _of_a_substitute(state, words), names=words.values())
    old.is_replaced = True
    old.save(update_fields=["is_replaced"])
    new = Entrant.objects.create(entry=entry, position=old.position, name=name)
    entry.author = author
    entry.save(update_fields=["author"])
    state.note(LogLine.Kind.SUBSTITUTED, entries=[number], left=old.pk, came=new.pk)


def _check_between_matches(state: TournamentState, number: int) -> None:
    if state.tournament.is_over:
        raise CannotError(Obstacle.IS_OVER)
    for fixture in state.fixtures.values():
        if number in fixture.entries and fixture.is_being_played_online:
            cause = _("This entry is playing online. A substitute can come in after that match.")
            raise TournamentError(cause, state.tournament)


def _of_a_substitute(state: TournamentState, words: Mapping[str, str]) -> Iterator[str]:
    yield _("The entry keeps its results and its place in the draw.")
    yield _("The private link of %(old)s stops working, and %(name)s gets a new one.") % words
    if number := names_entered(state.entries.values()).get(likeness(words["name"])):
        yield _("“%(name)s” is already in entry %(number)d.") % {**words, "number": number}
