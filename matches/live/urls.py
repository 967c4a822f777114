from django.urls import path

from matches.live import invitation_views, match_views

app_name = "live"
urlpatterns = [
    path("tables/new/", invitation_views.new, name="new"),
    path("tables/<uuid:table_id>/", invitation_views.table, name="table"),
    path("tables/<uuid:table_id>/join/", invitation_views.join, name="join"),
    path("tables/<uuid:table_id>/fill/", invitation_views.fill, name="fill"),
    path("tables/<uuid:table_id>/leave/", invitation_views.leave, name="leave"),
    path("matches/<uuid:match_id>/rematch/", invitation_views.rematch, name="rematch"),
    path("matches/<uuid:match_id>/poll/", match_views.poll, name="poll"),
    path("matches/<uuid:match_id>/say/", match_views.say, name="say"),
    path("matches/<uuid:match_id>/stand-in/", match_views.stand_in, name="stand_in"),
    path("matches/<uuid:match_id>/come-back/", match_views.come_back, name="come_back"),
]
