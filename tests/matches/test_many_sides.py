"""Tables of three, five and six, from their start to their record and their review."""

import json
from datetime import timedelta
from functools import partial
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone

from accounts.models import Player
from games.analysis.hands import analyse_hand
from games.rules import PACK, Game
from matches.models import Ending, Match, Uptime
from matches.moves import current_state
from matches.review import analysing
from matches.review.models import Analysis
from tests.support.chiamata import CALLS_THE_KING, seated
from tests.support.people import client_of
from tests.support.play import finish_hand, finish_match, play_until, resign, start
from tests.support.review import LITTLE_WORK, position_url, retry_url, review_url
from tests.support.tables import offered, post_move, soup_of, start_with_friends

pytestmark = pytest.mark.django_db
TABLES = [("brisca", 3), ("briscola", 6), ("chiamata", 5)]


def begin(guest, game, players, **choices):
    choices = {"game": game, "players": players, "level": "easy", "hands_to_win": 1} | choices
    return client_of(guest).post("/matches/new/", choices)


def text_of(response):
    return " ".join(soup_of(response).get_text(" ").split())


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_match_is_played_recorded_replayed_and_checked(guest, game, players, tmp_path):
    client, _ = client_of(guest), begin(guest, game, players)
    match = Match.objects.get()
    while not (state := current_state(match.pk)).match.is_over:
        if not state.hand.public.is_over and not state.hand.public.tricks:
            hinted = client.post(
                f"/matches/{match.pk}/hint/", {"ply": state.match.ply}, follow=True
            )
            assert len(soup_of(hinted).select(".is-hinted, .is-advised, [value=swap]")) >= 1
        assert (
            post_move(client, match, "next" if state.hand.public.is_over else "auto").status_code
            == 302
        )
    record, out = client.get(f"/matches/{match.pk}/record.json").json(), StringIO()
    (file := tmp_path / "record.json").write_text(json.dumps(record))
    call_command("replay", file, stdout=out)
    lines = [json.loads(line) for line in out.getvalue().splitlines()]
    assert [line.get("scores", line["points"]) for line in lines] == state.match.points
    assert (record["game"], len(record["result"]["hands"])) == (game, {3: 3, 5: 5, 6: 2}[players])
    assert record["result"].get("scores") == lines[-1].get("scores")
    check = soup_of(client.get(match.get_absolute_url())).select_one("#reveal a")["href"]
    assert soup_of(client.get(check)).select_one("#deal-verdict")["data-agrees"] == "yes"
    assert state.match.game_name in text_of(client.get("/profile/"))


@pytest.mark.parametrize(
    ("game", "players", "more", "cause"),
    [
        ("brisca", 5, {}, "Five play chiamata"),
        ("briscola", 5, {}, "Five play chiamata"),
        ("briscola", 7, {}, "for 2, 3, 4 or 6"),
        ("chiamata", 4, {}, "Chiamata is for five"),
        ("chiamata", 5, {"hands_to_win": 2}, "Hands to play"),
        ("brisca", 3, {"rated": "on"}, "Only 1 v 1 and 2 v 2 have ratings"),
    ],
)
def test_a_table_that_a_game_does_not_have_is_refused(member, game, players, more, cause):
    response = begin(member, game, players, **more)
    assert (response.status_code, Match.objects.count()) == (400, 0)
    assert cause in text_of(response)


def test_chiamata_is_five_hands_unless_chosen_and_keeps_its_choices_to_itself(guest):
    begin(guest, "chiamata", 5, hands_to_win="", level="hard")
    assert Match.objects.get().variant.length == 5
    pages = {game: soup_of(client_of(guest).get(f"/{game}/")) for game in ("chiamata", "briscola")}
    chosen = {
        game: [each["value"] for each in page.select(".start [checked]")]
        for game, page in pages.items()
    }
    assert chosen == {"chiamata": ["hard", "5"], "briscola": ["2", "medium", "2"]}


