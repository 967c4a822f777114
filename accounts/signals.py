from typing import Any

from django.dispatch import Signal

# A guest signed up or in. Sent inside a transaction with `guest` and `player`, both locked:
# `matches` moves what the guest owns to `player`, and then the guest is deleted.
guest_claimed = Signal()

# With `name`, which a visitor has chosen, and `is_personal`, false for a league's. A receiver
# refuses it by raising ValidationError.
name_chosen = Signal()

# With `user`, who is not active and is signed in. A receiver may make them active
# again, or raise a RefusedError that explains.
inactive_user_came = Signal()

# With `player`. Each receiver returns the ids of players who must not be brought to their table.
asking_who_is_kept_apart = Signal()

# With `player`, who is locked, and `hidden`: staff take them off the rankings, or put them back.
hiding_changed = Signal()

# With `player`. Each receiver returns lines for staff who are judging a report, none naming a card.
gathering_evidence = Signal()

# With `name`, which no account has. A receiver may return the user who had it until staff took it.
asking_who_had_name = Signal()


def answers_to(question: Signal, **arguments: Any) -> list[Any]:
    return [answer for _receiver, answer in question.send(None, **arguments)]
