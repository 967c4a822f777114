from django.urls import path

from tournaments.unbuilt import unbuilt

urlpatterns = [
    path("<uuid:tournament_id>/desk/", unbuilt, name="desk"),
    path("<uuid:tournament_id>/draw/", unbuilt, name="draw"),
    path("<uuid:tournament_id>/fixtures/<int:number>/result/", unbuilt, name="result"),
    path("<uuid:tournament_id>/log/", unbuilt, name="log"),
]
