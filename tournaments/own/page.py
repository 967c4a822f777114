"""A private page as one visitor sees it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.players import reader_of
from accounts.sharing import link_to_share
from games.house_rules import length_line, options_in_words
from matches import admission
from matches.models import Match
from notices.rows import listed
from tournaments import standings
from tournaments.competition import Stage
from tournaments.draws.schedule import is_out
from tournaments.models import StoredFixture
from tournaments.online import news, waits
from tournaments.own import claiming
from tournaments.own.visits import Visit
from tournaments.pages.listings import Listing, listing_of
from tournaments.state import TournamentState
from tournaments.wording import group_name, round_names


@dataclass(frozen=True)
class OpenTable:
    fixture: StoredFixture
    round_name: str
    opponents: str
    players: list[tuple[str, bool]]  # Each that it awaits online, and whether they are here.
    deadline: datetime | None


class OwnPage:
    def __init__(self, request: HttpRequest, visit: Visit) -> None:
        self.request, self.visit, self.visitor = request, visit, reader_of(request)
        self.state = TournamentState.of(visit.tournament)
        self.entrant, self.entry = visit.entrant, visit.entrant.entry
        self.channel = news.channel_of(self.entry)
        self.round_names = round_names(self.state.competition)
        variant = visit.tournament.variant
        self.rules = [length_line(variant), *options_in_words(variant)]

    @cached_property
    def entry_name(self) -> str:
        return self.state.names.get(self.entry.number, "")

    @cached_property
    def tables(self) -> list[OpenTable]:
        return [self._table(fixture) for fixture in self.visit.fixtures]

    @cached_property
    def results(self) -> list[tuple[str, Listing]]:
        """The latest first."""
        own = (row for row in self.state.fixtures.values() if self.entry.number in row.entries)
        decided = [row for row in own if row.value.is_decided][::-1]
        return [(self._round_name(row), listing_of(self.state, row)) for row in decided]

    @property
    def headline(self) -> str:
        """For when no table is open."""
        if self.state.tournament.is_over:
            return _("The tournament is over")
        if self.entry.is_withdrawn:
            return _("You have been withdrawn")
        if not self.state.rounds:
            return _("The draw has not been made yet")
        return _("You have no more matches") if self._is_out else _("Wait for the next round")

    @property
    def expects_a_table(self) -> bool:
        return not (self.state.tournament.is_over or self.entry.is_withdrawn or self._is_out)

    @property
    def refreshes(self) -> bool:
        """Whether its being open is what brings the holder to a table."""
        has_more = (
            any(e.is_online for e in self.visit.fixtures) if self.tables else self.expects_a_table
        )
        is_live = self.visit.is_online and not self.state.tournament.days
        return bool(self.visit.is_holder and is_live and has_more)

    @property
    def place(self) -> str:
        """A knock-out gives none until it is over."""
        competition, number = self.state.competition, self.entry.number
        stage = competition.rounds[-1].stage if self.results and competition.rounds else None
        if stage == Stage.GROUPS and not self.state.tournament.is_over:
            for group, lines in enumerate(standings.by_group(competition)):
                for line in (each for each in lines if each.entry == number):
                    words = {"place": line.place, "count": len(lines), "group": group_name(group)}
                    return _("%(group)s: place %(place)d of %(count)d") % words
        if stage is None or (stage == Stage.KNOCKOUT and not self.state.tournament.is_over):
            return ""
        places = standings.places_in(competition)
        words = {"place": places.get(number), "count": len(places)}
        return _("Place %(place)d of %(count)d") % words if number in places else ""

    @cached_property
    def obstacle(self) -> str:
        """To saying that the link is theirs."""
        return claiming.why_not(self.state, self.entrant, self.visitor)

    @cached_property
    def unfinished(self) -> Match | None:
        """The match that keeps the holder from their table."""
        if not (self.visit.is_holder and self.visit.is_unavailable):
            return None
        seat = admission.seats_under_a_clock().filter(player=self.visitor).first()
        return seat.match if seat else None

    @cached_property
    def partners(self) -> list[tuple[str, str]]:
        """The names and links that whoever made the entry has yet to pass on."""
        entry = self.state.entries.get(self.entry.number)
        if not (entry and self.visit.is_holder and entry.author_id == self.visitor.pk):
            return []
        return [
            (each.name, link_to_share(self.request, "tournaments:own", each.key))
            for each in entry.lineup
            if each.player_id is None and not self.state.tournament.is_over
        ]

    @cached_property
    def _is_out(self) -> bool:
        return is_out(self.state.competition, self.entry.number)

    def _table(self, fixture: StoredFixture) -> OpenTable:
        others = (each for each in fixture.expected if each != self.entry.number)
        players = [
            (each.name or f"{each.entry.team} {each.position + 1}", self.visit.is_ready(each))
            for each in self.visit.awaited.get(fixture, ())
        ]
        opponents = listed([self.state.names.get(each, "") for each in others])
        deadline = waits.deadline_shown(fixture, self.state.tournament)
        return OpenTable(fixture, self._round_name(fixture), opponents, players, deadline)

    def _round_name(self, fixture: StoredFixture) -> str:
        if fixture.is_for_third:
            return _("For third place")
        return dict(enumerate(self.round_names, 1)).get(fixture.round, "")
