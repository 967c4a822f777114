from django.dispatch import Signal

# Sent once, inside the transaction that ends a match, with `state`: its MatchState.
match_ended = Signal()
