from django.urls import include, path

from matches.review import views

of_a_match = [
    path("", views.summary, name="match"),
    path("progress/", views.progress, name="progress"),
    path("<int:hand>/<int:step>/", views.position, name="position"),
    path("<int:hand>/<int:step>/retry/", views.retry, name="retry"),
]

app_name = "review"
urlpatterns = [path("matches/<uuid:match_id>/review/", include(of_a_match))]
