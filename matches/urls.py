from django.urls import path

from matches import views
from matches.table import company_views
from matches.table import views as table_views

app_name = "matches"
urlpatterns = [
    path("matches/<uuid:match_id>/move/", table_views.move, name="move"),
    path("matches/<uuid:match_id>/poll/", company_views.poll, name="poll"),
    path("matches/<uuid:match_id>/", table_views.table, name="table"),
    path("matches/<uuid:match_id>/watch/", company_views.watch, name="watch"),
    path("matches/<uuid:match_id>/hint/", table_views.hint, name="hint"),
    path("matches/<uuid:match_id>/pointers/", table_views.dismiss_pointers, name="pointers"),
    path("matches/<uuid:match_id>/say/", company_views.say, name="say"),
    path("matches/<uuid:match_id>/mute/", company_views.mute, name="mute"),
    path("matches/<uuid:match_id>/stand-in/", company_views.stand_in, name="stand_in"),
    path("matches/<uuid:match_id>/come-back/", company_views.come_back, name="come_back"),
    path("matches/<uuid:match_id>/grant/", company_views.grant, name="grant"),
    path("matches/<uuid:match_id>/put-off/", company_views.put_off, name="put_off"),
    path("matches/new/", views.new, name="new"),
    path("matches/<uuid:match_id>/again/", views.again, name="again"),
    path("matches/<uuid:match_id>/record.json", views.record, name="record"),
    path("fair-deal/", views.fair_deal, name="fair_deal"),
]