@pytest.mark.parametrize(
    ("codes", "move", "cause"),
    [
        ("bid:K", "bid:3", "Bid beyond the last bid"),
        ("bid:K", "trump:o", "Bid beyond the last bid"),
        ("bid:K", "Ko", "Bid beyond the last bid"),
        ("bid:K", "bid:121", "not understood"),
        ("bid:K pass pass pass pass", "pass", "name trumps"),
        (CALLS_THE_KING, "bid:7", "cannot bid now"),
    ],
)
def test_an_illegal_bid_gets_400_and_changes_nothing(codes, move, cause):
    match, guests = seated(5, codes)
    response = post_move(client_of(guests[current_state(match.pk).hand.public.turn]), match, move)
    assert (response.status_code, current_state(match.pk).match.version) == (400, match.version)
    assert cause in text_of(response)


def test_every_legal_bid_is_offered_and_no_card_is_until_trumps_are_named():
    match, guests = seated(5, "bid:K")
    page = soup_of(client_of(guests[1]).get(match.get_absolute_url()))
    assert offered(page.select_one("#moves")) == list(current_state(match.pk).hand.view(1).legal)
    assert page.select_one("#bids-southwest").text.strip() == "king"


def test_a_deal_that_all_pass_is_recorded_and_the_match_goes_on():
    match, guests = seated(5, "pass pass pass pass")
    page = post_move(client_of(guests[4]), match, "pass", follow=True)
    assert "Everybody passed" in text_of(page)
    state = play_until(match, lambda state: state.stored.number == 2)
    assert (state.match.is_over, state.hand.public.turn) == (False, 1)
    assert "Hand 1 of 1" in text_of(client_of(guests[0]).get(match.get_absolute_url()))
    record = client_of(guests[0]).get(f"/matches/{match.pk}/record.json").json()
    assert [hand["moves"] for hand in record["hands"]] == [["pass"] * 5]


def test_no_page_tells_who_holds_the_called_card_until_it_is_played(client):
    """Two deals that differ only in who has the king look alike to all but those two seats."""
    exchanged = [{"Ko": "Kc", "Kc": "Ko"}.get(card, card) for card in PACK]
    rich_trick = f"{CALLS_THE_KING} Ao Ac Ae Ab Kb"
    pages = []
    for deck in (PACK, exchanged):
        match, guests = seated(5, rich_trick, deck)
        Player.objects.update(portrait="curls")  # Else each new guest has a face of their own.
        readers = [client, *(client_of(guests[seat]) for seat in (0, 3, 4))]
        tables = [
            soup_of(each.get(match.get_absolute_url())).select_one("#table") for each in readers
        ]
        for table in tables:
            for own in table.select("#fingerprint, [name=csrfmiddlewaretoken], [name=page_id]"):
                own.decompose()
        pages.append(
            [t.decode_contents().replace(str(match.pk), "") + t["data-say"] for t in tables]
        )
    assert pages[0] == pages[1]
    assert "Partner: a secret" in pages[0][0]
    assert "You are the secret partner" in text_of(
        client_of(guests[2]).get(match.get_absolute_url())
    )


def test_the_unmasking_is_acted_out_and_stays_told_until_ones_next_card():
    match, guests = seated(5, f"{CALLS_THE_KING} Ao")
    answer = soup_of(post_move(client_of(guests[1]), match, "Ko", headers={"HX-Request": "true"}))
    assert [event["data-kind"] for event in answer.template("i")] == ["play", "unmask"]
    third = client_of(guests[2])
    assert "Friend1 (guest) is the partner!" in text_of(third.get(match.get_absolute_url()))
    page = post_move(third, match, "Ae", follow=True)
    assert not soup_of(page).select(".note:not(.note--pointer)")
    assert "Partner: Friend1" in text_of(page)


@pytest.fixture(params=[3, 5])
def friends(request):
    """Three people, at a table of three or of five."""
    return start_with_friends(3, 3, length=1) if request.param == 3 else seated(3)


def test_whoever_resigns_is_last_and_the_computer_plays_their_seat_for_good(friends):
    match, guests = friends
    assert not resign(match, seat=1).match.is_over
    resigner = client_of(guests[1])
    assert "You resigned, so the computer" in text_of(resigner.get(match.get_absolute_url()))
    resigner.post(f"/matches/{match.pk}/back/", {"ply": 0})
    assert post_move(resigner, match, "resign").status_code == 409
    assert not soup_of(resigner.get("/")).select("#waiting a")
    state = finish_match(match)
    assert (state.match.standing.places[1], state.seats[1].won) == (match.players, False)
    assert state.match.ending == Ending.PLAYED_OUT
    assert soup_of(resigner.get(match.get_absolute_url())).h2.text == "You resigned"
    assert [guest.tallies.get().played for guest in guests] == [1, 1, 1]


