from collections.abc import Collection
from typing import Any, ClassVar

from django.contrib.auth import hashers
from django.contrib.auth.models import AbstractUser
from django.contrib.auth.models import UserManager as DjangoUserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.look_alikes import look_alike
from accounts.names import NAME_LENGTH, fold, normalise, skeleton, validate_name

NAME_TAKEN = _("Somebody already has that name.")
PREFERENCES = (
    *("portrait", "pack", "back", "cloth", "discs", "hide_numbers"),
    *("speed", "sounds", "hide_score", "pointers", "coach"),
)

SILHOUETTE = "plain"
# Faces that could be anybody's, and enough for the largest table. A change here changes everyone's.
LENT_FACES = ("cap", "freckles", "spectacles", "beret", "curls", "silver")


class UserManager(DjangoUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_name=fold(username or ""))

    def named_like(self, name: str) -> list["User"]:
        near = self.filter(models.Q(folded_name=fold(name)) | models.Q(skeleton=skeleton(name)))
        return [user for user in near if look_alike(user.username, name)]

    def create_superuser(self, *args: Any, **kwargs: Any) -> "User":
        user = super().create_superuser(*args, **kwargs)
        user.save(update_fields=["email"])  # Gives the address its row.
        return user


class User(AbstractUser):
    username = models.CharField(
        pgettext_lazy("of a player", "name"),
        max_length=NAME_LENGTH,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    # Folding can lengthen a name: "ß" becomes "ss".
    folded_name = models.CharField(max_length=3 * NAME_LENGTH, unique=True, editable=False)
    # Not unique: look-alikes from before the rule keep their names.
    skeleton = models.TextField(db_index=True, editable=False)
    # What sessions know the password by, under what they would since its hash was upgraded.
    session_aliases = models.JSONField(default=dict, editable=False)
    email = models.EmailField(_("email address"), blank=True, db_index=True)
    renamed_at = models.DateTimeField(null=True, blank=True)  # Without it, they may rename now.
    first_name = last_name = None  # type: ignore[assignment]

    objects: ClassVar[UserManager] = UserManager()

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username = normalise(self.username)
        self.folded_name, self.skeleton = fold(self.username), skeleton(self.username)
        self.email = self.email.lower()
        if "username" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "folded_name", "skeleton"}
        super().save(*args, **kwargs)

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        super().clean_fields({*(exclude or ()), "username"} if self._keeps_name() else exclude)

    def clean(self) -> None:
        super().clean()
        if not self.username or self._keeps_name():
            return
        if any(user.pk != self.pk for user in User.objects.named_like(self.username)):
            raise ValidationError({"username": NAME_TAKEN})

    def _keeps_name(self) -> bool:
        return User.objects.filter(pk=self.pk, username=self.username).exists()

    def check_password(self, raw_password: str) -> bool:
        return hashers.check_password(raw_password, self.password, self._upgrade_hash)

    def _upgrade_hash(self, raw_password: str) -> None:
        """Django's own upgrade signs out every other session, as a new password does."""
        unchanged = User.objects.filter(pk=self.pk, password=self.password)
        known_as = self.get_session_auth_hash()
        self.password = hashers.make_password(raw_password)
        self.session_aliases = {super().get_session_auth_hash(): known_as}
        unchanged.update(password=self.password, session_aliases=self.session_aliases)

    def get_session_auth_hash(self) -> str:
        current = super().get_session_auth_hash()
        return str(self.session_aliases.get(current, current))

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class KnownBrowser(models.Model):
    """One in which the user has signed in: see `known_browsers`."""

    user = models.ForeignKey(User, models.CASCADE, related_name="browsers")
    digest = models.CharField(max_length=64)  # Of its cookie.
    seen_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["digest", "user"], name="known_once")]

    def __str__(self) -> str:
        return f"a browser of {self.user}"


