from django.urls import path

from tournaments.paper import downloads
from tournaments.unbuilt import unbuilt

urlpatterns = [
    path("<uuid:tournament_id>/record.json", downloads.record, name="record"),
    path("<uuid:tournament_id>/standings.csv", unbuilt, name="standings_csv"),
    path("<uuid:tournament_id>/draw.csv", unbuilt, name="draw_csv"),
    path("<uuid:tournament_id>/print/draw/", unbuilt, name="print_draw"),
    path("<uuid:tournament_id>/print/slips/", unbuilt, name="print_slips"),
    path("<uuid:tournament_id>/print/standings/", unbuilt, name="print_standings"),
]
