from django.urls import path

from matches import views

app_name = "matches"
urlpatterns = [
    path("matches/new/", views.new, name="new"),
    path("matches/<uuid:match_id>/", views.table, name="table"),
    path("matches/<uuid:match_id>/move/", views.move, name="move"),
    path("matches/<uuid:match_id>/hint/", views.hint, name="hint"),
    path("matches/<uuid:match_id>/pointers/", views.dismiss_pointers, name="dismiss_pointers"),
    path("matches/<uuid:match_id>/again/", views.again, name="again"),
    path("matches/<uuid:match_id>/record.json", views.record, name="record"),
]
