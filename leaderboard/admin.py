"""For staff: look up days, attempts and foresight, and hide a player from the boards."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.admin_read_only import ReadOnlyAdmin
from accounts.admin_search import FoldedSearchAdmin
from accounts.models import Player
from accounts.names import fold
from leaderboard import closing
from leaderboard.boards import hiding
from leaderboard.leagues.admin import LeagueAdmin
from leaderboard.models import Attempt, Day, HiddenPlayer, League, RecentDraws

admin.site.register(League, LeagueAdmin)


class BoardsAdmin(ReadOnlyAdmin):
    """The boards are kept in step by the services, so nothing here is edited directly."""

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Only along with something else: the admin asks this before it deletes a user."""
        page = request.resolver_match
        return page is not None and not (page.url_name or "").startswith("leaderboard_")


@admin.register(Day)
class DayAdmin(BoardsAdmin):
    """Seeds are shown nowhere, since staff may play too."""

    list_display = ["date", "begun", "ends_at", "closes_at", "settled_at"]
    date_hierarchy = "date"
    ordering = ["-date"]


@admin.register(Attempt)
class AttemptAdmin(FoldedSearchAdmin, BoardsAdmin):
    list_display = ["id", "player", "challenge", "score", "finished_at", "ranked", "fault"]
    list_filter = [
        ("challenge__day__date", admin.DateFieldListFilter),
        "challenge__game",
        "challenge__level",
        "ranked",
        "settled",
        ("fault", admin.EmptyFieldListFilter),
    ]
    list_select_related = ["player__user", "challenge"]
    search_fields = ["player__user__folded_name", "=match__id"]
    search_help_text = "A username, or the id of a match."
    show_full_result_count = False
    actions = ["hide_players", "replay_again"]

    @admin.action(description="Hide these players from the boards", permissions=["hide"])
    def hide_players(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        players = Player.objects.filter(pk__in=attempts.values("player"), user__isnull=False)
        for player in players:
            self.log_addition(request, hiding.hide(player), "Hidden from the list of attempts.")
        self.message_user(request, f"Players hidden: {len(players)}.")

    @admin.action(description="Replay these faulty attempts again", permissions=["replay"])
    def replay_again(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        self.message_user(request, f"Attempts replayed: {closing.replay_again(attempts)}.")

    def has_hide_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("leaderboard.add_hiddenplayer")

    def has_replay_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("leaderboard.change_attempt")


@admin.register(RecentDraws)
class ForesightAdmin(FoldedSearchAdmin, BoardsAdmin):
    """The highest first. Honest play is near 0, and from 5 a player is hidden."""

    list_display = ["player", "foresight", "attempts_counted", "is_hidden"]
    list_display_links = None
    list_select_related = ["player__user", "player__hidden"]
    search_fields = ["player__user__folded_name"]
    ordering = ["-z"]
    show_full_result_count = False
    actions = ["restore"]

    @admin.display(description="z", ordering="z")
    def foresight(self, draws: RecentDraws) -> str:
        return f"{draws.z:+.2f}"

    @admin.display(description="attempts")
    def attempts_counted(self, draws: RecentDraws) -> int:
        return len(draws.attempts)

    @admin.display(description="hidden", boolean=True)
    def is_hidden(self, draws: RecentDraws) -> bool:
        return hasattr(draws.player, "hidden")

    @admin.action(description="Restore these players to the boards", permissions=["restore"])
    def restore(self, request: HttpRequest, chosen: QuerySet[RecentDraws]) -> None:
        hidden = HiddenPlayer.objects.filter(player__in=chosen.values("player"))
        self.log_deletions(request, hidden)
        for each in hidden:
            hiding.show(each.player)
        self.message_user(request, f"Players restored: {len(hidden)}.")

    def has_restore_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("leaderboard.delete_hiddenplayer")


class HideByNameForm(forms.ModelForm):  # type: ignore[type-arg]
    name = forms.CharField(help_text="The account to take off every board.")

    class Meta:
        model = HiddenPlayer
        fields = ["name", "reason"]
        help_texts = {"reason": "The player is shown this."}

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        player = Player.objects.filter(user__folded_name=fold(name)).first()
        if player is None:
            raise forms.ValidationError("No account with that name has played.")
        if HiddenPlayer.objects.filter(player=player).exists():
            raise forms.ValidationError("That player is already hidden.")
        self.instance.player = player
        return name


@admin.register(HiddenPlayer)
class HiddenPlayerAdmin(FoldedSearchAdmin):
    """Adding one hides the player; deleting it shows them again."""

    list_display = ["player", "reason", "hidden_at"]
    list_select_related = ["player__user"]
    search_fields = ["player__user__folded_name"]
    form = HideByNameForm

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return ["player", "reason"] if obj else ["name", "reason"]

    def save_model(self, request: HttpRequest, obj: HiddenPlayer, form: Any, change: bool) -> None:
        obj.pk = hiding.hide(obj.player, obj.reason).pk

    def delete_model(self, request: HttpRequest, obj: HiddenPlayer) -> None:
        hiding.show(obj.player)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[HiddenPlayer]) -> None:
        for hidden in queryset:
            hiding.show(hidden.player)
