"""The one thing that an organiser is to do next."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournaments.competition import Stage
from tournaments.draws import check_can_draw
from tournaments.errors import CannotError
from tournaments.models import StoredRound
from tournaments.state import TournamentState
from tournaments.wording import round_name


@dataclass(frozen=True)
class NextStep:
    entries: int
    results_to_come: int
    last_round: str  # Its name, and blank before the first draw.
    stored: StoredRound | None  # That round, as its clock needs it.
    to_draw: int | None  # None while no round can be drawn.
    stage: Stage | None  # Of that round.

    @property
    def draw_label(self) -> str:
        if self.stage == Stage.FINAL_TABLE:
            return _("Seat the final table")
        return _("Draw round %(number)d") % {"number": self.to_draw}


def next_step(state: TournamentState) -> NextStep:
    competition, drawn = state.competition, len(state.competition.rounds)
    try:
        stage = check_can_draw(competition)
    except CannotError:
        stage = None
    return NextStep(
        entries=len(competition.active),
        results_to_come=len(competition.outstanding),
        last_round=round_name(competition, drawn) if drawn else "",
        stored=state.rounds.get(drawn),
        to_draw=drawn + 1 if stage else None,
        stage=stage,
    )
