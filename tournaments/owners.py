"""Offices and entries that change hands, when a guest signs in or a player leaves for good.

The player and their matches are locked by now. Their tournaments are then taken in order of id.
"""

import re
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from accounts.models import Player
from matches.models import Seat
from matches.nicknames import as_seated, cut_short
from tournaments import running, store
from tournaments.confirming import GIVEN
from tournaments.models import Entrant, LogLine, Tournament, new_key
from tournaments.state import TournamentState


def hand_over(guest: Player, player: Player) -> None:
    for tournament_id in _lock_tournaments_of(guest):
        with store.changing(tournament_id, LogLine.Source.SITE) as state:
            _hand_over_office(state.tournament, guest, player)
            _hand_over_entrants(state.tournament, guest, player)
            state.tournament.entries.filter(author=guest).update(author=player)


def leave_all(player: Player) -> None:
    """Their results stay, unnamed."""
    for tournament_id in _lock_tournaments_of(player):
        with store.changing(tournament_id, LogLine.Source.SITE) as state:
            _erase_names(state, player)
            _leave_office(state, player)


def leave_names_behind(guest: Player) -> None:
    """A podium does not lose its winner because they never came back to the site."""
    _lock_tournaments_of(guest)
    guest.entrants.update(player=None, seen_at=None)


def taking_part_since(moment: datetime) -> Q:
    """Matches the players who help or play in a tournament in which anything has happened since."""
    lately = LogLine.objects.filter(at__gte=moment)
    helps = Exists(lately.filter(tournament__officials__player=OuterRef("pk")))
    plays = Exists(lately.filter(tournament__entries__entrants__player=OuterRef("pk")))
    return Q(helps) | Q(plays)


def tournaments_of(player: Player) -> set[UUID]:
    return {
        *player.offices.values_list("tournament", flat=True),
        *player.entrants.values_list("entry__tournament", flat=True),
        *player.entries_named.values_list("tournament", flat=True),
    }


def _lock_tournaments_of(player: Player) -> list[UUID]:
    theirs = Tournament.objects.filter(pk__in=tournaments_of(player)).order_by("pk")
    return list(theirs.select_for_update(no_key=True).values_list("pk", flat=True))


def _hand_over_office(tournament: Tournament, guest: Player, player: Player) -> None:
    """Of two offices the higher stays, and takes the other's lines in the log."""
    offices = tournament.officials.filter(player__in=[guest, player]).order_by("-is_organiser")
    if higher := offices.first():
        lower = offices.exclude(pk=higher.pk)
        tournament.log.filter(official__in=lower).update(official=higher)
        lower.delete()
        offices.update(player=player)


def _hand_over_entrants(tournament: Tournament, guest: Player, player: Player) -> None:
    """Nobody plays twice in a tournament. There the guest's place is left to its private link."""
    entrants = Entrant.objects.filter(entry__tournament=tournament)
    if entrants.filter(player=player, is_replaced=False).exists():
        entrants.filter(player=guest, is_replaced=False).update(player=None, seen_at=None)
    entrants.filter(player=guest).update(player=player)


def _erase_names(state: TournamentState, player: Player) -> None:
    """Their team's name goes too, if they gave it or it has theirs in it."""
    entrants = player.entrants.filter(entry__tournament=state.tournament)
    for entrant in entrants.select_related("entry"):
        entry, as_a_word = entrant.entry, rf"(?i)(?<!\w){re.escape(entrant.name)}(?!\w)"
        if entry.author_id == player.pk or (entrant.name and re.search(as_a_word, entry.team)):
            entry.team = ""
            entry.save(update_fields=["team"])
        _erase_from_seats(state, entrant)
        entrant.name, entrant.key, entrant.player, entrant.seen_at = "", new_key(), None, None
        entrant.save()


def _erase_from_seats(state: TournamentState, entrant: Entrant) -> None:
    """On an earlier phone they were another guest, who sat down under this name."""
    own = (row for row in state.fixtures.values() if entrant.entry.number in row.entries)
    seats = Seat.objects.filter(match__fixture__in=own, match__ended_at__isnull=False)
    seats.filter(nickname__regex=as_seated(cut_short(entrant.name))).update(nickname="")


def _leave_office(state: TournamentState, player: Player) -> None:
    officials = state.tournament.officials
    was_organiser = officials.filter(player=player, is_organiser=True).exists()
    officials.filter(player=player).delete()
    if not was_organiser:
        return
    helpers = officials.select_related("player__user").order_by("pk")
    if heir := min(helpers, key=lambda each: not _is_an_active_member(each.player), default=None):
        heir.is_organiser = True
        heir.save(update_fields=["is_organiser"])
    else:
        _abandon(state)


def _is_an_active_member(player: Player) -> bool:
    return player.user is not None and player.user.is_active


def _abandon(state: TournamentState) -> None:
    """It stays for those who played, but nobody is left to run it or to answer for it."""
    tournament = state.tournament
    tournament.is_listed, tournament.helper_key = False, new_key()
    if not (tournament.is_over or tournament.draws_itself):
        tournament.entry_key = ""
        running.set_stopped(state, GIVEN, is_stopped=True)
