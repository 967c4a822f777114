"""What the store tells the higher apps: inside a transaction, with players and matches locked."""

from django.dispatch import Signal

# Sent once for a match, with `state`: its MatchState.
match_ended = Signal()

# With `guest` and `player`. Receivers move what else the guest owns; then the guest is deleted.
seats_handed_over = Signal()

# With `player`, who is about to be deleted, and their own matches with them.
player_leaving = Signal()
