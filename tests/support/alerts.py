"""Players who can be told things while they are away."""

from notices.models import Subscription, Wishes


def within_reach(player, **wishes):
    """With a browser that takes pushes, so that `alerts.send` writes a row for them."""
    defaults = {"language": "en", "origin": "http://testserver", "is_quiet_at_night": False}
    Wishes.objects.update_or_create(player=player, defaults=defaults | wishes)
    endpoint = f"https://fcm.googleapis.com/fcm/send/{player.pk}"
    Subscription.objects.create(player=player, endpoint=endpoint)
    return player
