import pytest

from games.analysis.hands import analyse_hand
from games.analysis.verdicts import Estimate, Grade, Verdict
from games.rules import Card, Game, Variant
from matches.records import played_out
from matches.review import stored_format
from matches.review.chances import chances_of
from matches.review.models import Analysis
from tests.support.people import client_of
from tests.support.play import finish_match
from tests.support.review import (
    LITTLE_WORK,
    finished,
    give_analysis,
    position_url,
    random_hand,
    start_daily,
)
from tests.support.tables import cards_in, soup_of


@pytest.mark.parametrize("players", [2, 4])
def test_every_move_has_a_chance_and_none_contradicts_the_grade(players):
    positions = random_hand(1, Game.BRISCA, players)
    variant = positions[0].public.variant
    for verdict in analyse_hand(positions, variant.seats, 1, work=4 * LITTLE_WORK).verdicts:
        if not verdict.mattered:
            continue
        chances = {each.move: each.chance for each in chances_of(verdict, variant)}
        assert set(chances) == set(positions[verdict.index].view(verdict.seat).legal)
        assert all(0 <= chance <= 100 for chance in chances.values())
        best, played = max(chances.values()), chances[verdict.played]
        assert best - played == max(int(verdict.loss.mean + 0.5), 0) or best == 100
        if verdict.grade != Grade.SOUND:
            assert chances[verdict.better] == best


def test_a_move_that_only_the_first_look_favoured_is_put_level_with_a_wider_margin():
    lucky = Card("3b"), Estimate(9, 5)
    verdict = Verdict(index=0, seat=0, played=Card("Ao"), chance=40, other_losses=(lucky,))
    played, other = chances_of(verdict, Variant(Game.BRISCA))
    assert (played.move, played.chance, other.chance) == ("Ao", 40, 40)
    assert other.chance + other.margin == pytest.approx(40 + 9 + lucky[1].margin)


@pytest.mark.parametrize(("game", "players"), [(Game.BRISCOLA, 2), (Game.CHIAMATA, 5)])
def test_the_replay_shows_each_cards_chance(guest, game, players):
    match = finished(guest, game=game, players=players)
    positions = played_out(match)[0].replay(match.variant)
    hand = analyse_hand(positions, [0], 1, work=LITTLE_WORK)
    Analysis.objects.create(
        match=match, results=[stored_format.dump(hand)], finished_at=match.ended_at
    )
    verdict = next(
        each for each in hand.verdicts if each.mattered and isinstance(each.played, Card)
    )
    chances = soup_of(client_of(guest).get(position_url(match, verdict.index + 1))).select(
        ".chances"
    )[-1]
    assert set(cards_in(chances)) == set(positions[verdict.index].held[0])
    assert cards_in(chances.select_one(".was-played")) == [verdict.played]
    assert "older analysis" not in chances.text


def test_an_older_analysis_shows_the_two_cards_that_it_measured(guest):
    match = finished(guest)
    verdict = give_analysis(match, [(12, 2)])[0]
    page = soup_of(client_of(guest).get(position_url(match, verdict.index + 1)))
    assert cards_in(page.select_one(".chances")) == [verdict.better, verdict.played]
    assert "older analysis" in page.select_one(".chances").text


def test_no_chances_give_away_the_better_card_of_an_open_challenge(guest):
    match = finish_match(start_daily(guest)).match
    verdict = give_analysis(match, [(12, 2)])[0]
    page = soup_of(client_of(guest).get(position_url(match, verdict.index + 1)))
    assert "Mistake" in page.text
    assert not page.select(".chances")
