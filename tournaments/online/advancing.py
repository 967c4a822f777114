"""What a tournament does by itself when its time comes."""

from tournaments.models import Tournament


def catch_up(tournament: Tournament) -> Tournament:
    """The tournament as of now. It costs no query unless something is due."""
    return tournament
