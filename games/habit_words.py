"""What each habit is called, and the advice that mends it."""

from django.utils.translation import gettext_lazy

from games.skill.habits import Habit

HABIT_NAMES = {
    Habit.WASTING_TRUMPS: gettext_lazy("Spending trumps on poor tricks"),
    Habit.HOARDING_TRUMPS: gettext_lazy("Saving trumps while points go by"),
    Habit.LEADING_POINTS: gettext_lazy("Leading an ace or a three too soon"),
    Habit.FEEDING: gettext_lazy("Giving points to a lost trick"),
    Habit.NOT_BANKING: gettext_lazy("Not banking your points"),
    Habit.NOT_LOADING: gettext_lazy("Not loading your partner’s trick"),
    Habit.LAST_DRAW: gettext_lazy("Missing the last draw"),
    Habit.ENDING: gettext_lazy("Misplaying the last three tricks"),
}
HABIT_ADVICE = {
    Habit.WASTING_TRUMPS: gettext_lazy(
        "Let a trick with few points go, and keep your trump for an ace or a three."
    ),
    Habit.HOARDING_TRUMPS: gettext_lazy(
        "When there are points on the table, a trump is often worth more now than later."
    ),
    Habit.LEADING_POINTS: gettext_lazy(
        "Lead a low card, and keep your aces and threes until they cannot be trumped."
    ),
    Habit.FEEDING: gettext_lazy(
        "When the trick is going to the other side, throw the card with the fewest points."
    ),
    Habit.NOT_BANKING: gettext_lazy(
        "When a high card of the suit led can take the trick, play it and make its points safe."
    ),
    Habit.NOT_LOADING: gettext_lazy(
        "When your partner is taking the trick, add an ace, a three or a picture card to it."
    ),
    Habit.LAST_DRAW: gettext_lazy(
        "The side that loses the last trick before the stock runs out draws the face-up trump, "
        "so see which is worth more."
    ),
    Habit.ENDING: gettext_lazy(
        "Once the stock is gone, work out which trumps and points are left before you play."
    ),
}
