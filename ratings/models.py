from datetime import timedelta
from functools import cached_property
from math import floor

from django.db import models
from django.utils import timezone

from accounts.models import Player
from matches.models import GAME_CHOICES, NICKNAME_LENGTH, Match, person_name
from ratings.skill import NEWCOMER, Skill
from ratings.trust import Entrant


class Rating(models.Model):
    """A member's, at one game and size of table, as it stood after their last rated match."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    players = models.PositiveSmallIntegerField()
    points = models.FloatField(default=NEWCOMER.points)
    deviation = models.FloatField(default=NEWCOMER.deviation)
    is_settled = models.BooleanField(default=False)
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    computer_wins = models.PositiveIntegerField(default=0)  # For these two, see `ratings.trust`.
    on_trust = models.FloatField(default=0)
    played_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "game", "players"], name="one_rating_per_kind"
            )
        ]
        indexes = [
            models.Index(
                fields=["game", "players", "-points", "id"],
                condition=models.Q(is_settled=True),
                name="rating_ladder",
            )
        ]

    def __str__(self) -> str:
        return f"{self.points:.0f} in {self.game} for {self.players}"

    @cached_property
    def skill(self) -> Skill:
        """As of now: time without play makes it less certain."""
        idle = timezone.now() - self.played_at
        return Skill(self.points, self.deviation).after_idle(idle / timedelta(days=1))

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.skill, self.computer_wins, self.on_trust)


class RatingChange(models.Model):
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="rating_changes", db_index=False)
    before = models.FloatField()
    after = models.FloatField()
    deviation = models.FloatField()  # After it.
    is_spared = models.BooleanField(default=False)  # Lost, but somebody else had left.
    is_on_trust = models.BooleanField(default=False)  # It could move the rating only a little.
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "rating"], name="rated_once")]
        indexes = [models.Index(fields=["rating", "-at"], name="rating_history")]

    def __str__(self) -> str:
        return f"{self.gain:+} in {self.match_id}"

    @property
    def skill(self) -> Skill:
        return Skill(self.after, self.deviation)

    @property
    def gain(self) -> int:
        """Between the figures as they are shown, with a half rounded up."""
        return floor(self.after + 0.5) - floor(self.before + 0.5)


class Seeker(models.Model):
    """Somebody who is waiting to be paired. Pairing them deletes the row."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="seeker")
    nickname = models.CharField(max_length=NICKNAME_LENGTH, blank=True)
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    players = models.PositiveSmallIntegerField()
    points = models.FloatField()
    ready_at = models.DateTimeField()  # When they asked; later for a habitual leaver.
    seen_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"seeker of {self.game} for {self.players}"

    @property
    def name(self) -> str:
        return person_name(self.player, self.nickname)


class Lapse(models.Model):
    """A player left strangers waiting until the clock ran out."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="lapses")
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"lapse at {self.at}"


class Profile(models.Model):
    """What a member shows to others. With no row they have the defaults."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="profile")
    is_private = models.BooleanField(default=False)
    is_hidden = models.BooleanField(default=False)  # From the ladder, by staff.
    lists_old_matches = models.BooleanField(default=False)
    seen_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"profile of {self.player_id}"

    @staticmethod
    def of(player: Player) -> "Profile":
        return getattr(player, "profile", None) or Profile(player_id=player.pk)


class Follow(models.Model):
    follower = models.ForeignKey(Player, models.CASCADE, related_name="follows", db_index=False)
    followed = models.ForeignKey(Player, models.CASCADE, related_name="followers")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["follower", "followed"], name="followed_once")
        ]

    def __str__(self) -> str:
        return f"{self.follower_id} follows {self.followed_id}"
