from django.urls import path

from ratings import views
from ratings.pairing import views as pairing
from ratings.people import views as people

app_name = "ratings"
urlpatterns = [
    path("play/calls/", pairing.calls, name="calls"),
    path("play/", pairing.play, name="play"),
    path("play/find/", pairing.find, name="find"),
    path("play/stop/", pairing.stop, name="stop"),
    path("ladder/", views.show_ladder, name="ladder"),
    path("players/<str:name>/", people.profile, name="profile"),
    path("players/<str:name>/follow/", people.follow, name="follow"),
    path("players/<str:name>/unfollow/", people.unfollow, name="unfollow"),
    path("people/", people.people, name="people"),
    path("people/<int:player_id>/invite/", people.invite, name="invite"),
    path("profile/visibility/", people.visibility, name="visibility"),
]
