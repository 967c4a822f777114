from django.urls import path

from moderation import views

app_name = "moderation"
urlpatterns = [
    path("fair-play/", views.fair_play, name="fair_play"),
    path("players/<str:name>/report/", views.report, name="report"),
    path("players/<str:name>/block/", views.block, name="block"),
    path("matches/<uuid:match_id>/report/", views.choose_seat, name="choose_seat"),
    path("matches/<uuid:match_id>/seats/<int:seat>/report/", views.report, name="report"),
    path("matches/<uuid:match_id>/seats/<int:seat>/block/", views.block, name="block"),
    path("profile/blocked/", views.blocked, name="blocked"),
    path("profile/notices/read/", views.read_notice, name="read_notice"),
]
