from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class User(AbstractUser):
    pass


class Player(models.Model):
    """Whoever sits down to play: a user, or a guest known by a token in their session."""

    class Pack(models.TextChoices):
        OF_THE_GAME = "game", _("Each game’s own")
        SPANISH = "spanish", _("Spanish")
        ITALIAN = "italian", _("Italian")

    class Discs(models.TextChoices):
        OF_THE_GAME = "game", _("In Briscola only")
        ALWAYS = "on", _("Always")
        NEVER = "off", _("Never")

    class Speed(models.TextChoices):
        SLOW = "slow", _("Leisurely")
        NORMAL = "normal", _("Normal")
        FAST = "fast", _("Brisk")

    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True, related_name="player")
    guest_token = models.CharField(max_length=64, null=True, unique=True, editable=False)
    last_active_at = models.DateTimeField(default=timezone.now)

    pack = models.CharField(max_length=8, choices=Pack, default=Pack.OF_THE_GAME)
    discs = models.CharField(max_length=8, choices=Discs, default=Discs.OF_THE_GAME)
    speed = models.CharField(max_length=8, choices=Speed, default=Speed.NORMAL)
    sounds = models.BooleanField(default=False)
    hide_score = models.BooleanField(default=False)
    pointers = models.BooleanField(default=True)
    last_choices = models.JSONField(default=dict, editable=False)  # Of the Start form.

    def __str__(self) -> str:
        return self.user.username if self.user else f"guest {self.pk}"
