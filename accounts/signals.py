from django.dispatch import Signal

# A guest signed up or in. Sent inside a transaction with `guest` and `player`, both locked:
# `matches` moves what the guest owns to `player`, and then the guest is deleted.
guest_claimed = Signal()
