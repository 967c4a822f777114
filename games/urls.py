from django.urls import path, register_converter
from django.urls.converters import StringConverter

from games import views
from games.rules import Game


class GameConverter(StringConverter):
    regex = "|".join(Game)


register_converter(GameConverter, "game")

urlpatterns = [path("<game:game>/rules/", views.rules, name="rules")]
