from django.urls import path

from tournaments.unbuilt import unbuilt

urlpatterns = [
    path("<uuid:tournament_id>/entries/", unbuilt, name="entries"),
    path("<uuid:tournament_id>/entries/<int:entry>/", unbuilt, name="entry"),
    path("<uuid:tournament_id>/links/", unbuilt, name="links"),
    path("<uuid:tournament_id>/join/<slug:entry_key>/", unbuilt, name="join"),
]
