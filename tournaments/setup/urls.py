from django.urls import include, path

from tournaments.setup import helper_views, views

helpers = [
    path("", helper_views.helpers, name="helpers"),
    path("renew/", helper_views.renew_link, name="renew_helpers_link"),
    path("leave/", helper_views.step_down, name="step_down"),
    path("<int:helper_id>/remove/", helper_views.remove, name="remove_helper"),
    path("<int:helper_id>/hand-over/", helper_views.hand_over, name="hand_over"),
]
urlpatterns = [
    path("", views.index, name="index"),
    path("new/", views.new, name="new"),
    path("<uuid:tournament_id>/settings/", views.settings, name="settings"),
    path("<uuid:tournament_id>/delete/", views.delete, name="delete"),
    path("<uuid:tournament_id>/helpers/", include(helpers)),
    path("<uuid:tournament_id>/help/<slug:helper_key>/", helper_views.help_out, name="help_out"),
]