class Player(models.Model):
    """Whoever sits down to play: a user, or a guest known by a token in their session."""

    class Pack(models.TextChoices):
        OF_THE_GAME = "game", _("Each game’s own")
        SPANISH = "spanish", _("Spanish")
        ITALIAN = "italian", _("Napoletane")
        PIACENTINE = "piacentine", _("Piacentine")
        TREVISANE = "trevisane", _("Trevisane")
        FRENCH = "french", _("French suits")

    class Back(models.TextChoices):
        TILES = "tiles", pgettext_lazy("card back", "Tiles")
        LATTICE = "lattice", pgettext_lazy("card back", "Lattice")
        LEMONS = "lemons", pgettext_lazy("card back", "Lemons")
        STARS = "stars", pgettext_lazy("card back", "Stars")

    class Cloth(models.TextChoices):
        GREEN = "green", pgettext_lazy("cloth", "Green")
        BLUE = "blue", pgettext_lazy("cloth", "Blue")
        WINE = "wine", pgettext_lazy("cloth", "Wine")
        SLATE = "slate", pgettext_lazy("cloth", "Slate")

    class Discs(models.TextChoices):
        OF_THE_GAME = "game", _("In Briscola only")
        ALWAYS = "on", _("Always")
        NEVER = "off", _("Never")

    class Speed(models.TextChoices):
        SLOW = "slow", _("Leisurely")
        NORMAL = "normal", _("Normal")
        FAST = "fast", _("Brisk")

    class Portrait(models.TextChoices):
        UNCHOSEN = "plain"
        CAP = "cap", pgettext_lazy("portrait", "Cap")
        SPECTACLES = "spectacles", pgettext_lazy("portrait", "Spectacles")
        FRECKLES = "freckles", pgettext_lazy("portrait", "Freckles")
        BERET = "beret", pgettext_lazy("portrait", "Beret")
        SILVER = "silver", pgettext_lazy("portrait", "Silver hair")
        BRAIDS = "braids", pgettext_lazy("portrait", "Braids")
        CURLS = "curls", pgettext_lazy("portrait", "Curls")
        HEADSCARF = "headscarf", pgettext_lazy("portrait", "Headscarf")
        EARRINGS = "earrings", pgettext_lazy("portrait", "Earrings")
        BEARD = "beard", pgettext_lazy("portrait", "Beard")
        MOUSTACHE = "moustache", pgettext_lazy("portrait", "Moustache")
        NONE = "none", pgettext_lazy("portrait", "None")

    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True, related_name="player")
    guest_token = models.CharField(  # noqa: DJ001 - null for every user, which "" could not be
        max_length=64, null=True, unique=True, editable=False
    )
    last_active_at = models.DateTimeField(default=timezone.now)

    portrait = models.CharField(max_length=16, choices=Portrait, default=Portrait.UNCHOSEN)
    pack = models.CharField(max_length=16, choices=Pack, default=Pack.OF_THE_GAME)
    back = models.CharField(max_length=8, choices=Back, default=Back.TILES)
    cloth = models.CharField(max_length=8, choices=Cloth, default=Cloth.GREEN)
    discs = models.CharField(max_length=8, choices=Discs, default=Discs.OF_THE_GAME)
    hide_numbers = models.BooleanField(default=False)
    speed = models.CharField(max_length=8, choices=Speed, default=Speed.NORMAL)
    sounds = models.BooleanField(default=False)
    hide_score = models.BooleanField(default=False)
    pointers = models.BooleanField(default=True)
    coach = models.BooleanField(default=False)
    last_choices = models.JSONField(default=dict, editable=False)  # Of the Start form.

    def __str__(self) -> str:
        return self.user.username if self.user else f"guest {self.pk}"

    @property
    def face(self) -> str:
        """The picture that stands for them: the one they chose, or else one lent by their id."""
        if self.portrait == self.Portrait.NONE or self.pk is None:
            return SILHOUETTE
        if self.portrait == self.Portrait.UNCHOSEN:
            return LENT_FACES[self.pk % len(LENT_FACES)]
        return self.portrait


class CarryCode(models.Model):
    """What lets another device become this guest: see `carrying`."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="carry_code")
    digest = models.CharField(max_length=64, db_index=True)
    expires_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"a code of {self.player}"


class Block(models.Model):
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="blocked_by")
    name = models.CharField(max_length=60)  # As the blocker knew them.

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block")]

    def __str__(self) -> str:
        return self.name
