from django.urls import path

from matches.invitations import views

app_name = "invitations"
urlpatterns = [
    path("tables/new/", views.new, name="new"),
    path("tables/<uuid:invitation_id>/", views.show, name="invitation"),
    path("tables/<uuid:invitation_id>/join/", views.join, name="join"),
    path("tables/<uuid:invitation_id>/fill/", views.fill, name="fill"),
    path("tables/<uuid:invitation_id>/free/", views.free_seat, name="free_seat"),
    path("tables/<uuid:invitation_id>/resize/", views.resize, name="resize"),
    path("tables/<uuid:invitation_id>/leave/", views.leave, name="leave"),
    path("matches/<uuid:match_id>/rematch/", views.rematch, name="rematch"),
    path("matches/<uuid:match_id>/rematch/decline/", views.decline_rematch, name="decline_rematch"),
]