def test_the_last_of_three_wins_when_the_others_have_resigned():
    match, guests = start_with_friends(3, 3)
    resign(match, seat=2)
    state = resign(match, seat=0)
    assert [seat.won for seat in state.seats] == [False, True, False]
    assert "The others resigned: you win" in text_of(
        client_of(guests[1]).get(match.get_absolute_url())
    )


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_only_person_ends_the_match_by_resigning(guest, game, players):
    begin(guest, game, players)
    state = resign(Match.objects.get())
    assert (state.match.is_over, state.seats[0].won) == (True, False)
    assert soup_of(client_of(guest).get(state.match.get_absolute_url())).select(".result--lost")
    assert client_of(guest).get(position_url(state.match, 0)).status_code == 200


def test_running_out_of_time_among_five_is_resigning():
    match, guests = seated(5, time_control="live")
    play_until(match, lambda state: len(state.hand.public.moves) == 1, lambda view: "bid:A")
    play_until(match, lambda state: state.hand.public.turn == 0)
    long_ago = timezone.now() - timedelta(seconds=90)
    Match.objects.update(moved_at=long_ago, deadline=long_ago)
    Uptime.objects.create(since=timezone.now() - timedelta(hours=1), until=timezone.now())
    state = current_state(match.pk)
    assert (state.match.withdrawn, state.match.is_over, state.seats[0].has_forfeited) == (
        [0],
        False,
        True,
    )
    assert state.hand.public.trump
    assert "Your time ran out" in text_of(client_of(guests[0]).get(match.get_absolute_url()))


def test_five_computers_have_five_names_and_a_persons_team_has_no_beginner(guest):
    match = start(guest, Game.BRISCA, players=6)
    page = soup_of(client_of(guest).get(match.get_absolute_url()))
    assert len({name.text for name in page.select(".seat__name")}) == 6
    assert [seat.level for seat in current_state(match.pk).seats] == [
        "",
        *["easy", "medium"] * 2,
        "easy",
    ]


def test_a_hand_of_three_shows_every_sides_points(guest):
    state = finish_hand(start(guest, players=3))
    page = soup_of(client_of(guest).get(state.match.get_absolute_url()))
    assert [int(dd.text) for dd in page.select(".result__points dd")] == state.match.points[0]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_review_judges_every_move_and_any_position_can_be_tried_again(
    guest, game, players, monkeypatch
):
    monkeypatch.setattr(analysing, "analyse_hand", partial(analyse_hand, work=LITTLE_WORK))
    begin(guest, game, players)
    client, state = client_of(guest), finish_match(Match.objects.get())
    match = state.match
    analysing.work_on(Analysis.objects.create(match=match).pk)
    own = [n for n, hand in enumerate(state.positions[:-1]) if hand.public.turn == 0]
    assert [verdict.index for verdict in Analysis.objects.get().hands[-1].verdicts] == own
    summary = text_of(client.get(review_url(match)))
    assert ("Game points expected" in summary) == (game == "chiamata")
    for step in (0, own[0] + 1, own[3] + 1, len(state.positions) - 1):
        page = soup_of(client.get(position_url(match, step, state.stored.number)))
        assert len(page.select(".felt__seat")) == players
        assert not page.select(".felt__seat:not(.felt__seat--south) [data-card]")
    client.post(retry_url(match, own[1], state.stored.number))
    second = current_state(Match.objects.get(original=match.pk).pk)
    assert second.hand.view(0).hand == state.positions[own[1]].held[0]


def test_an_abandoned_match_is_lost_by_the_first_to_leave_of_those_still_in_it():
    match, _guests = start_with_friends(3, 3)
    state = resign(match, seat=0)
    state.expire()
    assert (state.match.standing.conceded, state.match.standing.winner) == ((0, 1), 2)
