from django.urls import path

from tournaments.entries import entry_views, join_views, list_views, private_links

ENTRY = "<uuid:tournament_id>/entries/<int:entry>/"

urlpatterns = [
    path("<uuid:tournament_id>/entries/", list_views.entries, name="entries"),
    path(ENTRY, entry_views.entry_page, name="entry"),
    path(f"{ENTRY}substitute/", entry_views.substitute, name="substitute"),
    path(f"{ENTRY}withdraw/", entry_views.withdraw, name="withdraw"),
    path(f"{ENTRY}reinstate/", entry_views.reinstate, name="reinstate"),
    path(f"{ENTRY}remove/", entry_views.remove, name="remove_entry"),
    path("<uuid:tournament_id>/links/", private_links.sheet, name="links"),
    path("<uuid:tournament_id>/joining/", join_views.set_joining, name="joining"),
    path("<uuid:tournament_id>/join/<slug:entry_key>/", join_views.join, name="join"),
]
