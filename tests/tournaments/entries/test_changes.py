import pytest

from tests.support.forms import button_on, press
from tests.support.people import client_of, new_member
from tests.support.play import start
from tests.support.tables import soup_of
from tests.support.tournaments import as_organiser, draw_next, new_tournament, state_of
from tournaments.entries import entering
from tournaments.entries.entry_list import Names


@pytest.fixture
def tournament(member):
    return new_tournament(member, 4)


@pytest.fixture
def helper(tournament, guest):
    tournament.officials.create(player=guest, nickname="Nonna")
    return client_of(guest)


def path_of(tournament, entry=1):
    return f"/tournaments/{tournament.pk}/entries/{entry}/"


def agree(client, question):
    assert question.status_code == 200
    return press(client, soup_of(question).select_one("main .button--primary"))


def logged(tournament):
    line = tournament.log.latest("pk")
    return line.kind, line.facts


def test_a_correction_keeps_the_links_and_makes_its_typist_the_author(tournament, helper, guest):
    keys = [each.key for each in state_of(tournament).entries[1].lineup]
    press(helper, button_on(helper, path_of(tournament), "Save"), player_1="Blu", club="Sol")
    entry = state_of(tournament).entries[1]
    assert (entry.name, entry.club, entry.author) == ("Rossi / Blu", "Sol", guest)
    assert [each.key for each in entry.lineup] == keys
    assert logged(tournament) == ("renamed", {"entries": [1]})


def test_saving_with_no_change_leaves_the_author(tournament, helper, member):
    press(helper, button_on(helper, path_of(tournament), "Save"))
    assert state_of(tournament).entries[1].author == member


def test_two_corrections_at_once_both_stand(tournament, helper):
    one, other = (button_on(helper, path_of(tournament), "Save") for _ in range(2))
    press(helper, one, player_0="Russo")
    press(helper, other, club="Sol")
    entry = state_of(tournament).entries[1]
    assert (entry.name, entry.club) == ("Russo / Bianchi", "Sol")


def test_only_a_team_may_leave_its_players_unnamed(tournament, helper):
    save = button_on(helper, path_of(tournament), "Save")
    assert press(helper, save, player_0="").status_code == 400
    assert press(helper, save, team="Stronzo").status_code == 400
    press(helper, save, player_0="", team="Los Ases")
    assert state_of(tournament).entries[1].player_names == ["Bianchi"]


def test_a_removed_entrys_number_is_not_given_again(tournament, helper, member):
    question = press(helper, button_on(helper, path_of(tournament, 4), "Remove from the list"))
    assert 4 in state_of(tournament).entries
    agree(helper, question)
    assert logged(tournament) == ("removed", {"entries": [4]})
    with as_organiser(tournament) as state:
        entering.add(state, [Names(team="Los Ases")], member)
    assert sorted(draw_next(tournament).competition.rounds[0].entries) == [1, 2, 3, 5]
    assert helper.get(path_of(tournament, 4)).status_code == 404
    assert "Entry 4 was removed." in helper.get(f"/tournaments/{tournament.pk}/log/").text


def test_an_entry_that_has_been_drawn_is_withdrawn_and_not_removed(tournament, helper):
    remove = button_on(helper, path_of(tournament), "Remove from the list")
    draw_next(tournament)
    assert press(helper, remove, confirm="on").status_code == 409

    question = press(helper, button_on(helper, path_of(tournament), "Withdraw"))
    assert "forfeited by Rossi / Bianchi" in soup_of(question).main.text
    agree(helper, question)
    assert "Withdrawn" in helper.get(f"/tournaments/{tournament.pk}/entries/").text
    agree(helper, press(helper, button_on(helper, path_of(tournament), "Bring back")))
    assert not state_of(tournament).competition.withdrawn


def test_a_substitute_gets_a_new_link_and_the_old_one_dies(tournament, helper, guest):
    kept, old = state_of(tournament).entries[1].lineup
    replace = button_on(helper, path_of(tournament), "Replace the player")
    question = press(helper, replace, leaving=old.pk, substitute="Verdi")
    said = soup_of(question).main.text
    assert "The private link of Bianchi stops working" in said
    assert "“Verdi” is already in entry 3." in said
    assert helper.get(old.get_absolute_url()).status_code == 200

    agree(helper, question)
    entry = state_of(tournament).entries[1]
    new = entry.lineup[1]
    assert (entry.name, entry.lineup[0], entry.author) == ("Rossi / Verdi", kept, guest)
    assert [helper.get(each.get_absolute_url()).status_code for each in (old, new)] == [404, 200]
    assert logged(tournament) == ("substituted", {"entries": [1], "left": old.pk, "came": new.pk})

    again = press(helper, replace, leaving=old.pk, substitute="Verdi", confirm="on")
    assert "replaced already" in again.text
    assert entry.entrants.count() == 3


def test_no_substitute_comes_in_during_an_online_match(tournament, helper, guest):
    state = draw_next(tournament)
    tournament.fixtures.filter(number=1).update(match=start(guest))
    entry = state.entries[state.fixtures[1].entries[0]]
    typed = {"leaving": entry.lineup[0].pk, "substitute": "Eva", "confirm": "on"}
    refused = helper.post(f"{path_of(tournament, entry.number)}substitute/", typed)
    assert "after that match" in refused.text
    assert state_of(tournament).names == state.names


def test_every_players_link_is_on_one_page_of_the_sheet(member):
    tournament, organiser = new_tournament(member, 25), client_of(member)
    pages = [organiser.get(f"/tournaments/{tournament.pk}/links/?page={n}") for n in (1, 2)]
    links = [[box["data-share"] for box in soup_of(page).select(".share")] for page in pages]
    entrants = [each for entry in state_of(tournament).entries.values() for each in entry.lineup]
    assert [len(each) for each in links] == [48, 2]
    assert links[0] + links[1] == [f"http://testserver{e.get_absolute_url()}" for e in entrants]


def test_a_stranger_sees_no_link_and_changes_nothing(tournament):
    stranger, root = client_of(new_member("Extraño")), f"/tournaments/{tournament.pk}/"
    for path in ("links/", "entries/1/"):
        assert stranger.get(root + path).status_code == 403
    for action in ("", "substitute/", "withdraw/", "reinstate/", "remove/"):
        assert stranger.post(path_of(tournament) + action, {"confirm": "on"}).status_code == 403
    assert stranger.post(f"{root}joining/").status_code == 403
