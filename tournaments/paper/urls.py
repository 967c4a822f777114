from django.urls import path

from tournaments.paper import downloads, printing

urlpatterns = [
    path("<uuid:tournament_id>/record.json", downloads.record, name="record"),
    path("<uuid:tournament_id>/standings.csv", downloads.standings_csv, name="standings_csv"),
    path("<uuid:tournament_id>/draw.csv", downloads.draw_csv, name="draw_csv"),
    path("<uuid:tournament_id>/print/draw/", printing.draw, name="print_draw"),
    path("<uuid:tournament_id>/print/slips/", printing.slips, name="print_slips"),
    path("<uuid:tournament_id>/print/standings/", printing.standings, name="print_standings"),
]
