"""Staff may look matches up, but change none and see no deck that is still in play."""

from django.contrib import admin
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from accounts.admin_filters import ListedFiltersAdmin
from accounts.admin_read_only import ReadOnlyAdmin
from accounts.admin_search import FoldedSearchAdmin
from matches.models import Match, Seat
from matches.records import played_out


class SeatInline(admin.TabularInline):  # type: ignore[type-arg]
    model = Seat
    fields = ("number", "player", "nickname", "level", "won", "stand_in", "left")


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin, FoldedSearchAdmin, ListedFiltersAdmin):
    """Deleting a daily match would give its player a second try at known cards."""

    list_display = ("id", "game", "players", "level", "occasion", "started_at", "ended_at")
    list_filter = ("game", "players", "level", "occasion")
    search_fields = ("=id", "=seats__player__user__folded_name")
    ordering = ("-started_at",)
    show_full_result_count = False
    readonly_fields = ("hands_played",)
    inlines = (SeatInline,)

    @admin.display(description=_("Hands played out"))
    def hands_played(self, match: Match) -> str:
        if match.is_private:
            return str(_("Private until the day closes"))
        hands = ((hand.number, hand.deck, hand.moves) for hand in played_out(match))
        return format_html_join("", "<p>{}. {}<br>{}</p>", hands)
