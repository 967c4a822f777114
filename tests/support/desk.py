"""A tournament's desk, used through its routes and its pages' own buttons."""

from collections import defaultdict

from tests.support.forms import form_of, press
from tests.support.people import client_of
from tests.support.tables import soup_of
from tests.support.tournaments import draw_next, new_tournament, state_of


class Desk:
    def __init__(self, tournament, player):
        self.tournament, self.client = tournament, client_of(player)
        self.root = tournament.get_absolute_url()

    @property
    def state(self):
        return state_of(self.tournament)

    def page(self, path="desk/"):
        return soup_of(self.client.get(self.root + path))

    def post(self, path, **fields):
        return self.client.post(self.root + path, fields)

    def enter(self, number, *scores, **fields):
        fields |= {f"score_{index}": score for index, score in enumerate(scores)}
        return self.post(f"fixtures/{number}/result/", **fields)

    def press(self, page, label, **typed):
        """A form that is sent again may repeat a hidden field."""
        pressed, hidden = button(page, label), defaultdict(list)
        for field in form_of(pressed).select("[type=hidden]"):
            hidden[field["name"]].append(field["value"])
        return press(self.client, pressed, **hidden | typed)

    def agree(self, question):
        return self.press(soup_of(question), "Yes, go ahead")

    def names_at(self, number):
        state = self.state
        return [state.names[entry] for entry in state.fixtures[number].entries]

    def log(self):
        """Its sentences, the newest first."""
        lines = self.page("log/").select("#log li")
        for line in lines:
            line.small.decompose()
        return [words(line) for line in lines]


def drawn_desk(organiser, *args, **options):
    """Of a new tournament whose first round is drawn."""
    tournament = new_tournament(organiser, *args, **options)
    draw_next(tournament)
    return Desk(tournament, organiser)


def button(page, label):
    return next(each for each in page.select("button") if words(each) == label)


def words(element):
    return " ".join(element.text.split())


def said(response):
    return words(soup_of(response).main)
